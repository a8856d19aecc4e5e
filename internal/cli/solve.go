package cli

import (
	"errors"
	"fmt"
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

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [GUESS=FEEDBACK ...]",
		Short: "Find the best guess at a real board, or have your code broken",
		Long: `Solve tells how many codes fit some clues, what each place can still be, and the
best guess. With no clues, it goes turn by turn and asks for each feedback.

FEEDBACK is the right symbols in the right place, then those in a wrong place:
ACDF=1,2. Where the rules show places, it is those and then the count: ROYG=R___,1.
If a row was scored wrong, solve names it and says what would mend it.`,
		Example: `  codebreaker solve
  codebreaker solve AABB=1,0 ACDD=0,1
  codebreaker solve --rules rainbow ROYG=R___,1 --json`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	board, asJSON := addRulesFlags(cmd, game.Classic()), jsonFlag(cmd)
	goOn := cmd.Flags().BoolP("interactive", "i", false, "go on turn by turn from the clues given")
	cmd.MarkFlagsMutuallyExclusive("json", "interactive")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := board.rules()
		if err != nil {
			return err
		}
		clues, err := assistant.ReadRows(rules, args)
		if refusal, refused := game.Refused(err); refused && refusal.Reason == coach.TooLarge {
			return refusal
		} else if err != nil {
			guess, _, _ := strings.Cut(args[0], "=")
			return usage(board.suggest(err, guess))
		}
		painter := paint.For(cmd.OutOrStdout())
		if *goOn || len(clues) == 0 && !*asJSON {
			prompter := prompt.New(cmd.InOrStdin(), cmd.OutOrStdout())
			return assistant.Assistant{Rules: rules, Prompter: prompter, Painter: painter}.Run(cmd.Context(), clues)
		}

		advice, err := coach.Solve(cmd.Context(), rules, clues)
		if conflict, ok := errors.AsType[*coach.Conflict](err); ok {
			return fmt.Errorf("%s\n  %s", words.Conflict(conflict), strings.Join(words.Remedies(conflict), "\n  "))
		}
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(cmd, wire.NewAdvice(words.Advice(rules, clues, advice)))
		default:
			return printText(cmd, assistant.Describe(painter, rules, words.Advice(rules, clues, advice)))
		}
	}
	return cmd
}
