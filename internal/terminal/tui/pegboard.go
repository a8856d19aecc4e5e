// This file draws a game as a board of pegs.

package tui

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A pegboard is the picture of a game: the hidden code, and under it a row for each guess.
type pegboard struct {
	theme
	game  play.Game
	size  size
	tight bool   // the rows that are yet to be reached are small
	rows  int    // how many there are, played or not
	first int    // the first row in view
	shown int    // how many are in view
	focus int    // the row that is pointed at, if any
	draft *draft // in the row after the last guess; may be nil

	scrolled *int // how many rows the player has moved the view down

	lit     play.Part   // its rows and pegs stand out
	proved  []play.Part // the places that they settle show in the hidden code
	crossed string      // symbols that the player has crossed out

	pickRow   func(row int) // a guess was clicked; may be nil
	submit    func()
	draftMode draftMode
}

const (
	numberWidth = 4 // a pointer, two digits and a gap
	minRows     = 3
)

// fit chooses the largest pegs with which every row is in view, or else how many rows can be.
func (p *pegboard) fit(width, height int) {
	p.shown = p.rows
	for _, try := range []struct {
		size  size
		tight bool
	}{{large, false}, {medium, false}, {medium, true}, {small, false}} {
		p.size, p.tight = try.size, try.tight
		if p.height() <= height && (p.size != large || p.halfBlocks() && p.width() <= width) {
			return
		}
	}
	p.shown = min(p.rows, max(minRows, p.rows-(p.height()-height)))
}

func (p *pegboard) sizeOf(row int) size {
	if p.tight && row > len(p.game.Clues) {
		return small
	}
	return p.size
}

// scrollTo brings a row into view as near to the foot as can be.
func (p *pegboard) scrollTo(row int) { p.first = clamp(row+1-p.shown, 0, p.rows-p.shown) }

// bringIntoView shows the row in play with the one after it, or the first row that is lit, unless the player has scrolled away.
func (p *pegboard) bringIntoView() {
	p.scrollTo(len(p.game.Clues) + 1)
	if len(p.lit.Rows) > 0 {
		p.first = clamp(slices.Min(p.lit.Rows), 0, p.first)
	}
	first := clamp(p.first+*p.scrolled, 0, p.rows-p.shown)
	*p.scrolled, p.first = first-p.first, first
}

func (p *pegboard) width() int {
	return 2 + numberWidth + p.game.Rules.Pegs*p.size.width() + p.answerWidth()
}

func (p *pegboard) height() int {
	height := p.top() + 1
	for row := range p.shown {
		height += int(p.sizeOf(row))
	}
	if p.shown > 0 && p.sizeOf(p.shown-1) == medium {
		height-- // the foot is the line under the last row
	}
	return height
}

// top is the number of lines above the first row.
func (p *pegboard) top() int {
	if p.size == large {
		return 5
	}
	return 3
}

// keyGap sets key pegs apart, unless there are too many.
func (p *pegboard) keyGap() string {
	if p.game.Rules.Pegs > game.Super().Pegs {
		return ""
	}
	return " "
}

func (p *pegboard) answerWidth() int {
	rules := p.game.Rules
	keys := max(len(" Enter "), 1+(rules.Pegs-1)*len(p.keyGap())+rules.Pegs)
	if rules.Positions {
		return keys + 2 + max(rules.Pegs, len("Clues"))
	}
	return keys + 1
}

func (p *pegboard) draw() block {
	board := p.secretRow()
	for row := p.first; row < p.first+p.shown; row++ {
		board = stack(board, p.row(row))
	}
	below := p.more(p.rows-p.first-p.shown, p.Either("▾", "v"))
	switch {
	case !p.filled():
		return stack(board.cut(0, p.height()-1), p.rule("╰", "╯", below))
	case board.height() < p.height():
		return stack(board, label(textStyle{fore: p.mutedColor, back: p.boardColor}.write(below), p.width(), small, p.boardColor))
	default:
		return board
	}
}

// more tells of rows that are out of view.
func (p *pegboard) more(rows int, arrow string) string {
	if rows == 0 {
		return ""
	}
	return fmt.Sprintf(" %s %d more ", arrow, rows)
}

