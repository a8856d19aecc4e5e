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

// A look is how things are drawn on one terminal.
//
// Whatever has a colour of ours also has a background of ours, and all other text is in the terminal's
// own colours. So it reads on light and dark alike, and the terminal need not be asked which it is.
type look struct {
	paint.Painter
	// The web board's colours. All are nil with fewer than 256, where the board is an outline.
	felt, hollow, chalk, ivory, brass, onBrass color.Color
}

func newLook(p paint.Painter) look {
	l := look{Painter: p}
	if p.Profile >= colorprofile.ANSI256 {
		l.felt, l.hollow = p.Color(23, 0x17494a), p.Color(234, 0x0a2627)
		l.chalk, l.ivory = p.Color(109, 0x86aca9), p.Color(230, 0xfdf8ea)
		l.brass, l.onBrass = p.Color(221, 0xf5bd45), p.Color(234, 0x33230a)
	}
	return l
}

// solid reports whether the board is filled in.
func (l look) solid() bool { return l.felt != nil }

// shapely reports whether shapes can be made of parts of cells.
func (l look) shapely() bool { return l.solid() && l.Unicode }

// An ink is a style of text, in which a nil colour is the terminal's own.
// A frame has hundreds of runs of text, for which a Lip Gloss style's layout is most of the cost.
type ink struct {
	fore, back    color.Color
	bold, reverse bool
}

func (i ink) write(words string) string {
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

// badge sets words on a plate of brass.
func (l look) badge(words string) string {
	switch {
	case l.solid():
		return ink{fore: l.onBrass, back: l.brass, bold: true}.write(" " + words + " ")
	case l.Colorful():
		return ink{bold: true, reverse: true}.write(" " + words + " ")
	default:
		return words
	}
}

// unbadged takes the room that [look.badge] would.
func (l look) unbadged(words string) string {
	if l.Colorful() {
		return " " + words + " "
	}
	return words
}

// heading is the first line of every screen.
func (l look) heading(title string) block {
	return text(l.badge("CODEBREAKER") + "  " + l.Bold(title))
}

// pointer marks the line that is chosen, and indents the others to match.
func (l look) pointer(chosen bool) string {
	if chosen {
		return l.Either("▸ ", "> ")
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
func (s size) face() int {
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

func (l look) symbolPeg(rules game.Rules, symbol byte) peg {
	if !l.Colorful() {
		return peg{label: "(" + string(symbol) + ")"}
	}
	p := peg{label: " " + string(symbol) + " "}
	p.body, p.mark = l.Hue(rules, symbol)
	if p.lip = p.body; l.Profile == colorprofile.TrueColor {
		p.lip = lipgloss.Darken(p.body, 0.35)
	}
	return p
}

// drawPeg draws a peg on a ground, with the gap that follows it.
func (l look) drawPeg(p peg, s size, ground color.Color) block {
	label := p.label
	if s == large {
		label = " " + label + " "
	}
	b, space := blank(s.width(), s, ground), ink{back: ground}.write(" ")
	if p.body == nil {
		b.lines[s.face()] = ink{fore: p.mark, back: ground}.write(label) + space
		return b
	}
	b.lines[s.face()] = ink{fore: p.mark, back: p.body, bold: l.solid()}.write(label) + space // bold would change one of 16 colours
	// Block glyphs rise from the foot of a cell, so one that hangs from its top is one of them in reverse.
	switch {
	case s == large:
		b.lines[0] = ink{fore: p.body, back: ground}.write("▃▅▅▅▃") + space
		b.lines[2] = ink{fore: p.body, back: ground, reverse: true}.write("▅▃▃▃▅") + space
	case s == medium && l.shapely() && p.lip != nil:
		b.lines[1] = ink{fore: p.lip, back: ground, reverse: true}.write("▆▆▆") + space
	}
	return b
}

func (l look) drawCode(rules game.Rules, code game.Code, s size, ground color.Color) (row block) {
	for _, symbol := range []byte(code) {
		row = beside(row, l.drawPeg(l.symbolPeg(rules, symbol), s, ground))
	}
	return row
}

// blank is a piece of a row with nothing on it.
func blank(width int, s size, ground color.Color) block {
	line := ink{back: ground}.write(strings.Repeat(" ", max(0, width)))
	b := block{lines: make([]string, s)}
	for i := range b.lines {
		b.lines[i] = line
	}
	return b
}

// label is a piece of a row with text, already painted, level with the pegs' letters.
func label(painted string, width int, s size, ground color.Color) block {
	b := blank(width, s, ground)
	b.lines[s.face()] = painted + blank(width-ansi.StringWidth(painted), small, ground).lines[0]
	return b
}

// palette draws the symbols in play on a tray, in as many lines as the width needs.
func (l look) palette(rules game.Rules, s size, width int, pick func(symbol string)) (tray block) {
	perLine := max(1, (width-1)/s.width())
	lines := (rules.Colors + perLine - 1) / perLine
	perLine = (rules.Colors + lines - 1) / lines
	for symbols := range slices.Chunk([]byte(rules.Symbols()), perLine) {
		line := blank(1, s, l.felt)
		for _, symbol := range symbols {
			line = beside(line, l.drawPeg(l.symbolPeg(rules, symbol), s, l.felt).onClick(func() { pick(string(symbol)) }))
		}
		tray = stack(tray, beside(line, blank((perLine-len(symbols))*s.width(), s, l.felt)))
	}
	return tray
}

// rimmed gives a block of felt half a line more at its top and its foot, where it can.
func (l look) rimmed(b block) block {
	if !l.shapely() {
		return b
	}
	rim := func(half string) block { return text(ink{fore: l.felt}.write(strings.Repeat(half, b.width()))) }
	return stack(rim("▄"), b, rim("▀"))
}

// The key pegs differ in shape, so they need no colour.
func (l look) exactKey() string { return l.Either("●", "X") }
func (l look) nearKey() string  { return l.Either("○", "N") }
func (l look) noKey() string    { return l.Either("·", ".") }

// narrowed paints for a part of the window.
func (l look) narrowed(width int) paint.Painter {
	l.Width = width
	return l.Painter
}
