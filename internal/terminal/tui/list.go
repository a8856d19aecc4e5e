package tui

// A list is a choice among lines.
type list struct{ chosen, first int }

func (l *list) move(by, count int) { l.chosen = clamp(l.chosen+by, 0, count-1) }

// draw shows as many of the choices as it may, with the chosen one among them. A click chooses one, and then does something.
func (l *list) draw(theme theme, count, most int, choice func(i int) block, then func()) (all block) {
	l.first = clamp(clamp(l.first, l.chosen+1-most, l.chosen), 0, count-most)
	for i := l.first; i < min(count, l.first+most); i++ {
		all = stack(all, beside(text(theme.Bold(theme.pointer(i == l.chosen))), choice(i)).onClick(func() {
			l.chosen = i
			then()
		}))
	}
	return all
}

// sheet lays a screen out as a heading, a body and the status. The body is told how many lines it has.
func (m *model) frame(title string, width, height int, body func(height int) block) block {
	status := m.status(width)
	room := max(1, height-4-status.height())
	return stack(gap(0), m.heading(title), gap(0), body(room).cut(0, room), status).cut(0, height).within(width)
}
