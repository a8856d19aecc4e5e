// This file is the form that chooses the rules of a new game.

package tui

import (
	"fmt"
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

// A setting is a line of the form.
type setting struct {
	name, value, about string
	change             func(r *game.Rules, by int)
}

func (m *model) openRules() { m.open(&rulesForm{m: m, rules: m.usualRules}) }

func (f *rulesForm) settings() []setting {
	r, yesNo := f.rules, map[bool]string{true: "yes", false: "no"}
	return []setting{
		{"Preset", r.Preset, words.List(game.PresetNames(), "or"), func(r *game.Rules, by int) {
			presets := game.Presets()
			*r = presets[(slices.Index(game.PresetNames(), r.Preset)+by+len(presets))%len(presets)]
		}},
		{"Pegs", strconv.Itoa(r.Pegs), "the length of the code", func(r *game.Rules, by int) { r.Pegs += by }},
		{words.Capital(r.Noun()) + "s", strconv.Itoa(r.Colors), "how many there are to choose from", func(r *game.Rules, by int) { r.Colors += by }},
		{"Guesses", strconv.Itoa(r.MaxGuesses), "how many you get", func(r *game.Rules, by int) { r.MaxGuesses += by }},
		{"Repeats", yesNo[r.Repeats], "a code may have a " + r.Noun() + " twice", func(r *game.Rules, _ int) { r.Repeats = !r.Repeats }},
		{"Show places", yesNo[r.Positions], "an answer says which pegs are exact", func(r *game.Rules, _ int) { r.Positions = !r.Positions }},
		{"Hard mode", yesNo[r.Hard], words.HardRule, func(r *game.Rules, _ int) { r.Hard = !r.Hard }},
	}
}

// change steps the chosen setting, unless that would make an impossible board.
func (f *rulesForm) change(by int) {
	r := f.rules
	f.settings()[f.chosen].change(&r, by)
	rules, err := game.Options{
		Preset: r.Preset, Pegs: &r.Pegs, Colors: &r.Colors, MaxGuesses: &r.MaxGuesses,
		Repeats: &r.Repeats, Positions: &r.Positions, Hard: &r.Hard,
	}.Rules()
	if err != nil {
		f.m.refusal = err
		return
	}
	f.rules = rules
}

func (f *rulesForm) keys() []key {
	return append(f.m.scrollKeys("choose", func(by int) { f.move(by, len(f.settings())) }),
		key{names: "right space +", label: f.m.Either("←→", "Left/Right"), does: "change", do: func() { f.change(1) }},
		key{names: "left -", do: func() { f.change(-1) }},
		key{names: "enter", label: "Enter", does: "start", do: func() { f.m.startGame(play.Setup{Rules: f.rules}) }},
	)
}

func (f *rulesForm) draw(width, height int) block {
	m, settings := f.m, f.settings()
	return m.frame("new game", width, height, func(height int) block {
		form := f.list.draw(m.theme, len(settings), height, func(i int) block {
			line := f.line(i, settings[i])
			if about := beside(line, text(m.Faint(settings[i].about))); about.width()+2 <= width {
				return about
			}
			return line
		}, func() {})
		title := text(m.Bold(f.rules.Title()) + m.Faint(", "+words.Count(f.rules.Codes(), "code", "codes")))
		return spaced(form, title, text(report.Rules(m.narrowed(width), f.rules)))
	})
}

func (f *rulesForm) line(i int, s setting) block {
	m := f.m
	arrow := func(glyph, ascii string, by int) block {
		return text(m.Faint(m.Either(glyph, ascii))).onClick(func() {
			f.chosen = i
			f.change(by)
		})
	}
	const valueWidth = 7 // of the longest name of a preset
	value := padded(fmt.Sprintf("%*s", (valueWidth+len(s.value))/2, s.value), valueWidth)
	name, shown := padded(s.name, 12), m.unbadged(value)
	if i == f.chosen {
		name, shown = m.Bold(name), m.badge(value)
	}
	return beside(text(name), arrow(" ◂ ", " < ", -1), text(shown), arrow(" ▸  ", " >  ", 1))
}
