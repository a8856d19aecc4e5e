package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/assistant"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

type solveFlags struct {
	*rulesFlags
	explain, interactive bool
	json                 *bool
}

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [GUESS=FEEDBACK ...]",
		Short: "Get help at a real board, or with a lock puzzle",
		Long: `Solve tells how many codes fit some clues, what each place can still be, and the
best guess. With no clues, it goes turn by turn and asks for each feedback.

FEEDBACK counts the exact pegs and then the near ones: ACDF=1,2. Forms such as
"1 black 2 white", 1A2B and BWW work too. Where the rules show places, it is
those and then the near count: ROYG=R___,1. If a guess was scored wrong, solve
names it and says what would mend it.`,
		Example: `  codebreaker solve
  codebreaker solve AABB=1,0 ACDD=0,1 --explain
  codebreaker solve --symbols RGBYWK RRGG=BW
  codebreaker solve --rules bulls --pegs 3 682=1,0 614=0,1 206=0,2 738=0,0`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	f := &solveFlags{rulesFlags: addRulesFlags(cmd, game.Classic()).withSymbols()}
	cmd.Flags().BoolVar(&f.explain, "explain", false, "show how to work it out, step by step")
	cmd.Flags().BoolVarP(&f.interactive, "interactive", "i", false, "go on turn by turn from the clues given")
	f.json = jsonFlag(cmd)
	cmd.RunE = f.run
	return cmd
}

func (f *solveFlags) run(cmd *cobra.Command, rows []string) error {
	rules, err := f.rules()
	if err != nil {
		return err
	}
	if err := atMostOne(cmd, "json", "interactive"); err != nil {
		return err
	}
	clues, err := rules.ParseRows(rows)
	if err != nil {
		return usage(suggestBoard(err, rules, rows))
	}
	a := assistant.Assistant{Rules: rules, Explain: f.explain, Painter: paint.For(cmd.OutOrStdout()), InNumbers: slices.ContainsFunc(rows, rules.InNumbers)}
	if f.interactive || len(clues) == 0 && !*f.json {
		return a.Run(cmd.Context(), prompt.New(cmd.InOrStdin(), cmd.OutOrStdout()), clues)
	}

	// People's notations collide, so the rows are shown as they were read. A worked solution refers to them too.
	if !*f.json && (f.explain || slices.ContainsFunc(rows, func(row string) bool { return !hasBareNumbers(rules, row) })) {
		fmt.Fprint(cmd.OutOrStdout(), a.FormatRows(clues, nil))
	}
	advice, err := a.Advise(cmd.Context(), clues)
	conflict, conflicting := errors.AsType[*coach.Conflict](err)
	switch {
	case conflicting:
		return fmt.Errorf("%s\n  %s", words.Conflict(conflict), strings.Join(words.Remedies(conflict), "\n  "))
	case err != nil:
		return err
	case *f.json:
		return printJSON(cmd, wire.NewAdvice(advice))
	default:
		return printText(cmd, a.Describe(clues, advice))
	}
}

// hasBareNumbers reports whether a row's feedback is two numbers with no label or sign.
func hasBareNumbers(rules game.Rules, row string) bool {
	_, feedback, _ := rules.CutRow(row)
	return len(game.Fold(feedback)) == 2 && strings.Trim(feedback, "0123456789, ") == ""
}

// suggestBoard adds to the refusal of some rows the flags of a board that would take them.
// Rows cannot show all of a board's symbols, so it also says how to name those.
func suggestBoard(refusal error, rules game.Rules, rows []string) error {
	const otherSymbols = "If your board has other symbols, name them all with --symbols."
	board, found := rules.BoardFor(rows)
	hasStraySymbol := func(row string) bool {
		guess, _, whole := strings.Cut(row, "=")
		_, err := rules.ParseSymbols(guess)
		return whole && err != nil
	}
	switch {
	case rules.OwnSymbols():
		return refusal
	case found && board.Symbols() == rules.Symbols():
		return fmt.Errorf("%w\nDid you mean %s?", refusal, boardFlags(board))
	case found:
		return fmt.Errorf("%w\nDid you mean %s?\n%s", refusal, boardFlags(board), otherSymbols)
	case slices.ContainsFunc(rows, hasStraySymbol):
		return fmt.Errorf("%w\n%s", refusal, otherSymbols)
	default:
		return refusal
	}
}

// boardFlags writes the flags that choose the codes and the feedback of a board: "--rules bulls --pegs 3".
func boardFlags(board game.Rules) string {
	preset, _ := game.Preset(board.Preset) // every board comes from one
	flags := []string{"--rules " + board.Preset}
	if board.OwnSymbols() {
		flags, preset.Colors = []string{"--symbols " + board.Symbols()}, board.Colors
	}
	for _, flag := range []struct {
		format        string
		value, preset any
	}{
		{"--pegs %d", board.Pegs, preset.Pegs},
		{"--colors %d", board.Colors, preset.Colors},
		{"--repeats=%t", board.Repeats, preset.Repeats},
		{"--positions=%t", board.Positions, preset.Positions},
	} {
		if flag.value != flag.preset {
			flags = append(flags, fmt.Sprintf(flag.format, flag.value))
		}
	}
	return strings.Join(flags, " ")
}
