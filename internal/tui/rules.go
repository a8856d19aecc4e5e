package tui

import (
	"fmt"
	"slices"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/report"
)

// A rulesForm chooses the board of a new game.
type rulesForm struct {
	m *model
	list
	rules game.Rules // always valid
}

// A setting is a line of the form.
type setting struct {
	name, value string
	change      func(r *game.Rules, by int)
}

func (m *model) openRules() { m.open(&rulesForm{m: m, rules: m.board.game.Rules}) }

func (f *rulesForm) settings() []setting {
	r, yesNo := f.rules, map[bool]string{true: "yes", false: "no"}
	return []setting{
		{"Preset", r.Preset, func(r *game.Rules, by int) {
			presets := game.Presets()
			*r = presets[(slices.Index(game.PresetNames(), r.Preset)+by+len(presets))%len(presets)]
		}},
		{"Pegs", strconv.Itoa(r.Pegs), func(r *game.Rules, by int) { r.Pegs += by }},
		{"Colours", strconv.Itoa(r.Colors), func(r *game.Rules, by int) { r.Colors += by }},
		{"Lives", strconv.Itoa(r.MaxGuesses), func(r *game.Rules, by int) { r.MaxGuesses += by }},
		{"Repeats", yesNo[r.Repeats], func(r *game.Rules, _ int) { r.Repeats = !r.Repeats }},
		{"Show places", yesNo[r.Positions], func(r *game.Rules, _ int) { r.Positions = !r.Positions }},
		{"Hard mode", yesNo[r.Hard], func(r *game.Rules, _ int) { r.Hard = !r.Hard }},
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
		f.m.complain(err)
		return
	}
	f.rules = rules
}

func (f *rulesForm) keys() []key {
	return append(f.m.scrollKeys("choose", func(by int) { f.move(by, len(f.settings())) }),
		key{names: "right space +", label: f.m.Either("←→", "Left/Right"), does: "change", do: func() { f.change(1) }},
		key{names: "left -", do: func() { f.change(-1) }},
		key{names: "enter", label: "Enter", does: "start", do: func() { f.m.start(play.Setup{Rules: f.rules}) }},
	)
}

func (f *rulesForm) draw(width, height int) block {
	m := f.m
	return m.sheet("new game", width, height, func(height int) block {
		var lines []block
		for i, s := range f.settings() {
			arrow := func(glyph, ascii string, by int) block {
				return text(m.Faint(m.Either(glyph, ascii))).onClick(func() {
					f.chosen = i
					f.change(by)
				})
			}
			name, value := padded(s.name, 12), fmt.Sprintf("%*s", (7+len(s.value))/2, s.value)
			if value = padded(value, 7); i == f.chosen {
				name, value = m.Bold(name), m.badge(value)
			} else if m.Colorful() {
				value = " " + value + " "
			}
			lines = append(lines, beside(text(name), arrow(" ◂ ", " < ", -1), text(value), arrow(" ▸ ", " > ", 1)))
		}
		about := stack(
			text(m.Bold(f.rules.Title())+m.Faint(", "+game.Count(f.rules.Codes(), "code", "codes"))),
			text(report.Rules(m.narrowed(width), f.rules)),
		)
		return spaced(f.list.draw(m.look, lines, height, func() {}), about)
	})
}
