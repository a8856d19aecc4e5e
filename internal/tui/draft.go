package tui

import (
	"bytes"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A draft is a code that is being entered.
type draft struct {
	rules  game.Rules
	pegs   []byte // [game.Blank] in an empty place
	cursor int    // the place that the next symbol takes; past the last when there is none
	spent  bool   // it was refused or recalled: it can be edited, but a symbol typed now begins a new code
}

func newDraft(rules game.Rules) *draft {
	d := &draft{rules: rules}
	d.clear()
	return d
}

func (d *draft) clear() {
	*d = draft{rules: d.rules, pegs: bytes.Repeat([]byte{game.Blank}, d.rules.Pegs)}
}

func (d *draft) full() bool { return !slices.Contains(d.pegs, game.Blank) }

// entry is the draft as the rules read it, which is with its blanks left out.
func (d *draft) entry() string { return string(d.pegs) }

// set fills the row with a code to edit.
func (d *draft) set(code game.Code) {
	*d = draft{rules: d.rules, pegs: []byte(code), cursor: len(code), spent: true}
}

func (d *draft) moveTo(place int) {
	d.cursor, d.spent = clamp(place, 0, len(d.pegs)), false
	if !d.full() {
		d.cursor = min(d.cursor, len(d.pegs)-1)
	}
}

// write puts in what was typed or pasted, or refuses it whole. A whole code replaces the row.
func (d *draft) write(entry string) error {
	symbols, err := d.rules.ReadSymbols(entry)
	switch {
	case err != nil || symbols == "":
		return err
	case len(symbols) > len(d.pegs):
		_, err = d.rules.ReadCode(entry)
		return err
	case len(symbols) == len(d.pegs) || d.spent:
		d.clear()
	case d.cursor+len(symbols) > len(d.pegs):
		return game.InvalidCode.Because("A code has only %d symbols.", len(d.pegs))
	}
	d.cursor += copy(d.pegs[d.cursor:], symbols)
	if d.cursor == len(d.pegs) && !d.full() {
		d.cursor = slices.Index(d.pegs, game.Blank)
	}
	return nil
}

// backspace empties the place at the cursor if it has a peg, and otherwise the one before.
func (d *draft) backspace() {
	if d.cursor == len(d.pegs) || d.pegs[d.cursor] == game.Blank {
		d.cursor = max(0, d.cursor-1)
	}
	d.erase()
}

func (d *draft) erase() {
	if d.spent = false; d.cursor < len(d.pegs) {
		d.pegs[d.cursor] = game.Blank
	}
}

// keys edit the draft.
func (d *draft) keys() []key {
	return []key{
		{names: "left", do: func() { d.moveTo(d.cursor - 1) }},
		{names: "right", do: func() { d.moveTo(d.cursor + 1) }},
		{names: "home ctrl+a", do: func() { d.moveTo(0) }},
		{names: "end ctrl+e", do: func() { d.moveTo(len(d.pegs)) }},
		{names: "backspace ctrl+h shift+backspace", do: d.backspace},
		{names: "delete", do: d.erase},
		{names: "ctrl+u ctrl+w", do: d.clear},
	}
}
