package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

// reportCommand makes a command run as the player, and gives it --json.
func reportCommand(cmd *cobra.Command, run func(player play.Player, args []string) error) *cobra.Command {
	jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return withPlayer(cmd, func(player play.Player) error { return run(player, args) })
	}
	return cmd
}

func statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Show your statistics",
		Example: "  codebreaker stats\n  codebreaker stats --rules classic --json",
		Args:    noArgs,
	}
	category := categoryFlag(cmd, "only the games of this `NAME`: a preset, or custom")
	return reportCommand(cmd, func(player play.Player, _ []string) error {
		if isOn(cmd, "json") {
			stats, err := player.Stats(cmd.Context(), *category)
			if err != nil {
				return err
			}
			return printJSON(cmd, wire.NewStats(stats))
		}
		played, err := report.GatherStats(cmd.Context(), player, *category)
		if err != nil {
			return err
		}
		return printText(cmd, report.Stats(painter(cmd), played, *category))
	})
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
	return reportCommand(cmd, func(player play.Player, _ []string) error {
		progress, err := player.Progress(cmd.Context(), *category)
		if err != nil {
			return err
		}
		return printReport(cmd, wire.NewProgress(progress), report.Progress(painter(cmd), progress)+practiceText(cmd, progress))
	})
}

// practiceText names the command that works on a player's habits.
func practiceText(cmd *cobra.Command, progress play.Progress) string {
	p := painter(cmd)
	if progress.Mistakes == 0 {
		return "\n" + p.Faint("To try a puzzle: "+commandLine(cmd, "--puzzle")) + "\n"
	}
	return "\n" + p.Wrap(0, words.MistakesWaiting(progress.Mistakes)) + "\n" + p.Faint("To start one: "+commandLine(cmd, "--drill")) + "\n"
}

// categoryFlag adds --rules to a command that takes a category.
func categoryFlag(cmd *cobra.Command, help string) *string {
	name := cmd.Flags().String("rules", "", help)
	completeFlag(cmd, "rules", play.Categories()...)
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if *name != "" {
			*name, err = game.ParseCategory(*name)
		}
		return err
	}
	return name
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
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *limit < 1 {
			return fmt.Errorf("--limit must be 1 or more, not %d", *limit)
		}
		return nil
	}
	return reportCommand(cmd, func(player play.Player, _ []string) error {
		var list play.Page
		for more := true; more; more = list.Next != "" && len(list.Games) < *limit {
			page, err := player.Games(cmd.Context(), play.Query{Limit: min(*limit-len(list.Games), play.MaxLimit), Cursor: list.Next})
			if err != nil {
				return err
			}
			list = play.Page{Games: append(list.Games, page.Games...), Next: page.Next}
		}
		return printReport(cmd, wire.NewGameList(list), gamesText(cmd, list))
	})
}

func gamesText(cmd *cobra.Command, list play.Page) string {
	p := painter(cmd)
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
	return reportCommand(cmd, func(player play.Player, args []string) (err error) {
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
		return printReport(cmd, wire.NewReview(review), report.Review(painter(cmd), g, review))
	})
}
