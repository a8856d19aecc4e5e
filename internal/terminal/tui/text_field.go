// This file is a line of free text, such as a name.

package tui

import (
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A textField is typed at its end only.
type textField struct{ typed []rune }

// write stops a little past any limit on the text, which is then refused whole, and never cut to fit.
func (f *textField) write(entry string) {
	if len(f.typed) <= game.MaxEntry {
		f.typed = append(f.typed, []rune(entry)...)
	}
}

func (f *textField) String() string { return string(f.typed) }

func (f *textField) keys() []key {
	return []key{
		{names: "backspace ctrl+h shift+backspace", do: func() { f.typed = f.typed[:max(0, len(f.typed)-1)] }},
		{names: "ctrl+u ctrl+w", do: func() { f.typed = nil }},
	}
}

// draw shows as much of the text's end as fits, with a cursor if the field has the focus.
func (f *textField) draw(t theme, width int, placeholder string, focused bool) block {
	line := play.Printable(f.String())
	line = ansi.TruncateLeft(line, ansi.StringWidth(line)+2-width, "")
	if focused {
		line += t.Bold("_")
	}
	if len(f.typed) == 0 {
		line += t.Faint(placeholder)
	}
	return text(line)
}
