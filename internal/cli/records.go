package cli

import (
	"fmt"
	"strings"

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
	category := categoryFlag(cmd, "only the games of this `NAME`: a preset, or custom")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		name, err := category()
		if err != nil {
			return err
		}
		return withPlayer(cmd, func(player play.Player) error {
			if *asJSON {
				stats, err := player.Stats(cmd.Context(), name)
				if err != nil {
					return err
				}
				return printJSON(cmd, wire.NewStats(stats))
			}
			played, err := report.GatherStats(cmd.Context(), player, name)
			if err != nil {
				return err
			}
			return printText(cmd, report.Stats(paint.For(cmd.OutOrStdout()), played, name))
		})
	}
	return cmd
}

func progressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "progress",
		Short: "Chart your skill, and name the habits that cost you most",
		Long: `Skill, from 0 to 100, is how close your guesses come to the best ones.
It covers the games that count in statistics, had no hint and were not given up.`,
		Example: "  codebreaker progress\n  codebreaker progress --rules classic --json",
		Args:    noArgs,
	}
	category := categoryFlag(cmd, "a preset's `NAME`, or custom (default: the last played)")
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		name, err := category()
		if err != nil {
			return err
		}
		return withPlayer(cmd, func(player play.Player) error {
			progress, err := player.Progress(cmd.Context(), name)
			if err != nil {
				return err
			}
			if *asJSON {
				return printJSON(cmd, wire.NewProgress(progress))
			}
			p := paint.For(cmd.OutOrStdout())
			return printText(cmd, report.Progress(p, progress)+practiceText(cmd, p, progress))
		})
	}
	return cmd
}

// practiceText names the command that works on a player's habits.
func practiceText(cmd *cobra.Command, p paint.Painter, progress play.Progress) string {
	if progress.Mistakes == 0 {
		return "\n" + p.Faint("To try a puzzle: "+commandLine(cmd, "--puzzle")) + "\n"
	}
	return "\n" + p.Wrap(0, words.MistakesWaiting(progress.Mistakes)) + "\n" + p.Faint("To start one: "+commandLine(cmd, "--drill")) + "\n"
}

// categoryFlag adds --rules to a command that takes a category. The function gives its value, or a usage error.
func categoryFlag(cmd *cobra.Command, help string) func() (string, error) {
	name := cmd.Flags().String("rules", "", help)
	completeFlag(cmd, "rules", play.Categories()...)
	return func() (string, error) {
		if *name == "" {
			return "", nil
		}
		category, err := game.ParseCategory(*name)
		return category, usage(err)
	}
}

// commandLine writes a command for the player to run on the same server as this one.
func commandLine(cmd *cobra.Command, args ...string) string {
	line := []string{"codebreaker"}
	if server := cmd.Flag("server"); server.Changed {
		line = append(line, "--server", play.Printable(server.Value.String()))
	}
	return strings.Join(append(line, args...), " ")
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
	p := paint.For(cmd.OutOrStdout())
	if len(list.Games) == 0 {
		return "No games yet. Run " + commandLine(cmd) + " to play one.\n"
	}
	text := report.Games(p, list.Games) + "\n"
	if list.Next != "" {
		text += p.Faint("There are older games: raise --limit to see them.") + "\n"
	}
	return text + p.Faint("To resume one:  "+commandLine(cmd, "--game ID")) + "\n" + p.Faint("To go over one: "+commandLine(cmd, "review ID")) + "\n"
}

func reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [GAME-ID]",
		Short: "Go over a finished game with the coach",
		Long: `Review sets each of your guesses against perfect play, and tells skill from
luck. Without an id, it takes the game that you finished last.`,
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
