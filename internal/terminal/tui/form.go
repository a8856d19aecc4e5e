// This file is a form: a list of lines, each with a value to change or a text to type.

package tui

import (
	"fmt"

	"github.com/charmbracelet/x/ansi"
)

// A setting is a line of a form.
type setting struct {
	name, value, about string
	change             func(by int)
	field              *textField // in place of change; value then stands for an empty text
}

// formKeys choose a setting and change it.
func (l *list) formKeys(t theme, settings []setting) []key {
	keys, chosen := t.scrollKeys("choose", func(by int) { l.move(by, len(settings)) }), settings[l.chosen]
	if chosen.field != nil {
		return append(keys, chosen.field.keys()...)
	}
	return append(keys,
		key{names: "right space +", label: t.Either("←→", "Left/Right"), does: "change", do: func() { chosen.change(1) }},
		key{names: "left -", do: func() { chosen.change(-1) }})
}

func (l *list) drawForm(t theme, settings []setting, width, height int) block {
	const valueWidth = 7 // of the longest name of a preset
	nameWidth := 0
	for _, s := range settings {
		nameWidth = max(nameWidth, len(s.name)+1)
	}
	return l.draw(t, len(settings), height, func(i int) block {
		s, name, paint := settings[i], padded(settings[i].name, nameWidth), t.unbadged
		if i == l.chosen {
			name, paint = t.Bold(name), t.badge
		}
		if s.field != nil {
			return beside(text(name+" "), s.field.draw(t, width-nameWidth-3, s.value, i == l.chosen))
		}
		arrow := func(glyph, ascii string, by int) block {
			return text(t.Faint(t.Either(glyph, ascii))).onClick(func() {
				l.chosen = i
				s.change(by)
			})
		}
		value := padded(fmt.Sprintf("%*s", (valueWidth+len(s.value))/2, s.value), valueWidth)
		value = ansi.Truncate(value, width-nameWidth-len(">  <    >"), t.Either("…", "..."))
		line := beside(text(name), arrow(" ◂ ", " < ", -1), text(paint(value)), arrow(" ▸  ", " >  ", 1))
		if about := beside(line, text(t.Faint(s.about))); about.width()+2 <= width {
			return about
		}
		return line
	}, func() {})
}
