package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// The names that the strategy command takes besides those of [solver.Strategies].
const (
	allStrategies = "all"
	botStrategy   = "bot"
)

// strategyOptions are the flags of the strategy command.
type strategyOptions struct {
	rules    game.Rules
	withTree bool
	within   int // 0 for no limit
	timeout  time.Duration
}

func strategyCommand() *cobra.Command {
	var names []string
	for _, strategy := range solver.Strategies() {
		names = append(names, string(strategy))
	}
	names = append(names, allStrategies, botStrategy)
	cmd := &cobra.Command{
		Use:   "strategy NAME",
		Short: "Play a strategy, or your own bot, against every secret",
		Long: `Strategy plays every secret of a board, however many guesses that takes, and
counts them. NAME says how each guess is chosen:

  simple           the lowest code that fits
  knuth            the smallest largest part, as in Knuth's five-guess method
  expected-size    the fewest codes left on average
  entropy          the most information
  most-parts       the most different answers
  optimal          the fewest guesses in all, proven by search
  coach            as the hints do
  all              each of those, in one table
  bot -- COMMAND   by your own program

Ties go to a code that still fits, then to the lowest. It uses every processor.
Optimal takes seconds up to about 5000 codes, and may never end on larger ones.

For each move, a bot reads one line such as
  {"rules":{"pegs":4,...},"guesses":[{"code":"AABB","exact":1,"near":0}]}
and writes one line with its guess.`,
		Example: `  codebreaker strategy all
  codebreaker strategy optimal --within 5
  codebreaker strategy coach --rules super --tree --json
  codebreaker strategy bot -- python3 bot.py`,
		ValidArgs: names,
		Args: func(_ *cobra.Command, args []string) error {
			switch {
			case len(args) == 1 && strings.EqualFold(args[0], botStrategy):
				return errors.New("give the bot's command: codebreaker strategy bot -- python3 bot.py")
			case len(args) > 1 && strings.EqualFold(args[0], botStrategy):
				return nil
			case len(args) != 1 || !slices.Contains(names, strings.ToLower(args[0])):
				return fmt.Errorf("name one strategy: %s", words.List(names, "or"))
			}
			return nil
		},
	}
	var options strategyOptions
	board := addRulesFlags(cmd, game.Classic()).withSymbols()
	jsonFlag(cmd)
	cmd.Flags().BoolVar(&options.withTree, "tree", false, "also print every guess that it makes")
	cmd.Flags().IntVar(&options.within, "within", 0, "for optimal: no game may take over `N` guesses")
	cmd.Flags().DurationVar(&options.timeout, "timeout", 10*time.Second, "for bot: the `TIME` for a move")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		name := strings.ToLower(args[0])
		options.rules, err = board.rules()
		if err != nil {
			return err
		}
		if err := options.check(cmd, name); err != nil {
			return usage(err)
		}
		switch name {
		case allStrategies:
			err = options.runAll(cmd)
		case botStrategy:
			err = options.runBot(cmd, args[1:])
		default:
			err = options.runOne(cmd, solver.Strategy(name))
		}
		if errors.Is(err, context.Canceled) {
			return errors.New("stopped before the end")
		}
		return err
	}
	return cmd
}

// check refuses a flag that does not go with the strategy, or whose value is out of range.
func (o strategyOptions) check(cmd *cobra.Command, name string) error {
	given := cmd.Flags().Changed
	switch {
	case given("within") && name != string(solver.Optimal):
		return errors.New("--within goes only with optimal")
	case given("within") && o.within < 1:
		return errors.New("--within needs a number of guesses, from 1 up")
	case given("timeout") && name != botStrategy:
		return errors.New("--timeout goes only with bot")
	case o.timeout <= 0:
		return errors.New("--timeout needs a time above zero, such as 30s")
	case o.withTree && (name == allStrategies || name == botStrategy):
		return fmt.Errorf("--tree does not go with %s", name)
	}
	return nil
}

