// This file is the form that starts a match for two.

package tui

import (
	"cmp"
	"slices"
	"strconv"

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

func (f *matchForm) settings() (lines []setting) {
	for i, role := range []string{"Sets first", "Guesses first"} {
		lines = append(lines,
			setting{name: role, field: &f.names[i], value: match.DefaultName(i)},
			setting{name: "  Their board", value: words.MatchBoard(f.boards[f.picked[i]]), change: func(by int) {
				f.picked[i] = cycle(f.picked[i]+by, len(f.boards))
			}})
	}
	return append(lines, setting{name: "Turns", value: strconv.Itoa(f.turns), change: func(by int) {
		f.turns = clamp(f.turns+2*by, match.MinTurns, match.MaxTurns)
	}})
}

func (f *matchForm) takesZero() bool { return f.settings()[f.chosen].field != nil }

func (f *matchForm) write(entry string) {
	if name := f.settings()[f.chosen].field; name != nil {
		name.write(entry)
	}
}

func (f *matchForm) keys() []key {
	settings := f.settings()
	next := func() { f.chosen = cycle(f.chosen+1, len(settings)) }
	enter := key{names: "enter", does: "next", do: next}
	if f.chosen == len(settings)-1 {
		enter.does, enter.do = "start", f.submit
	}
	return append([]key{enter, {names: "tab", do: next}}, f.formKeys(f.m.theme, settings)...)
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
	m := f.m
	about := wrap(words.MatchRules, width, m.Faint)
	if f.replaces != "" {
		about = wrap(f.replaces, width, m.Bold)
	}
	return m.frame("a match for two", width, height, func(height int) block {
		return spaced(f.drawForm(m.theme, f.settings(), width, height), about)
	})
}
