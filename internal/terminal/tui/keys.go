// This file names key presses, and draws the line of keys at the foot of every screen.

package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/words"
)

// A key is something that a screen can do, and how to ask for it.
type key struct {
	names string // as [describeInput] gives them, with spaces between
	does  string // for the line of keys; empty to be left out of it
	label string // there, where it is not the first of the names
	do    func()
}

func (k key) is(name string) bool { return slices.Contains(strings.Fields(k.names), name) }

// describeInput gives the name of an input, if it is a key or the wheel, and the text that it types or pastes, if any.
func describeInput(input tea.Msg) (name, typed string) {
	switch input := input.(type) {
	case tea.KeyPressMsg:
		name = strings.ToLower(input.String())
		if name == "ctrl+j" { // an Enter typed before the screen opened
			name = "enter"
		}
		return name, input.Text
	case tea.PasteMsg:
		return "", input.Content
	case tea.MouseWheelMsg:
		return input.Mouse().String(), ""
	default:
		return "", ""
	}
}

// keyLine lists keys, each of which can be clicked. Where there is no room for all, the last two stay.
func (t theme) keyLine(keys []key, width int) block {
	keys = slices.DeleteFunc(slices.Clone(keys), func(k key) bool { return k.does == "" })
	for {
		var line block
		for i, k := range keys {
			first, _, _ := strings.Cut(k.names, " ")
			line = beside(line, gap(min(i, 1)*3), text(t.Bold(cmp.Or(k.label, words.Capital(first)))+" "+t.Faint(k.does)).onClick(k.do))
		}
		if line.width() <= width || len(keys) <= 2 {
			return line
		}
		keys = slices.Delete(keys, len(keys)-3, len(keys)-2)
	}
}

// scrollKeys move through lines or choices, by one and by a page.
func (t theme) scrollKeys(does string, move func(by int)) []key {
	const page, all = 10, 1 << 20
	return []key{
		{names: "down wheeldown", label: t.Either("↑↓", "Up/Down"), does: does, do: func() { move(1) }},
		{names: "up wheelup", do: func() { move(-1) }},
		{names: "pgdown", do: func() { move(page) }},
		{names: "pgup", do: func() { move(-page) }},
		{names: "end", do: func() { move(all) }},
		{names: "home", do: func() { move(-all) }},
	}
}
