package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func challengeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "challenge [CODE]",
		Short: "Set a code for a friend, or see how your challenges went",
		Long: `With a code, challenge sets it for others to break, with one try each. On a
server that gives a link. Without a code, it lists the challenges that you set.`,
		Example: "  codebreaker challenge CAFE --server https://example.org\n  codebreaker challenge --server https://example.org",
		Args:    cobra.MaximumNArgs(1),
	}
	board, asJSON := addRulesFlags(cmd, game.Classic()), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return withPlayer(cmd, func(player play.Player) error { return listChallenges(cmd, player, *asJSON) })
		}
		rules, err := board.rules()
		if err != nil {
			return err
		}
		if _, err := rules.ParseCode(args[0]); err != nil {
			return usage(board.suggest(err, args[0]))
		}
		return withPlayer(cmd, func(player play.Player) error {
			challenge, err := player.SetChallenge(cmd.Context(), play.ChallengeSetup{Rules: rules, Secret: &args[0]})
			switch site := player.Site(); {
			case err != nil:
				return err
			case *asJSON:
				return printJSON(cmd, wire.NewChallenge(challenge, site))
			case site != "":
				return printText(cmd, fmt.Sprintf("Send this link. It gives nothing away.\n%s\n", challenge.Link(site)))
			default:
				return printText(cmd, fmt.Sprintf("Hand over the keyboard, and run:\ncodebreaker --challenge %s\n", challenge.ID))
			}
		})
	}
	return cmd
}

func listChallenges(cmd *cobra.Command, player play.Player, asJSON bool) error {
	challenges, err := player.Challenges(cmd.Context())
	switch {
	case err != nil:
		return err
	case asJSON:
		return printJSON(cmd, wire.NewChallengeList(challenges, player.Site()))
	case len(challenges) == 0:
		return printText(cmd, "No challenges yet. Set one with codebreaker challenge CODE.\n")
	default:
		return printText(cmd, report.Challenges(paint.For(cmd.OutOrStdout()), challenges, player.Site()))
	}
}
