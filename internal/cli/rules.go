package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// rulesFlags are the flags that choose a board.
type rulesFlags struct {
	cmd                      *cobra.Command
	preset, symbols          string
	pegs, colors, maxGuesses int
	repeats, positions, hard bool
}

// addRulesFlags adds them to a command that defaults to a preset.
func addRulesFlags(cmd *cobra.Command, preset game.Rules) *rulesFlags {
	f, flags := &rulesFlags{cmd: cmd}, cmd.Flags()
	flags.StringVar(&f.preset, "rules", preset.Preset, "the preset's `NAME`: "+words.List(game.PresetNames(), "or"))
	flags.IntVar(&f.pegs, "pegs", 0, "`N` pegs in a code, 2 to 8")
	flags.IntVar(&f.colors, "colors", 0, "`N` colours, 2 to 10")
	flags.IntVar(&f.maxGuesses, "max-guesses", 0, "`N` guesses in a game, 1 to 30")
	flags.BoolVar(&f.repeats, "repeats", false, "a code may repeat a colour; or --repeats=false")
	flags.BoolVar(&f.positions, "positions", false, "show the exact places; or --positions=false")
	flags.BoolVar(&f.hard, "hard", false, words.HardRule)
	completeFlag(cmd, "rules", game.PresetNames()...)
	return f
}

// withSymbols adds --symbols, for a command that saves no game.
func (f *rulesFlags) withSymbols() *rulesFlags {
	f.cmd.Flags().StringVar(&f.symbols, "symbols", "", "your board's own `SYMBOLS`, such as 123456 or RGBYWK")
	return f
}

// rules gives the board, or a usage error.
func (f *rulesFlags) rules() (game.Rules, error) {
	rules, err := game.Options{
		Preset: f.preset, Symbols: given(f.cmd, "symbols", &f.symbols),
		Pegs: given(f.cmd, "pegs", &f.pegs), Colors: given(f.cmd, "colors", &f.colors),
		MaxGuesses: given(f.cmd, "max-guesses", &f.maxGuesses), Repeats: given(f.cmd, "repeats", &f.repeats),
		Positions: given(f.cmd, "positions", &f.positions), Hard: given(f.cmd, "hard", &f.hard),
	}.Rules()
	return rules, usage(err)
}

// chosen reports whether any of the flags was given.
func (f *rulesFlags) chosen() bool {
	return slices.ContainsFunc([]string{"rules", "pegs", "colors", "max-guesses", "repeats", "positions", "hard", "symbols"}, f.cmd.Flags().Changed)
}

// suggest adds to the refusal of a code the preset that would take it, unless a board was chosen.
func (f *rulesFlags) suggest(refusal error, entry string) error {
	for _, preset := range game.Presets() {
		if _, err := preset.ParseCode(entry); err == nil && !f.chosen() && preset.Preset != f.preset {
			return fmt.Errorf("%w Did you mean --rules %s?", refusal, preset.Preset)
		}
	}
	return refusal
}

// given is a flag's value, or nil unless it was on the command line.
func given[T any](cmd *cobra.Command, name string, value *T) *T {
	if !cmd.Flags().Changed(name) {
		return nil
	}
	return value
}

func completeFlag(cmd *cobra.Command, name string, choices ...string) {
	// It fails only for a flag that is not there.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}
