package cli

import (
	"crypto/rand"
	"fmt"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

func puzzlesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Print a sheet of puzzles, with worked answers",
		Long: `Each puzzle is some guesses that leave just one code. The answers start on a new
page. Without --level, the puzzles go from easy to hard.
To play a puzzle on the screen, run: codebreaker --puzzle`,
		Example: "  codebreaker puzzles --level 1 --count 12 | lpr\n  codebreaker puzzles --rules bulls --seed friday > sheet.txt",
		Args:    noArgs,
	}
	var request play.SheetRequest
	board := addRulesFlags(cmd, game.Classic()).withSymbols()
	cmd.Flags().IntVar(&request.Level, "level", 0, fmt.Sprintf("only puzzles of level `N`, from %d (easiest) to %d", deduce.MinLevel, deduce.MaxLevel))
	cmd.Flags().IntVar(&request.Count, "count", play.DefaultSheetSize, "`N` puzzles")
	cmd.Flags().StringVar(&request.Seed, "seed", "", "the same `TEXT` gives the same sheet, within one release")
	jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if board.chosen() {
			request.Rules, err = board.rules()
			if err != nil {
				return err
			}
		}
		if cmd.Flags().Changed("level") && request.Level == 0 {
			return usage(deduce.CheckLevel(play.PuzzleRules(request.Rules, 0), 0))
		}
		if err := request.Check(); err != nil {
			return usage(err)
		}
		if !cmd.Flags().Changed("seed") {
			request.Seed = rand.Text()
		}
		puzzles, err := play.NewSheet(cmd.Context(), request, deduce.NewPuzzle)
		if err != nil {
			return err
		}
		sheet := words.Sheet(puzzles)
		return printReport(cmd, wire.NewList(sheet, wire.NewPuzzle), report.Sheet(painter(cmd), sheet))
	}
	return cmd
}
