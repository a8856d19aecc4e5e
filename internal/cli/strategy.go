package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// mostProvable is about the most codes for which the optimal strategy is found while one waits.
const mostProvable = 10_000

func strategyCommand() *cobra.Command {
	var names []string
	for _, strategy := range solver.Strategies() {
		names = append(names, string(strategy))
	}
	cmd := &cobra.Command{
		Use:   "strategy NAME",
		Short: "Play a strategy against every secret",
		Long: `Strategy plays every secret of a board, however many guesses that takes, and
counts them. NAME says how each guess is chosen:

  simple          the lowest code that fits
  knuth           the smallest largest part, as in Knuth's five-guess method
  expected-size   the fewest codes left on average
  entropy         the most information
  most-parts      the most different answers
  optimal         the fewest guesses in all, proven by search

Ties go to a code that still fits, then to the lowest. It uses every processor.
Optimal takes seconds up to about 5000 codes, and may never end on larger boards.`,
		Example: `  codebreaker strategy optimal
  codebreaker strategy knuth --rules super
  codebreaker strategy optimal --rules rainbow --hard --tree --json`,
		ValidArgs: names,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(names, strings.ToLower(args[0])) {
				return fmt.Errorf("name one strategy: %s", words.List(names, "or"))
			}
			return nil
		},
	}
	board, asJSON := addRulesFlags(cmd, game.Classic()), jsonFlag(cmd)
	withTree := cmd.Flags().Bool("tree", false, "also print every guess that it makes")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := board.rules()
		if err != nil {
			return err
		}
		strategy := solver.Strategy(strings.ToLower(args[0]))
		run, err := solver.NewRun(rules, strategy)
		if err != nil {
			return err
		}
		if _, watched := paint.Terminal(cmd.ErrOrStderr()); watched && strategy == solver.Optimal && rules.Codes() > mostProvable {
			cmd.PrintErrf("With %s codes this search may never end. Entropy comes close, and is quick.\n", words.Number(rules.Codes()))
		}
		stop := showProgress(cmd.ErrOrStderr(), run, rules.Codes())
		tree, err := run.Play(cmd.Context())
		if stop(); err != nil {
			return errors.New("stopped before the end")
		}

		result := newStrategyResult(rules, tree)
		if *asJSON {
			if *withTree {
				result.Tree = newStrategyTree(rules, tree)
			}
			return printJSON(cmd, result)
		}
		p, out := paint.For(cmd.OutOrStdout()), bufio.NewWriter(cmd.OutOrStdout())
		if *withTree {
			writeTree(out, rules, tree, "")
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s\n  Opening  %s\n  Total    %d guesses\n  Average  %.4f\n  Worst    %d\n\nSecrets by guesses taken\n%s",
			p.Bold(fmt.Sprintf("Strategy %s on %s, against all %d secrets", strategy, rules.Title(), rules.Codes())),
			p.Code(rules, tree.Guess), result.Total, result.Average, result.Worst, p.Chart(paint.Bars(result.Distribution)))
		return out.Flush()
	}
	return cmd
}

// showProgress keeps one line of a terminal up to date, once a run has proved to be long. Stopping it wipes the line.
func showProgress(out io.Writer, run *solver.Run, secrets int) (stop func()) {
	if _, ok := paint.Terminal(out); !ok {
		return func() {}
	}
	var showing sync.WaitGroup
	began, ticks, done := time.Now(), time.Tick(time.Second/2), make(chan struct{})
	showing.Go(func() {
		for line := ""; ; {
			select {
			case <-ticks:
				solved, searched := run.Progress()
				line = fmt.Sprintf("%d s: %d positions searched", int(time.Since(began).Seconds()), searched)
				if solved > 0 {
					line += fmt.Sprintf(", %d%% of secrets solved", solved*100/secrets)
				}
				line += ". Ctrl-C stops."
				fmt.Fprint(out, "\r"+line)
			case <-done:
				if line != "" {
					fmt.Fprintf(out, "\r%*s\r", len(line+"^C"), "")
				}
				return
			}
		}
	})
	return func() {
		close(done)
		showing.Wait()
	}
}

type strategyResult struct {
	Total        int           `json:"total"`
	Worst        int           `json:"worst"`
	Average      float64       `json:"average"`
	Distribution []int         `json:"distribution"`
	Tree         *strategyTree `json:"tree,omitempty"`
}

func newStrategyResult(rules game.Rules, tree *solver.Tree) strategyResult {
	result := strategyResult{Distribution: tree.Distribution()}
	for i, secrets := range result.Distribution {
		result.Total += (i + 1) * secrets
	}
	result.Worst, result.Average = len(result.Distribution), float64(result.Total)/float64(rules.Codes())
	return result
}

type strategyTree struct {
	Guess game.Code                `json:"guess"`
	Next  map[string]*strategyTree `json:"next"`
}

func newStrategyTree(rules game.Rules, tree *solver.Tree) *strategyTree {
	next := make(map[string]*strategyTree, len(tree.Next))
	for _, branch := range tree.Next {
		next[answerTo(rules, tree, branch)] = newStrategyTree(rules, &branch.Tree)
	}
	return &strategyTree{tree.Guess, next}
}

// writeTree writes a guess, and under it each answer with the guess that follows.
func writeTree(out io.Writer, rules game.Rules, tree *solver.Tree, indent string) {
	fmt.Fprintln(out, tree.Guess)
	indent += "  "
	for _, branch := range tree.Next {
		fmt.Fprintf(out, "%s%s: ", indent, answerTo(rules, tree, branch))
		writeTree(out, rules, &branch.Tree, indent)
	}
}

func answerTo(rules game.Rules, tree *solver.Tree, branch solver.Branch) string {
	return coach.WriteFeedback(rules, game.Clue{Guess: tree.Guess, Feedback: branch.Answer})
}
