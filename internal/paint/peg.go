package paint

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A hue is a peg's colour at each depth, chosen by hand so that no two of a board's run together.
type hue struct {
	basic   ansi.BasicColor
	indexed ansi.IndexedColor
	rgb     uint32
	dark    bool // its letter is white
}

var (
	red    = hue{ansi.Red, 160, 0xd62839, true}
	orange = hue{ansi.Yellow, 208, 0xf77f00, false}
	yellow = hue{ansi.BrightYellow, 220, 0xffd60a, false}
	green  = hue{ansi.Green, 35, 0x2fb457, false}
	blue   = hue{ansi.BrightBlue, 26, 0x1d6fe0, true}
	indigo = hue{ansi.Blue, 55, 0x4b2fb0, true}
	violet = hue{ansi.Magenta, 177, 0xc77dff, false}
	teal   = hue{ansi.Cyan, 44, 0x22c7d6, false}
	pink   = hue{ansi.BrightMagenta, 212, 0xff8fc7, false}
	brown  = hue{ansi.BrightBlack, 94, 0x8a5a2b, true}
	silver = hue{ansi.White, 250, 0xb8bec9, false}

	rainbowHues = [...]hue{red, orange, yellow, green, blue, indigo, violet}
	otherHues   = [...]hue{red, blue, yellow, green, violet, orange, teal, pink, brown, silver}
)

// Hue gives the colour of a symbol's peg, and that of the letter on it.
func (p Painter) Hue(rules game.Rules, symbol byte) (peg, letter color.Color) {
	hues := otherHues[:]
	if rules.ColorNames() != nil {
		hues = rainbowHues[:]
	}
	h, pick := hues[max(0, strings.IndexByte(rules.Alphabet, symbol))], lipgloss.Complete(p.Profile)
	letter = pick(ansi.Black, ansi.IndexedColor(16), color.Black)
	if h.dark {
		letter = pick(ansi.BrightWhite, ansi.IndexedColor(231), color.White)
	}
	return pick(h.basic, h.indexed, color.RGBA{uint8(h.rgb >> 16), uint8(h.rgb >> 8), uint8(h.rgb), 0xff}), letter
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
