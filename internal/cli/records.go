package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show your statistics",
		Example: "  codebreaker stats\n  codebreaker stats --rules classic --json",
		Args:    noArgs,
	}
	name := cmd.Flags().String("rules", "", "only the games of this `NAME`: a preset, or custom")
	completeFlag(cmd, "rules", append(game.PresetNames(), game.Custom)...)
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *name != "" {
			if *name, err = game.ParseCategory(*name); err != nil {
				return usage(err)
			}
		}
		return withPlayer(cmd, func(player play.Player) error {
			if *asJSON {
				stats, err := player.Stats(cmd.Context(), *name)
				if err != nil {
					return err
				}
				return printJSON(cmd, wire.NewStats(stats))
			}
			text, err := report.Stats(cmd.Context(), paint.For(cmd.OutOrStdout()), player, *name)
			if err != nil {
				return err
			}
			return printText(cmd, text)
		})
	}
	return cmd
}

func gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "games",
		Short:   "List your games, newest first",
		Example: "  codebreaker games\n  codebreaker games --limit 500 --json",
		Args:    noArgs,
	}
	limit := cmd.Flags().Int("limit", play.DefaultLimit, "list at most `N` games")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *limit < 1 {
			return usage(fmt.Errorf("--limit must be 1 or more, not %d", *limit))
		}
		return withPlayer(cmd, func(player play.Player) error {
			var list play.Page
			for more := true; more; more = list.Next != "" && len(list.Games) < *limit {
				page, err := player.Games(cmd.Context(), play.Query{Limit: min(*limit-len(list.Games), play.MaxLimit), Cursor: list.Next})
				if err != nil {
					return err
				}
				list = play.Page{Games: append(list.Games, page.Games...), Next: page.Next}
			}
			if *asJSON {
				return printJSON(cmd, wire.NewGameList(list))
			}
			return printText(cmd, gamesText(cmd, list))
		})
	}
	return cmd
}

func gamesText(cmd *cobra.Command, list play.Page) string {
	p, program := paint.For(cmd.OutOrStdout()), "codebreaker"
	if server := cmd.Flag("server"); server.Changed {
		program += " --server " + words.Printable(server.Value.String())
	}
	if len(list.Games) == 0 {
		return "No games yet. Run " + program + " to play one.\n"
	}
	text := report.Games(p, list.Games) + "\n"
	if list.Next != "" {
		text += p.Faint("There are older games: raise --limit to see them.") + "\n"
	}
	return text + p.Faint("To resume one:  "+program+" --game ID") + "\n" + p.Faint("To go over one: "+program+" review ID") + "\n"
}

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [GAME-ID]",
		Short: "Go over a finished game with the coach",
		Long: `Review sets each of your guesses against perfect play, and tells skill from luck.
Without an id, it takes the game that you finished last.`,
		Example: "  codebreaker review\n  codebreaker review 12 --json",
		Args:    cobra.MaximumNArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return withPlayer(cmd, func(player play.Player) (err error) {
			var g play.Game
			if len(args) == 0 {
				g, err = play.LastFinished(cmd.Context(), player)
			} else {
				g, err = player.Game(cmd.Context(), args[0])
			}
			if err != nil {
				return err
			}
			review, err := player.Review(cmd.Context(), g.ID)
			if err != nil {
				return err
			}
			if *asJSON {
				return printJSON(cmd, wire.NewReview(review))
			}
			return printText(cmd, report.Review(paint.For(cmd.OutOrStdout()), g, review))
		})
	}
	return cmd
}
