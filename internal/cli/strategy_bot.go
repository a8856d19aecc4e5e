// This file is "strategy bot": a user's own program, measured beside the built-in strategies.

package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/bot"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

// yourBot names the bot's row among the strategies.
const yourBot = "your bot"

// A botReport is the JSON of a bot's run.
type botReport struct {
	strategyResult
	Strategies []strategyResult `json:"strategies"`
	Mistakes   []botMistake     `json:"mistakes"`
}

type botMistake struct {
	Guesses    []wire.Guess `json:"guesses"`
	Candidates int          `json:"candidates"`
	Played     game.Code    `json:"played"`
	Best       game.Code    `json:"best"`
	GivenAway  float64      `json:"given_away"`
	Proven     bool         `json:"proven"`
}

func (o strategyOptions) runBot(cmd *cobra.Command, command []string) error {
	const shownMistakes = 3
	played, err := o.playBot(cmd, command)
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
	if isOn(cmd, "json") {
		report := botReport{result, builtIn, []botMistake{}}
		for _, m := range mistakes {
			report.Mistakes = append(report.Mistakes, botMistake{wire.NewGuesses(o.rules, m.Clues), m.Candidates, m.Guess, m.Better, m.GivenAway, m.Proven})
		}
		return printJSON(cmd, report)
	}
	result.Name = yourBot
	return printText(cmd, "\n"+strategyTable(p, o.rules, append(builtIn, result))+"\n"+mistakeTable(p, o.rules, mistakes))
}

// playBot plays a bot against every secret, and shows its progress.
func (o strategyOptions) playBot(cmd *cobra.Command, command []string) (*bot.Result, error) {
	run, err := bot.NewRun(o.rules, command, o.timeout)
	if err != nil {
		return nil, err
	}
	progress := showProgress(cmd.ErrOrStderr(), func() string {
		return fmt.Sprintf("your bot, %s of %s secrets solved", words.Number(run.Solved()), words.Number(o.rules.Codes()))
	})
	defer progress.stop()
	return run.Play(cmd.Context(), progress)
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
		rows = append(rows, []string{
			bot.FormatPosition(rules, m.Clues), strconv.Itoa(m.Candidates), p.Code(rules, m.Guess), p.Code(rules, m.Better), cost,
		})
	}
	return p.Bold("Where your bot gave most away") + "\n" + p.Table([]string{"Position", ">Codes", "Played", "Better", ">Extra guesses"}, rows)
}
