package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// noArgs refuses any argument, and says what it may have been meant as.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	refusal := fmt.Sprintf("%s takes no argument such as %.40q", cmd.Name(), args[0])
	if cmd.HasSubCommands() {
		refusal = fmt.Sprintf("there is no command %.40q", args[0])
	}
	if meant := meanings(cmd, strings.ToLower(args[0])); len(meant) > 0 {
		refusal += ". Did you mean " + words.List(meant, "or") + "?"
	}
	return errors.New(refusal)
}

func meanings(cmd *cobra.Command, word string) (meant []string) {
	if _, err := strconv.ParseBool(word); err == nil {
		for _, name := range []string{"repeats", "positions", "hard"} {
			if cmd.Flags().Changed(name) {
				meant = append(meant, "--"+name+"="+word)
			}
		}
		return meant
	}
	switch {
	case cmd.Flag("rules") != nil && slices.Contains(game.PresetNames(), word):
		return []string{"--rules " + word}
	case cmd.Flag(word) != nil:
		return []string{"--" + word}
	default:
		cmd.SuggestionsMinimumDistance = 2
		return cmd.SuggestionsFor(word)
	}
}

// oneArg wants exactly one argument, and says what it is.
func oneArg(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one argument: %s", cmd.Name(), what)
		}
		return nil
	}
}

// suggest adds to the refusal of a code the preset that would take it, unless one was named.
func (f *rulesFlags) suggest(refusal error, entry string) error {
	for _, preset := range game.Presets() {
		if _, err := preset.ParseCode(entry); err == nil && !f.chosen() && preset.Preset != f.preset {
			return fmt.Errorf("%w Did you mean --rules %s?", refusal, preset.Preset)
		}
	}
	return refusal
}
