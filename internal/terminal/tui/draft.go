// This file edits the row of pegs that is being entered.

package tui

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A draft is a code that is being entered.
type draft struct {
	rules     game.Rules
	pegs      []byte             // [game.Blank] in an empty place
	held      [game.MaxPegs]bool // the places whose pegs stay when the row is cleared
	cursor    int                // the place that the next symbol takes; past the last when there is none
	overwrite bool               // the row was refused or recalled: it can be edited, but a symbol typed now begins a new code
	mistyped  string             // where the pegs do not show all that was entered: the entry, for the rules to refuse

	typed        string // the letters since the last other change; they are read afresh as they grow, since they may spell a colour
	beforeTyping *draft
}

// maxTyped is more letters than any code takes, with every colour spelt out.
const maxTyped = 8 * game.MaxPegs

func newDraft(rules game.Rules) *draft {
	return &draft{rules: rules, pegs: bytes.Repeat([]byte{game.Blank}, rules.Pegs)}
}

// clear empties every place that is not held.
func (d *draft) clear() {
	d.edit()
	for place := range d.pegs {
		if !d.held[place] {
			d.pegs[place] = game.Blank
		}
	}
	d.seek(0)
}

func (d *draft) full() bool { return !slices.Contains(d.pegs, game.Blank) }

// entry is the draft for the rules to read, which leave its blanks out.
func (d *draft) entry() string { return cmp.Or(d.mistyped, string(d.pegs)) }

// set fills the row with a code to edit.
func (d *draft) set(code game.Code) {
	d.edit()
	for place, symbol := range []byte(code) {
		d.setPeg(place, symbol)
	}
	d.cursor, d.overwrite = len(code), true
}

// setPeg changes a peg, which is then no longer held.
func (d *draft) setPeg(place int, symbol byte) {
	d.held[place] = d.held[place] && d.pegs[place] == symbol
	d.pegs[place] = symbol
}

// edit is the start of any change other than typing.
func (d *draft) edit() {
	*d = draft{rules: d.rules, pegs: slices.Clone(d.pegs), held: d.held, cursor: d.cursor}
}

func (d *draft) moveTo(place int) {
	d.edit()
	d.cursor = clamp(place, 0, len(d.pegs))
	if !d.full() {
		d.cursor = min(d.cursor, len(d.pegs)-1)
	}
}

// seek puts the cursor on the first place from one on that is not held, or else on the first empty place, or else past the end.
func (d *draft) seek(from int) {
	d.cursor = from
	for d.cursor < len(d.pegs) && d.held[d.cursor] {
		d.cursor++
	}
	if d.cursor == len(d.pegs) && !d.full() {
		d.cursor = slices.Index(d.pegs, game.Blank)
	}
}

// toggleHold holds the peg in a place, or lets it go.
func (d *draft) toggleHold(place int) {
	d.held[place] = !d.held[place] && d.pegs[place] != game.Blank
	d.edit()
}

// write takes a key that was typed, or text that was pasted. Only [game.Rules.ParseSymbols] reads them.
func (d *draft) write(entry string) error {
	letter := game.Fold(entry)
	if utf8.RuneCountInString(letter) > 1 {
		return d.paste(entry)
	}
	if letter == "" && d.typed == "" {
		return nil
	}
	if d.typed == "" {
		d.beforeTyping = new(*d)
	}
	if len(d.typed) >= maxTyped {
		letter = ""
	}
	return d.retype(d.typed + letter)
}

// retype goes back to before the typing began, and reads some letters from there.
func (d *draft) retype(typed string) error {
	before := d.beforeTyping
	*d = *before
	d.pegs = slices.Clone(d.pegs)
	symbols, rest, err := parseTyped(d.rules, typed)
	// Someone who types a whole code has forgotten the pegs that they held.
	d.put(symbols, len(symbols) == len(d.pegs) && slices.Contains(d.held[:], true))
	if rest != "" {
		d.mistyped = typed
	} else if d.mistyped != "" {
		_, err = d.rules.ParseCode(d.mistyped)
	}
	d.typed, d.beforeTyping = typed, before
	return err
}

// parseTyped reads as many symbols as it can, and gives the letters that are left. Those are no error while
// they may become a colour's name, whose peg shows once two letters point to it: "gr" is G R in rainbow, and "gre" is G.
func parseTyped(rules game.Rules, typed string) (symbols, rest string, err error) {
	symbols, err = rules.ParseSymbols(typed)
	if err == nil {
		return symbols, "", nil
	}
	for end := range typed {
		head, headErr := rules.ParseSymbols(typed[:end])
		if headErr != nil {
			continue
		}
		symbols, rest = head, typed[end:]
		for _, spelling := range rules.Spellings() {
			if !strings.HasPrefix(spelling.Word, rest) || strings.IndexByte(rules.Symbols(), spelling.Symbol) < 0 {
				continue
			}
			if len(rest) > 1 {
				symbols += string(spelling.Symbol)
			}
			return symbols, rest, nil
		}
	}
	return symbols, rest, err
}

// paste places some symbols, or refuses them all.
func (d *draft) paste(entry string) error {
	symbols, err := d.rules.ParseSymbols(entry)
	if err != nil || len(symbols) > len(d.pegs) {
		_, err = d.rules.ParseCode(entry)
		return err
	}
	d.typed = ""
	d.put(symbols, len(symbols) == len(d.pegs))
	if d.mistyped != "" {
		_, err = d.rules.ParseCode(d.entry())
	}
	return err
}

// put places symbols from the cursor on, or as the whole row. Any for which there is no room make it mistyped.
func (d *draft) put(symbols string, whole bool) {
	if whole {
		d.set(game.Code(symbols))
		d.overwrite = false
		return
	}
	if d.overwrite {
		d.clear()
	}
	for i := range len(symbols) {
		if d.cursor == len(d.pegs) {
			d.mistyped = d.entry() + symbols[i:]
			return
		}
		d.setPeg(d.cursor, symbols[i])
		d.seek(d.cursor + 1)
	}
}

// submit gives the entry. The row stays as it is seen, in case it is refused.
func (d *draft) submit() (entry string) {
	entry, mistyped := d.entry(), d.mistyped != ""
	d.edit()
	d.overwrite = d.full() || mistyped
	if d.full() {
		d.cursor = len(d.pegs)
	}
	return entry
}

// backspace empties the place at the cursor if it has a peg, and otherwise the one before that is not held.
// After a mistyped letter it takes back the last letter, whether or not that made a peg.
func (d *draft) backspace() {
	if d.mistyped != "" && d.typed != "" {
		_, size := utf8.DecodeLastRuneInString(d.typed)
		_ = d.retype(d.typed[:len(d.typed)-size]) // Enter tells of anything that is still wrong
		return
	}
	place := d.cursor
	if place == len(d.pegs) || d.pegs[place] == game.Blank {
		place--
		for place >= 0 && d.held[place] {
			place--
		}
	}
	if place >= 0 {
		d.cursor = place
	}
	d.erase()
}

func (d *draft) erase() {
	d.edit()
	if d.cursor < len(d.pegs) {
		d.setPeg(d.cursor, game.Blank)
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
