// This file holds the colours and the text styles of one terminal.

package tui

import (
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// A theme is how things are drawn on one terminal.
//
// Whatever has a colour of ours also has a background of ours, and all other text is in the terminal's
// own colours. So it reads on light and dark alike, and the terminal need not be asked which it is.
type theme struct {
	paint.Painter
	// The web pegboard's colours. All are nil with fewer than 256, where the pegboard is an outline.
	boardColor, holeColor, mutedColor, lightColor, litColor, accentColor, onAccentColor color.Color
}

func newTheme(p paint.Painter) theme {
	t := theme{Painter: p}
	if p.Profile >= colorprofile.ANSI256 {
		t.boardColor, t.holeColor = p.Color(23, 0x17494a), p.Color(234, 0x0a2627)
		t.mutedColor, t.lightColor = p.Color(109, 0x86aca9), p.Color(230, 0xfdf8ea)
		t.litColor = p.Color(30, 0x2c7576)
		t.accentColor, t.onAccentColor = p.Color(221, 0xf5bd45), p.Color(234, 0x33230a)
	}
	return t
}

// filled reports whether the pegboard is filled in.
func (t theme) filled() bool { return t.boardColor != nil }

// halfBlocks reports whether shapes can be made of parts of cells.
func (t theme) halfBlocks() bool { return t.filled() && t.Unicode }

// A textStyle is a style of text, in which a nil colour is the terminal's own.
// A frame has hundreds of runs of text, for which a Lip Gloss style's layout is most of the cost.
type textStyle struct {
	fore, back    color.Color
	bold, reverse bool
}

func (s textStyle) write(words string) string {
	var style ansi.Style
	if s.fore != nil {
		style = style.ForegroundColor(s.fore)
	}
	if s.back != nil {
		style = style.BackgroundColor(s.back)
	}
	if s.bold {
		style = style.Bold()
	}
	if s.reverse {
		style = style.Reverse(true)
	}
	return style.Styled(words)
}

// badge sets words on the accent colour.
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

// narrowed paints for a part of the window.
func (t theme) narrowed(width int) paint.Painter {
	t.Width = width
	return t.Painter
}
