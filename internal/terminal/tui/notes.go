// This file draws the palette, and takes the keys that cross out a colour or hold a peg.

package tui

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

const notesKey = "# f2"

// notes are the marks that a player makes for themselves, besides the pegs held in the [draft].
type notes struct {
	editing bool   // keys and clicks make marks, and place no pegs
	crossed string // the symbols that are crossed out
}

func (b *gameScreen) startNotes() {
	b.notes.editing, b.hints.lit = true, false
	b.moveNoteCursor(0)
}

// moveNoteCursor keeps the cursor on a place, so that there is always one to hold.
func (b *gameScreen) moveNoteCursor(by int) {
	b.draft.moveTo(min(b.draft.cursor+by, len(b.draft.pegs)-1))
}

// stopNotes leaves the cursor where typing goes on.
func (b *gameScreen) stopNotes() {
	b.notes.editing = false
	b.draft.moveTo(slices.Index(append(slices.Clip(b.draft.pegs), game.Blank), game.Blank))
}

func (b *gameScreen) noteKeys() []key {
	return []key{
		{names: "left", label: b.m.Either("←→", "Left/Right"), does: "choose a peg", do: func() { b.moveNoteCursor(-1) }},
		{names: "right", do: func() { b.moveNoteCursor(1) }},
		{names: "space", does: "hold it", do: func() { b.draft.toggleHold(min(b.draft.cursor, len(b.draft.pegs)-1)) }},
		{names: notesKey + " esc enter", label: "Enter", does: "done", do: b.stopNotes},
	}
}

// crossOut crosses out the symbols of an entry, or brings them back.
func (b *gameScreen) crossOut(entry string) {
	symbols, err := b.game.Rules.ParseSymbols(entry)
	b.m.refusal = err
	for symbol := range strings.SplitSeq(symbols, "") {
		before, after, wasCrossed := strings.Cut(b.notes.crossed, symbol)
		b.notes.crossed = before + after
		if !wasCrossed {
			b.notes.crossed += symbol
		}
	}
}

// drawPalette sets out the symbols in play, in as many lines as the width needs. A click picks one, and a right click crosses it out.
func (b *gameScreen) drawPalette(s size, width int) (tray block) {
	m, rules := b.m, b.game.Rules
	perLine := max(1, (width-1)/s.width())
	lines := (rules.Colors + perLine - 1) / perLine
	perLine = (rules.Colors + lines - 1) / lines
	for symbols := range slices.Chunk(strings.Split(rules.Symbols(), ""), perLine) {
		line := blank(1, s, m.boardColor)
		for _, symbol := range symbols {
			p := m.symbolPeg(rules, symbol[0])
			if strings.Contains(b.notes.crossed, symbol) {
				p = m.crossedPeg(symbol[0])
			}
			line = beside(line, m.drawPeg(p, s, m.boardColor).onClick(func() { b.pick(symbol) }).onRightClick(func() { b.crossOut(symbol) }))
		}
		tray = stack(tray, beside(line, blank((perLine-len(symbols))*s.width(), s, m.boardColor)))
	}
	return m.withRim(tray)
}
