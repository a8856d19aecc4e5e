package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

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
	if strings.EqualFold(args[0], "join") {
		return errors.New(refusal + ".\n" + words.JoinCommand)
	}
	if meant := meanings(cmd, strings.ToLower(args[0])); len(meant) > 0 {
		refusal += ". Did you mean " + words.List(meant, "or") + "?"
	}
	return errors.New(refusal)
}

// meanings lists the flags or the commands that a stray word may have been meant as.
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

// explainFlagError rewords pflag's errors about a flag's value, and about a flag that belongs to other commands.
func explainFlagError(cmd *cobra.Command, err error) error {
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, explainValue(invalid.GetFlag(), invalid.GetValue(), invalid.Unwrap()))
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var owners []string
	for _, other := range cmd.Root().Commands() {
		if other.Flags().Lookup(unknown.GetSpecifiedName()) != nil {
			owners = append(owners, other.Name())
		}
	}
	if len(owners) == 0 {
		return err
	}
	return fmt.Errorf("%w (it goes with %s)", err, words.List(owners, "or"))
}

// explainValue rewords the error of setting a flag to some text, where pflag's own names a Go function.
func explainValue(flag *pflag.Flag, text string, err error) error {
	if _, wordsItsOwn := flag.Value.(*durationFlag); wordsItsOwn {
		return err
	}
	switch kind := flag.Value.Type(); {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%.40q is out of range", text)
	case kind == "int":
		return fmt.Errorf("%.40q is not a whole number", text)
	case kind == "bool":
		return fmt.Errorf("%.40q is not true or false", text)
	case kind == "duration":
		return fmt.Errorf("%.40q is not a duration such as 10s or 2m", text)
	default:
		return err
	}
}
