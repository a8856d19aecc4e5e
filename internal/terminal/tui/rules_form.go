// This file is the form that chooses the rules of a new game.

package tui

import (
	"slices"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A rulesForm chooses the board of a new game.
type rulesForm struct {
	m *model
	list
	rules game.Rules // always valid
}

func (m *model) openRules() { m.open(&rulesForm{m: m, rules: m.usualRules}) }

// settings change a copy of the board, which is kept unless it is impossible.
func (f *rulesForm) settings() []setting {
	r, presets := f.rules, game.Presets()
	keep := func() {
		if _, f.m.refusal = r.Options().Rules(); f.m.refusal == nil {
			f.rules = r
		}
	}
	number := func(name string, n *int, about string) setting {
		return setting{name: name, value: strconv.Itoa(*n), about: about, change: func(by int) { *n += by; keep() }}
	}
	yesNo := func(name string, on *bool, about string) setting {
		value := map[bool]string{true: "yes", false: "no"}[*on]
		return setting{name: name, value: value, about: about, change: func(int) { *on = !*on; keep() }}
	}
	return []setting{
		{name: "Preset", value: r.Preset, about: words.List(game.PresetNames(), "or"), change: func(by int) {
			f.rules = presets[cycle(slices.Index(game.PresetNames(), r.Preset)+by, len(presets))]
		}},
		number("Pegs", &r.Pegs, "the length of the code"),
		number(words.Capital(r.Noun())+"s", &r.Colors, "how many there are to choose from"),
		number("Guesses", &r.MaxGuesses, "how many you get"),
		yesNo("Repeats", &r.Repeats, "a code may have a "+r.Noun()+" twice"),
		yesNo("Show places", &r.Positions, "an answer says which pegs are exact"),
		yesNo("Hard mode", &r.Hard, words.HardRule),
	}
}

func (f *rulesForm) keys() []key {
	return append(f.formKeys(f.m.theme, f.settings()),
		key{names: "enter", does: "start", do: func() { f.m.startGame(play.Setup{Rules: f.rules}) }},
	)
}

func (f *rulesForm) draw(width, height int) block {
	m := f.m
	return m.frame("new game", width, height, func(height int) block {
		title := text(m.Bold(f.rules.Title()) + m.Faint(", "+words.Count(f.rules.Codes(), "code", "codes")))
		return spaced(f.drawForm(m.theme, f.settings(), width, height), title, text(report.Rules(m.narrowed(width), words.Goal(f.rules), f.rules)))
	})
}