// rule is a line across an outline, with a note set in it.
func (p *pegboard) rule(left, right, note string) block {
	return text(p.Faint(p.Either(left, "+") + note + strings.Repeat(p.Either("─", "-"), p.width()-2-len([]rune(note))) + p.Either(right, "+")))
}

// withSides sets the pieces of a row between the pegboard's sides.
func (p *pegboard) withSides(s size, background color.Color, pieces ...block) block {
	side := blank(1, s, background)
	if !p.filled() {
		side = text(strings.Repeat(p.Faint(p.Either("│", "|"))+"\n", int(s)))
	}
	return beside(side, beside(pieces...), side)
}

// known is the secret, with [game.Blank] where neither the answers nor the reasoning so far have shown it.
func (p *pegboard) known() []byte {
	code := []byte(cmp.Or(p.game.Secret, p.game.Found()))
	for _, step := range p.proved {
		for _, fact := range step.Facts {
			if !step.Pretend && len(fact.Symbols) == 1 && fact.Place >= 0 && fact.Place < len(code) {
				code[fact.Place] = fact.Symbols[0]
			}
		}
	}
	return code
}

// secretRow holds the secret, as far as it is known.
func (p *pegboard) secretRow() block {
	rules, s := p.game.Rules, small
	if p.size == large {
		s = large
	}
	pegs := blank(numberWidth, s, p.holeColor)
	for _, symbol := range p.known() {
		shown := peg{label: " ? ", body: p.boardColor, text: p.accentColor}
		if symbol != game.Blank {
			shown = p.symbolPeg(rules, symbol)
		}
		drawn := p.drawPeg(shown, s, p.holeColor)
		if symbol == game.Blank && p.game.Kind.OnLadder() { // no code is hidden
			drawn = blank(drawn.width(), s, p.holeColor)
		}
		pegs = beside(pegs, drawn)
	}
	heading := ""
	if rules.Positions {
		heading = padded(" Code", p.answerWidth()-max(rules.Pegs, len("Clues"))) + "Clues"
	}
	secretRow := p.withSides(s, p.holeColor, pegs, label(textStyle{fore: p.mutedColor, back: p.holeColor}.write(heading), p.answerWidth(), s, p.holeColor))

	above := p.more(p.first, p.Either("▴", "^"))
	if !p.filled() {
		return stack(p.rule("╭", "╮", ""), secretRow, p.rule("├", "┤", above))
	}
	over, under := blank(p.width(), small, p.holeColor), label(textStyle{fore: p.mutedColor, back: p.boardColor}.write(above), p.width(), small, p.boardColor)
	if p.halfBlocks() {
		over = text(textStyle{fore: p.holeColor}.write(strings.Repeat("▄", p.width())))
	}
	if p.halfBlocks() && above == "" {
		under = text(textStyle{fore: p.boardColor, back: p.holeColor}.write(strings.Repeat("▄", p.width())))
	}
	return stack(over, secretRow, under)
}

func (p *pegboard) row(row int) block {
	background, pointer := p.boardColor, ""
	switch {
	case slices.Contains(p.lit.Rows, row):
		background, pointer = p.litColor, "*"
	case row == p.focus:
		pointer = p.Either("▸", ">")
	}
	number := textStyle{fore: p.mutedColor, back: background}
	if pointer != "" {
		number.fore, number.bold = p.accentColor, p.Colorful()
	}
	var (
		pegs, answer block
		click        func()
		s            = p.sizeOf(row)
	)
	switch played := len(p.game.Clues); {
	case row < played:
		for place := range p.game.Rules.Pegs {
			pegs = beside(pegs, p.drawPeg(p.playedPeg(row, place), s, background))
		}
		answer = label(p.answer(p.game.Clues[row], background), p.answerWidth(), s, background)
		if p.pickRow != nil {
			click = func() { p.pickRow(row) }
		}
	case row == played && p.draft != nil:
		pegs, answer = p.drawDraft(p.draft, s, p.draftMode), blank(p.answerWidth(), s, p.boardColor)
		if p.draft.full() {
			answer = label(textStyle{back: p.boardColor}.write(" ")+p.badge("Enter"), p.answerWidth(), s, p.boardColor).onClick(p.submit)
		}
	default:
		hole := p.drawPeg(peg{label: " " + p.Either("•", ".") + " ", text: p.holeColor}, s, p.boardColor)
		for range p.game.Rules.Pegs {
			pegs = beside(pegs, hole)
		}
		answer = blank(p.answerWidth(), s, p.boardColor)
	}
	numbered := label(number.write(fmt.Sprintf("%3s", pointer+strconv.Itoa(row+1))), numberWidth, s, background)
	return p.withSides(s, background, numbered, pegs, answer).onClick(click)
}