// runOne plays one strategy and prints its figures.
func (o strategyOptions) runOne(cmd *cobra.Command, strategy solver.Strategy) error {
	tree, err := o.play(cmd, strategy)
	if errors.Is(err, solver.ErrNotWithin) {
		return fmt.Errorf("no strategy finds every secret of %s within %s", o.rules.Title(), words.Guesses(o.within))
	}
	if err != nil {
		return err
	}
	result := newStrategyResult(tree.Guess, tree.Distribution())
	if isOn(cmd, "json") {
		if o.withTree {
			result.Tree = treeJSON(o.rules, tree)
		}
		return printJSON(cmd, result)
	}

	out := bufio.NewWriter(cmd.OutOrStdout())
	if o.withTree {
		writeTree(out, o.rules, tree, "")
		fmt.Fprintln(out)
	}
	title := "Strategy " + string(strategy)
	if o.within > 0 {
		title += " within " + words.Guesses(o.within)
	}
	result.write(out, painter(cmd), o.rules, title)
	return out.Flush()
}

// play builds a strategy's tree, and shows its progress.
func (o strategyOptions) play(cmd *cobra.Command, strategy solver.Strategy) (*solver.Tree, error) {
	run, err := solver.NewRun(o.rules, strategy)
	if err != nil {
		return nil, err
	}
	if o.within > 0 {
		run.Within(o.within)
	}
	if !strategy.InReach(o.rules) {
		cmd.PrintErrf("With %s codes this search may never end. Try coach, which comes close.\n", words.Number(o.rules.Codes()))
	}
	progress := showProgress(cmd.ErrOrStderr(), func() string {
		solved, searched := run.Progress()
		if solved == 0 {
			return fmt.Sprintf("%s, %s positions searched", strategy, words.Number(searched))
		}
		return fmt.Sprintf("%s, %d%% of secrets solved", strategy, solved*100/o.rules.Codes())
	})
	defer progress.stop()
	return run.Play(cmd.Context())
}

// A strategyResult is the figures for one way to play every secret.
type strategyResult struct {
	Name         string    `json:"name,omitempty"` // in a list of results
	Opening      game.Code `json:"-"`              // empty if it varied
	Total        int       `json:"total"`
	Worst        int       `json:"worst"`
	Average      float64   `json:"average"`
	Distribution []int     `json:"distribution"`
	Tree         any       `json:"tree,omitempty"`
}

func newStrategyResult(opening game.Code, distribution []int) strategyResult {
	result, games := strategyResult{Opening: opening, Worst: len(distribution), Distribution: distribution}, 0
	for i, secrets := range distribution {
		result.Total += (i + 1) * secrets
		games += secrets
	}
	result.Average = float64(result.Total) / float64(games)
	return result
}

func (r strategyResult) write(out io.Writer, p paint.Painter, rules game.Rules, title string) {
	fmt.Fprintf(out, "%s\n  Opening  %s\n  Total    %d guesses\n  Average  %.4f\n  Worst    %d\n\nSecrets by guesses taken\n%s",
		strategyHeading(p, rules, title), r.paintOpening(p, rules), r.Total, r.Average, r.Worst, p.Chart(paint.Bars(r.Distribution)))
}

func (r strategyResult) paintOpening(p paint.Painter, rules game.Rules) string {
	if r.Opening == "" {
		return "varies"
	}
	return p.Code(rules, r.Opening)
}

func strategyHeading(p paint.Painter, rules game.Rules, title string) string {
	return p.Bold(fmt.Sprintf("%s on %s, against all %d secrets", title, rules.Title(), rules.Codes()))
}

// treeJSON gives a guess, and the tree that follows each answer.
func treeJSON(rules game.Rules, tree *solver.Tree) any {
	next := map[string]any{}
	for _, branch := range tree.Next {
		next[rules.FormatFeedback(branch.Clue)] = treeJSON(rules, &branch.Tree)
	}
	return map[string]any{"guess": tree.Guess, "next": next}
}

// writeTree writes a guess, and under it each answer with the guess that follows.
func writeTree(out io.Writer, rules game.Rules, tree *solver.Tree, indent string) {
	fmt.Fprintln(out, tree.Guess)
	indent += "  "
	for _, branch := range tree.Next {
		fmt.Fprintf(out, "%s%s: ", indent, rules.FormatFeedback(branch.Clue))
		writeTree(out, rules, &branch.Tree, indent)
	}
}
