// This file is "strategy bot": a user's own program, measured beside the built-in strategies.

package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/bot"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// yourBot names the bot's row among the strategies.
const yourBot = "your bot"

// A botReport is the JSON of a bot's run.
type botReport struct {
	strategyResult
	Strategies []strategyResult `json:"strategies"`
	Mistakes   []bot.Mistake    `json:"mistakes"`
}

func (o strategyOptions) runBot(cmd *cobra.Command, command []string) error {
	const shownMistakes = 3
	played := &bot.Run{Rules: o.rules, Command: command, Timeout: o.timeout}
	progress := showProgress(cmd.ErrOrStderr(), func() string {
		return fmt.Sprintf("your bot, %s of %s secrets solved", words.Number(int(played.Solved.Load())), words.Number(o.rules.Codes()))
	})
	err := played.Play(cmd.Context(), progress)
	progress.stop()
	if err != nil {
		return err
	}
	result := newStrategyResult(played.Opening, played.Distribution)
	p := painter(cmd)
	if !isOn(cmd, "json") {
		result.write(cmd.OutOrStdout(), p, o.rules, "Your bot") // at once, since the rest is slow on a large board
	}

	builtIn, err := o.playAll(cmd)
	if err != nil {
		return err
	}
	mistakes, err := played.CostliestMistakes(cmd.Context(), shownMistakes)
	if err != nil {
		return err
	}
	report := botReport{result, builtIn, mistakes}
	result.Name = yourBot
	return printReport(cmd, report, "\n"+strategyTable(p, o.rules, append(builtIn, result))+"\n"+mistakeTable(p, o.rules, mistakes))
}

func mistakeTable(p paint.Painter, rules game.Rules, mistakes []bot.Mistake) string {
	if len(mistakes) == 0 {
		return "The coach found nothing better for the moves that your bot made most often.\n"
	}
	var rows [][]string
	for _, m := range mistakes {
		cost := fmt.Sprintf("%.0f", m.GivenAway)
		if !m.Proven {
			cost = "about " + cost
		}
		rows = append(rows, []string{m.Position, strconv.Itoa(m.Candidates), p.Code(rules, m.Played), p.Code(rules, m.Best), cost})
	}
	return p.Bold("Where your bot gave most away") + "\n" + p.Table([]string{"Position", ">Codes", "Played", "Better", ">Extra guesses"}, rows)
}
