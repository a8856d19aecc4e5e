package paint

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A hue is a peg's colour at each depth, chosen so that no two of a board's run together.
// In true colour they are those of the web's pegs.
type hue struct {
	basic   ansi.BasicColor
	indexed ansi.IndexedColor
	rgb     uint32
	dark    bool // its letter is white
}

// pegHues has the colours that [game.Rules.PegColors] names.
var pegHues = map[string]hue{
	"red":    {ansi.Red, 160, 0xdc2f2f, true},
	"orange": {ansi.Yellow, 208, 0xff8c1f, false},
	"yellow": {ansi.BrightYellow, 220, 0xffd633, false},
	"green":  {ansi.Green, 41, 0x3ec75b, false},
	"blue":   {ansi.BrightBlue, 27, 0x1770eb, true},
	"indigo": {ansi.Blue, 55, 0x4f32b8, true},
	"violet": {ansi.Magenta, 177, 0xc880f7, false},
	"ivory":  {ansi.White, 254, 0xf4eedf, false},
	"cyan":   {ansi.Cyan, 80, 0x4fdbe8, false},
	"pink":   {ansi.BrightMagenta, 211, 0xff8fb8, false},
	"slate":  {ansi.BrightBlack, 242, 0x5d6675, true},
}

// The colours of a peg's letter.
var (
	white = hue{ansi.BrightWhite, 231, 0xffffff, false}
	black = hue{ansi.Black, 16, 0x000000, true}
)

// Hue gives the colour of a symbol's peg, and that of the letter on it.
func (p Painter) Hue(rules game.Rules, symbol byte) (peg, letter color.Color) {
	h := pegHues[rules.PegColors()[max(0, strings.IndexByte(rules.Alphabet, symbol))]]
	if h.dark {
		return p.shade(h), p.shade(white)
	}
	return p.shade(h), p.shade(black)
}

func (p Painter) shade(h hue) color.Color {
	if p.Profile < colorprofile.ANSI256 {
		return h.basic
	}
	return p.Color(h.indexed, h.rgb)
}

// Color is a true colour where the output has those, and otherwise the one of 256 that stands for it.
func (p Painter) Color(indexed ansi.IndexedColor, rgb uint32) color.Color {
	if p.Profile < colorprofile.TrueColor {
		return indexed
	}
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}
}

// Code draws a code, or any run of symbols and blanks. Each peg carries its letter: in plain text, "R G _ _".
func (p Painter) Code(rules game.Rules, code game.Code) string {
	if !p.Colorful() {
		return code.Spaced()
	}
	var pegs strings.Builder
	for _, symbol := range []byte(code) {
		style := lipgloss.NewStyle()
		if symbol != game.Blank {
			peg, letter := p.Hue(rules, symbol)
			style = style.Background(peg).Foreground(letter)
		}
		pegs.WriteString(style.Render(" " + string(symbol) + " "))
	}
	return pegs.String()
}