// playedPeg fades a peg that the step being read does not rest on. With no step, it shows the player's crosses.
func (p *pegboard) playedPeg(row, place int) peg {
	symbol := p.game.Clues[row].Guess[place]
	namesPegs := slices.ContainsFunc(p.lit.Pegs, func(peg deduce.Peg) bool { return peg.Row == row })
	switch {
	case len(p.lit.Rows) == 0 && strings.IndexByte(p.crossed, symbol) >= 0:
		return p.crossedPeg(symbol)
	case len(p.lit.Rows) == 0, slices.Contains(p.lit.Rows, row) && !namesPegs, slices.Contains(p.lit.Pegs, deduce.Peg{Row: row, Place: place}):
		return p.symbolPeg(p.game.Rules, symbol)
	default:
		return p.fadedPeg(p.game.Rules, symbol)
	}
}

// answer draws a clue's key pegs. Where the rules show places, the exact ones are letters, each in its place.
func (p *pegboard) answer(clue game.Clue, background color.Color) string {
	rules := p.game.Rules
	exact := textStyle{fore: p.accentColor, back: background, bold: p.Colorful()}
	near, none := textStyle{fore: p.lightColor, back: background}, textStyle{fore: p.mutedColor, back: background}
	keys := make([]string, rules.Pegs)
	for i := range keys {
		switch shown := clue.Revealed()[i]; {
		case shown != game.Blank:
			keys[i] = exact.write(string(shown))
		case rules.Positions || i >= clue.Exact+clue.Near:
			keys[i] = none.write(p.noKey())
		case i < clue.Exact:
			keys[i] = exact.write(p.exactKey())
		default:
			keys[i] = near.write(p.nearKey())
		}
	}
	answer := none.write(" ") + strings.Join(keys, none.write(p.keyGap()))
	if rules.Positions {
		answer = label(answer, p.answerWidth()-max(rules.Pegs, len("Clues")), small, background).lines[0] +
			near.write(p.Either(strings.Repeat(p.nearKey(), clue.Near), strconv.Itoa(clue.Near)))
	}
	return answer
}

// A draftMode is how a row that is being filled in looks, and answers a click.
type draftMode int

const (
	editing draftMode = iota // a click moves the cursor
	holding                  // a click holds a peg, as a right click always does
	covered                  // as for editing, with the same cover on every peg
)

func (t theme) drawDraft(d *draft, s size, mode draftMode) (row block) {
	for place, symbol := range d.pegs {
		p := peg{label: " _ "}
		switch {
		case symbol != game.Blank && mode == covered:
			p = peg{label: " ? ", body: t.holeColor, text: t.accentColor}
		case symbol != game.Blank:
			p = t.symbolPeg(d.rules, symbol)
		case t.filled():
			p = peg{label: "   ", body: t.holeColor, text: t.accentColor, shadow: t.holeColor}
		}
		switch {
		case place == d.cursor && d.held[place]:
			p = p.between("{", "}")
		case place == d.cursor:
			p = p.between("[", "]")
		case d.held[place]:
			p = p.between("=", "=")
		}
		click, hold := func() { d.moveTo(place) }, func() { d.toggleHold(place) }
		if mode == holding {
			click = hold
		}
		row = beside(row, t.drawPeg(p, s, t.boardColor).onClick(click).onRightClick(hold))
	}
	return row
}

// drawLoneDraft draws a row that is on no pegboard.
func (t theme) drawLoneDraft(d *draft, s size, mode draftMode) block {
	return t.withRim(beside(blank(1, s, t.boardColor), t.drawDraft(d, s, mode)))
}
