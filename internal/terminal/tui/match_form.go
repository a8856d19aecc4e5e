// This file is the form that starts a match for two.

package tui

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A matchForm asks for two names, two boards and the number of turns.
type matchForm struct {
	m *model
	list
	boards   []game.Rules // on offer
	names    [2]textField
	picked   [2]int // among the boards
	turns    int
	replaces string // warns of the match that this would replace, if there is one
	start    func(match.Match)
}

// A matchLine is a line of the form: a name to type, or a value to change.
type matchLine struct {
	label  string
	name   *textField
	value  string // for a name, what stands for an empty one
	change func(by int)
}

// newMatchForm is filled in from the last match, which may be zero.
func newMatchForm(m *model, last match.Match, usual game.Rules, start func(match.Match)) *matchForm {
	f := &matchForm{m: m, boards: match.Boards(usual), turns: cmp.Or(last.Turns, match.DefaultTurns), replaces: words.MatchReplaced(last), start: start}
	for i, player := range last.Players {
		if player.Name != match.DefaultName(0) && player.Name != match.DefaultName(1) {
			f.names[i].write(player.Name)
		}
		if last.Turns > 0 && player.Rules == match.Easy(player.Rules) {
			f.picked[i] = slices.Index(f.boards, match.Easy(usual))
		}
	}
	return f
}

func (f *matchForm) lines() (lines []matchLine) {
	for i, role := range []string{"Sets first", "Guesses first"} {
		lines = append(lines,
			matchLine{label: role, name: &f.names[i], value: match.DefaultName(i)},
			matchLine{label: "  Their board", value: words.MatchBoard(f.boards[f.picked[i]]), change: func(by int) {
				f.picked[i] = (f.picked[i] + by + len(f.boards)) % len(f.boards)
			}})
	}
	return append(lines, matchLine{label: "Turns", value: strconv.Itoa(f.turns), change: func(by int) {
		f.turns = clamp(f.turns+2*by, match.MinTurns, match.MaxTurns)
	}})
}

func (f *matchForm) takesZero() bool { return f.lines()[f.chosen].name != nil }

func (f *matchForm) write(entry string) {
	if name := f.lines()[f.chosen].name; name != nil {
		name.write(entry)
	}
}

func (f *matchForm) keys() []key {
	lines := f.lines()
	line, last := lines[f.chosen], len(lines)-1
	enter := key{names: "enter", label: "Enter", does: "next", do: func() { f.chosen++ }}
	if f.chosen == last {
		enter.does, enter.do = "start", f.submit
	}
	keys := append([]key{enter, {names: "tab", do: func() { f.chosen = (f.chosen + 1) % len(lines) }}},
		f.m.scrollKeys("choose", func(by int) { f.move(by, len(lines)) })...)
	if line.name != nil {
		return append(keys, line.name.keys()...)
	}
	return append(keys,
		key{names: "right space +", label: f.m.Either("←→", "Left/Right"), does: "change", do: func() { line.change(1) }},
		key{names: "left -", do: func() { line.change(-1) }})
}

func (f *matchForm) submit() {
	var players [2]match.Side
	for i := range players {
		players[i] = match.Side{Name: f.names[i].String(), Rules: f.boards[f.picked[i]]}
	}
	started, err := match.New(players, f.turns)
	f.m.refusal = err
	if err == nil {
		f.start(started)
	}
}

func (f *matchForm) draw(width, height int) block {
	const labelWidth = len("Guesses first  ")
	m, lines := f.m, f.lines()
	return m.frame("a match for two", width, height, func(height int) block {
		form := f.list.draw(m.theme, len(lines), height, func(i int) block {
			line := lines[i]
			label := text(padded(line.label, labelWidth))
			if line.name != nil {
				return beside(label, line.name.draw(m.theme, width-labelWidth-2, line.value, i == f.chosen))
			}
			arrow := func(glyph, ascii string, by int) block {
				return text(m.Faint(m.Either(glyph, ascii))).onClick(func() { line.change(by) })
			}
			value := ansi.Truncate(line.value, width-labelWidth-len("> <  >"), m.Either("…", "..."))
			return beside(label, arrow("◂ ", "< ", -1), text(value), arrow(" ▸", " >", 1))
		}, func() {})
		if f.replaces != "" {
			return spaced(form, wrap(f.replaces, width, m.Bold))
		}
		return spaced(form, wrap(words.MatchRules, width, m.Faint))
	})
}
