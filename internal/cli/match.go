package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
)

func matchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "match",
		Short: "Play a match for two at this keyboard",
		Long: `In a match, two players take turns to set a code, which stays hidden as it is
typed, and to break the other's. Each can have their own board, such as an easy
one for a child. An unfinished match is resumed. It counts in no statistics.`,
		Example: `  codebreaker match
  codebreaker match --new --rules bulls`,
		Args: noArgs,
	}
	board := addRulesFlags(cmd, game.Classic())
	cmd.Flags().Bool("plain", false, "play line by line, and not on the full screen")
	fresh := cmd.Flags().Bool("new", false, "start a new match in place of an unfinished one")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		rules, err := board.rules()
		if err != nil {
			return err
		}
		var last match.Match
		if !*fresh {
			last, err = matchFile{}.Load()
		}
		if err != nil {
			return fmt.Errorf("%w\nTo replace it, run codebreaker match --new", err)
		}
		if last.Unfinished() && board.chosen() && rules != last.Players[0].Rules && rules != last.Players[1].Rules {
			return usage(fmt.Errorf("the match between %s and %s is unfinished, and has other rules: add --new to replace it, or give no rules to resume it",
				last.Players[0].Name, last.Players[1].Name))
		}
		return chooseFrontEnd(cmd, nil, "").PlayMatch(cmd.Context(), last, rules)
	}
	return cmd
}

// A matchFile is a [match.Store] in the data folder.
type matchFile struct{}

const matchPath dataFile = "match.json"

func (matchFile) Load() (match.Match, error) {
	text, err := matchPath.read()
	if text == "" {
		return match.Match{}, err
	}
	return match.Decode([]byte(text))
}

func (matchFile) Save(m match.Match) error { return matchPath.write(string(m.Encode())) }
