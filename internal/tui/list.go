package tui

// A list is a choice among lines.
type list struct{ chosen, first int }

func (l *list) move(by, count int) { l.chosen = clamp(l.chosen+by, 0, count-1) }

// draw shows as many lines as fit, with the chosen one among them. A click chooses a line, and then does something.
func (l *list) draw(look look, lines []block, height int, then func()) (all block) {
	l.move(0, len(lines))
	l.first = clamp(clamp(l.first, l.chosen+1-height, l.chosen), 0, len(lines)-height)
	for i := l.first; i < min(len(lines), l.first+height); i++ {
		all = stack(all, beside(text(look.Bold(look.pointer(i == l.chosen))), lines[i]).onClick(func() {
			l.chosen = i
			then()
		}))
	}
	return all
}

// sheet lays a screen out as a heading, a body and the status. The body is told how many lines it has.
func (m *model) sheet(title string, width, height int, body func(height int) block) block {
	status := m.status(width)
	room := max(1, height-4-status.height())
	return stack(gap(0), m.heading(title), gap(0), body(room).cut(0, room), status).cut(0, height).within(width)
}
