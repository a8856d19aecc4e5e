package tui

import (
	"bytes"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A draft is a code that is being entered.
type draft struct {
	rules   game.Rules
	pegs    []byte // [game.Blank] in an empty place
	cursor  int    // the place that the next symbol takes; past the last when there is none
	spent   bool   // it was refused or recalled: it can be edited, but a symbol typed now begins a new code
	surplus string // stray letters, and symbols typed past the end, which keep a slip from being played

	word   string  // the letters just typed, which may turn out to be a colour's name
	before []draft // as it was before each of them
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

// entry is the draft for the rules to read, which leave its blanks out.
func (d *draft) entry() string { return string(d.pegs) + d.surplus }

// set fills the row with a code to edit.
func (d *draft) set(code game.Code) {
	*d = draft{rules: d.rules, pegs: []byte(code), cursor: len(code), spent: true}
}

// edit is the start of any change other than typing.
func (d *draft) edit() { *d = draft{rules: d.rules, pegs: d.pegs, cursor: d.cursor} }

func (d *draft) moveTo(place int) {
	d.edit()
	if d.cursor = clamp(place, 0, len(d.pegs)); !d.full() {
		d.cursor = min(d.cursor, len(d.pegs)-1)
	}
}

// write takes what was typed or pasted. Letters count as symbols until they spell out a colour: "gr" is G R, and "gre" is G.
func (d *draft) write(entry string) error {
	letter := game.Fold(entry)
	if len(letter) != 1 {
		d.word, d.before = "", nil
		return d.put(entry)
	}
	now := *d
	now.pegs, now.word, now.before = slices.Clone(d.pegs), "", nil
	word, before := d.word+letter, slices.Concat(d.before, []draft{now})
	if extra := len(word) - longestName; extra > 0 {
		word, before = word[extra:], before[extra:]
	}
	defer func() { d.word, d.before = word, before }()
	for start := range len(word) {
		if d.spells(word[start:]) {
			*d, letter = before[start], word[start:start+1]
			d.pegs = slices.Clone(d.pegs)
			break
		}
	}
	if _, err := d.rules.ParseSymbols(letter); err != nil {
		d.surplus += letter
		return err
	}
	return d.put(letter)
}

const longestName = len("violet")

// spells reports whether some letters can only be the start of a colour's name.
func (d *draft) spells(letters string) bool {
	return strings.Trim(letters, d.rules.Alphabet) != "" && slices.ContainsFunc(d.rules.ColorNames(), func(name string) bool {
		return strings.HasPrefix(strings.ToUpper(name), letters)
	})
}

// put places symbols from the cursor on, or refuses them all. A whole code replaces the row.
func (d *draft) put(entry string) error {
	symbols, err := d.rules.ParseSymbols(entry)
	switch {
	case err != nil || symbols == "":
		return err
	case len(symbols) > len(d.pegs):
		_, err = d.rules.ParseCode(entry)
		return err
	case len(symbols) == len(d.pegs) || d.spent:
		d.clear()
	}
	placed := copy(d.pegs[d.cursor:], symbols)
	if d.cursor += placed; d.cursor == len(d.pegs) && !d.full() {
		d.cursor = slices.Index(d.pegs, game.Blank)
		return d.put(symbols[placed:])
	}
	if d.surplus += symbols[placed:]; d.surplus != "" {
		_, err = d.rules.ParseCode(d.entry())
	}
	return err
}

// submit gives the entry. The row stays as it is seen, in case it is refused.
func (d *draft) submit() (entry string) {
	if entry = d.entry(); d.full() {
		d.set(game.Code(d.pegs))
	} else if d.surplus != "" {
		d.edit()
		d.spent = true
	}
	return entry
}

// backspace empties the place at the cursor if it has a peg, and otherwise the one before.
// After a slip it takes back the last letter, whether or not that made a peg.
func (d *draft) backspace() {
	if last := len(d.before) - 1; d.surplus != "" && last >= 0 {
		word, before := d.word[:last], d.before[:last]
		*d = d.before[last]
		d.word, d.before = word, before
		return
	}
	if d.cursor == len(d.pegs) || d.pegs[d.cursor] == game.Blank {
		d.cursor = max(0, d.cursor-1)
	}
	d.erase()
}

func (d *draft) erase() {
	if d.edit(); d.cursor < len(d.pegs) {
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
