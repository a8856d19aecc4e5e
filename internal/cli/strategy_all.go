// This file is "strategy all": the built-in strategies in one table.

package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

func (o strategyOptions) runAll(cmd *cobra.Command) error {
	results, err := o.playAll(cmd)
	if err != nil {
		return err
	}
	p := painter(cmd)
	text := strategyHeading(p, o.rules, "Strategies") + "\n\n" + strategyTable(p, o.rules, results)
	return printReport(cmd, map[string][]strategyResult{"strategies": results}, text)
}

// playAll plays each strategy that is within reach.
func (o strategyOptions) playAll(cmd *cobra.Command) (results []strategyResult, _ error) {
	for _, strategy := range solver.Strategies() {
		if !strategy.InReach(o.rules) {
			continue
		}
		tree, err := o.play(cmd, strategy)
		if err != nil {
			return nil, err
		}
		result := newStrategyResult(tree.Guess, tree.Distribution())
		result.Name = string(strategy)
		results = append(results, result)
	}
	return results, nil
}

// strategyTable lists results from the lowest total to the highest.
func strategyTable(p paint.Painter, rules game.Rules, results []strategyResult) string {
	var rows [][]string
	byTotal := func(a, b strategyResult) int { return cmp.Compare(a.Total, b.Total) }
	for _, r := range slices.SortedStableFunc(slices.Values(results), byTotal) {
		name := r.Name
		if name == yourBot {
			name = p.Bold(name)
		}
		rows = append(rows, []string{name, r.paintOpening(p, rules), strconv.Itoa(r.Total), fmt.Sprintf("%.4f", r.Average), strconv.Itoa(r.Worst)})
	}
	table := p.Table([]string{"Strategy", "Opening", ">Total", ">Average", ">Worst"}, rows)
	if !solver.Optimal.InReach(rules) {
		table += p.Faint("Optimal is out of reach on this board, so none of these is proven best.") + "\n"
	}
	return table
}
