package tui

import (
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// A theme is how things are drawn on one terminal.
//
// Whatever has a colour of ours also has a background of ours, and all other text is in the terminal's
// own colours. So it reads on light and dark alike, and the terminal need not be asked which it is.
type theme struct {
	paint.Painter
	// The web board's colours. All are nil with fewer than 256, where the board is an outline.
	boardColor, holeColor, mutedColor, lightColor, accentColor, onAccentColor color.Color
}

func newTheme(p paint.Painter) theme {
	t := theme{Painter: p}
	if p.Profile >= colorprofile.ANSI256 {
		t.boardColor, t.holeColor = p.Color(23, 0x17494a), p.Color(234, 0x0a2627)
		t.mutedColor, t.lightColor = p.Color(109, 0x86aca9), p.Color(230, 0xfdf8ea)
		t.accentColor, t.onAccentColor = p.Color(221, 0xf5bd45), p.Color(234, 0x33230a)
	}
	return t
}

// filled reports whether the board is filled in.
func (t theme) filled() bool { return t.boardColor != nil }

// halfBlocks reports whether shapes can be made of parts of cells.
func (t theme) halfBlocks() bool { return t.filled() && t.Unicode }

// An textStyle is a style of text, in which a nil colour is the terminal's own.
// A frame has hundreds of runs of text, for which a Lip Gloss style's layout is most of the cost.
type textStyle struct {
	fore, back    color.Color
	bold, reverse bool
}

func (i textStyle) write(words string) string {
	var style ansi.Style
	if i.fore != nil {
		style = style.ForegroundColor(i.fore)
	}
	if i.back != nil {
		style = style.BackgroundColor(i.back)
	}
	if i.bold {
		style = style.Bold()
	}
	if i.reverse {
		style = style.Reverse(true)
	}
	return style.Styled(words)
}

// badge sets words on a plate of accentColor.
func (t theme) badge(words string) string {
	switch {
	case t.filled():
		return textStyle{fore: t.onAccentColor, back: t.accentColor, bold: true}.write(" " + words + " ")
	case t.Colorful():
		return textStyle{bold: true, reverse: true}.write(" " + words + " ")
	default:
		return words
	}
}

// unbadged takes the room that [theme.badge] would.
func (t theme) unbadged(words string) string {
	if t.Colorful() {
		return " " + words + " "
	}
	return words
}

// heading is the first line of every screen.
func (t theme) heading(title string) block {
	return text(t.badge("CODEBREAKER") + "  " + t.Bold(title))
}

// pointer marks the line that is chosen, and indents the others to match.
func (t theme) pointer(chosen bool) string {
	if chosen {
		return t.Either("▸ ", "> ")
	}
	return "  "
}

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

// face is the line of a row on which its letters are.
func (s size) labelLine() int {
	if s == large {
		return 1
	}
	return 0
}

// A peg is anything that takes a peg's place.
type peg struct {
	label      string      // three cells
	body, mark color.Color // a nil body is no shape, and leaves the label alone on the ground
	lip        color.Color // the shadow under a medium peg; may be nil
}

func (t theme) symbolPeg(rules game.Rules, symbol byte) peg {
	if !t.Colorful() {
		return peg{label: "(" + string(symbol) + ")"}
	}
	p := peg{label: " " + string(symbol) + " "}
	p.body, p.mark = t.Hue(rules, symbol)
	if p.lip = p.body; t.Profile == colorprofile.TrueColor {
		p.lip = lipgloss.Darken(p.body, 0.35)
	}
	return p
}

// drawPeg draws a peg on a ground, with the gap that follows it.
func (t theme) drawPeg(p peg, s size, ground color.Color) block {
	label := p.label
	if s == large {
		label = " " + label + " "
	}
	b, space := blank(s.width(), s, ground), textStyle{back: ground}.write(" ")
	if p.body == nil {
		b.lines[s.labelLine()] = textStyle{fore: p.mark, back: ground}.write(label) + space
		return b
	}
	b.lines[s.labelLine()] = textStyle{fore: p.mark, back: p.body, bold: t.filled()}.write(label) + space // bold would change one of 16 colours
	// Block glyphs rise from the foot of a cell, so one that hangs from its top is one of them in reverse.
	switch {
	case s == large:
		b.lines[0] = textStyle{fore: p.body, back: ground}.write("▃▅▅▅▃") + space
		b.lines[2] = textStyle{fore: p.body, back: ground, reverse: true}.write("▅▃▃▃▅") + space
	case s == medium && t.halfBlocks() && p.lip != nil:
		b.lines[1] = textStyle{fore: p.lip, back: ground, reverse: true}.write("▆▆▆") + space
	}
	return b
}

func (t theme) drawCode(rules game.Rules, code game.Code, s size, ground color.Color) (row block) {
	for _, symbol := range []byte(code) {
		row = beside(row, t.drawPeg(t.symbolPeg(rules, symbol), s, ground))
	}
	return row
}

// blank is a piece of a row with nothing on it.
func blank(width int, s size, ground color.Color) block {
	line := textStyle{back: ground}.write(strings.Repeat(" ", max(0, width)))
	b := block{lines: make([]string, s)}
	for i := range b.lines {
		b.lines[i] = line
	}
	return b
}

// label is a piece of a row with text, already painted, level with the pegs' letters.
func label(painted string, width int, s size, ground color.Color) block {
	b := blank(width, s, ground)
	b.lines[s.labelLine()] = painted + blank(width-ansi.StringWidth(painted), small, ground).lines[0]
	return b
}

// palette draws the symbols in play on a tray, in as many lines as the width needs.
func (t theme) palette(rules game.Rules, s size, width int, pick func(symbol string)) (tray block) {
	perLine := max(1, (width-1)/s.width())
	lines := (rules.Colors + perLine - 1) / perLine
	perLine = (rules.Colors + lines - 1) / lines
	for symbols := range slices.Chunk([]byte(rules.Symbols()), perLine) {
		line := blank(1, s, t.boardColor)
		for _, symbol := range symbols {
			line = beside(line, t.drawPeg(t.symbolPeg(rules, symbol), s, t.boardColor).onClick(func() { pick(string(symbol)) }))
		}
		tray = stack(tray, beside(line, blank((perLine-len(symbols))*s.width(), s, t.boardColor)))
	}
	return tray
}

// withRim gives a block of boardColor half a line more at its top and its foot, where it can.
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

// narrowed paints for a part of the window.
func (t theme) narrowed(width int) paint.Painter {
	t.Width = width
	return t.Painter
}
