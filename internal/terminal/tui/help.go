// This file is the page of keys and rules.

package tui

import (
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

func (m *model) helpKey() key { return key{names: "f1", does: "help", do: m.openHelp} }

func (m *model) openHelp() {
	rules, exit := m.current.game.Rules, "0, Ctrl-C"
	if rules.ZeroIsSymbol() {
		exit = "Ctrl-C"
	}
	place := "place a peg; or click it, or paste a code"
	if rules.Numbered() {
		place = "place a peg; or type its number, click it, or paste a code"
	}
	keys := [][2]string{
		{rules.Symbols(), place},
		{"Enter", "play the row; a mistyped or repeated guess costs nothing"},
		{"Left, Right", "move along the row; Backspace takes a peg out, and Esc all"},
		{"Up, Down", "copy an earlier guess to edit; or click it"},
		{"PgUp, PgDn", "scroll a long board; or use the wheel"},
		{"?", "a hint, then its reasons a step at a time; < goes back. It costs no guess, but marks the game as hinted"},
		{"#", "notes: cross out a " + rules.Noun() + " or hold a peg; or right-click it"},
		{"!", "give up"},
		{"Tab", "the menu: other games, puzzles, your progress"},
		{exit, "leave at once; the game is kept for next time"},
	}
	m.open(&page{m: m, title: "keys and rules", body: func(width int) block {
		const column = 13
		var table block
		for _, k := range keys {
			table = stack(table, beside(text(m.Bold(padded(k[0], column))), wrap(k[1], width-column, plain)))
		}
		about := text(report.Rules(m.narrowed(width), words.GameGoal(m.current.game), rules))
		if m.Unicode && !rules.Positions {
			about = stack(about, wrap("On the board, X is "+m.exactKey()+" and N is "+m.nearKey()+".", width, plain))
		}
		return spaced(about, table)
	}})
}
