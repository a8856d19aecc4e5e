// This file draws single pegs, codes and the palette, in three sizes.

package tui

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A size is how many lines a row of pegs takes.
type size int

const (
	small  size = 1 + iota // tiles that touch
	medium                 // tiles with a line between rows
	large                  // round pegs
)

// width is that of a peg, with the gap that follows it.
func (s size) width() int {
	if s == large {
		return 6
	}
	return 4
}

// labelLine is the line of a row on which its letters are.
func (s size) labelLine() int {
	if s == large {
		return 1
	}
	return 0
}

// A peg is anything that takes a peg's place.
type peg struct {
	label      string      // three cells
	body, text color.Color // a nil body is no shape, and leaves the label alone on the background
	shadow     color.Color // under a medium peg; may be nil
}

func (t theme) symbolPeg(rules game.Rules, symbol byte) peg {
	if !t.Colorful() {
		return peg{label: "(" + string(symbol) + ")"}
	}
	p := peg{label: " " + string(symbol) + " "}
	p.body, p.text = t.Hue(rules, symbol)
	p.shadow = p.body
	if t.Profile == colorprofile.TrueColor {
		p.shadow = lipgloss.Darken(p.body, 0.35)
	}
	return p
}

// dimmedPeg is a symbol without its colour.
func (t theme) dimmedPeg(symbol byte) peg {
	return peg{label: " " + string(symbol) + " ", body: t.holeColor, text: t.mutedColor, shadow: t.holeColor}
}

// fadedPeg is a symbol that is of no interest for now. It keeps a trace of its colour where the terminal can show that.
func (t theme) fadedPeg(rules game.Rules, symbol byte) peg {
	p := t.dimmedPeg(symbol)
	if t.Profile == colorprofile.TrueColor {
		p.body = lipgloss.Darken(t.symbolPeg(rules, symbol).body, 0.65)
		p.shadow = p.body
	}
	return p
}

func (t theme) crossedPeg(symbol byte) peg { return t.dimmedPeg(symbol).between("-", "-") }

// between sets a peg's letter between two marks.
func (p peg) between(left, right string) peg {
	p.label = left + p.label[1:2] + right
	return p
}

// drawPeg draws a peg on a background, with the gap that follows it.
func (t theme) drawPeg(p peg, s size, background color.Color) block {
	label := p.label
	if s == large {
		label = " " + label + " "
	}
	b, space := blank(s.width(), s, background), textStyle{back: background}.write(" ")
	if p.body == nil {
		b.lines[s.labelLine()] = textStyle{fore: p.text, back: background}.write(label) + space
		return b
	}
	b.lines[s.labelLine()] = textStyle{fore: p.text, back: p.body, bold: t.filled()}.write(label) + space // bold would change one of 16 colours
	// Block glyphs rise from the foot of a cell, so one that hangs from its top is one of them in reverse.
	switch {
	case s == large:
		b.lines[0] = textStyle{fore: p.body, back: background}.write("▃▅▅▅▃") + space
		b.lines[2] = textStyle{fore: p.body, back: background, reverse: true}.write("▅▃▃▃▅") + space
	case s == medium && t.halfBlocks() && p.shadow != nil:
		b.lines[1] = textStyle{fore: p.shadow, back: background, reverse: true}.write("▆▆▆") + space
	}
	return b
}

func (t theme) drawCode(rules game.Rules, code game.Code, s size) (row block) {
	for _, symbol := range []byte(code) {
		row = beside(row, t.drawPeg(t.symbolPeg(rules, symbol), s, nil))
	}
	return row
}

// blank is a piece of a row with nothing on it.
func blank(width int, s size, background color.Color) block {
	line := textStyle{back: background}.write(strings.Repeat(" ", max(0, width)))
	b := block{lines: make([]string, s)}
	for i := range b.lines {
		b.lines[i] = line
	}
	return b
}

// label is a piece of a row with text, already painted, level with the pegs' letters.
func label(painted string, width int, s size, background color.Color) block {
	b := blank(width, s, background)
	b.lines[s.labelLine()] = painted + blank(width-ansi.StringWidth(painted), small, background).lines[0]
	return b
}

// withRim gives a block in the pegboard's colour half a line more at its top and its foot, where it can.
func (t theme) withRim(b block) block {
	if !t.halfBlocks() {
		return b
	}
	rim := func(half string) block {
		return text(textStyle{fore: t.boardColor}.write(strings.Repeat(half, b.width())))
	}
	return stack(rim("▄"), b, rim("▀"))
}

// The key pegs differ in shape, so they need no colour.
func (t theme) exactKey() string { return t.Either("●", "X") }
func (t theme) nearKey() string  { return t.Either("○", "N") }
func (t theme) noKey() string    { return t.Either("·", ".") }
