// This file is a scrolling list with one line chosen.

package tui

// A list is a choice among lines.
type list struct{ chosen, first int }

func (l *list) move(by, count int) { l.chosen = clamp(l.chosen+by, 0, count-1) }

// draw shows as many of the choices as it may, with the chosen one among them. A click chooses one, and then does something.
func (l *list) draw(theme theme, count, maxLines int, choice func(i int) block, then func()) (all block) {
	l.first = clamp(clamp(l.first, l.chosen+1-maxLines, l.chosen), 0, count-maxLines)
	for i := l.first; i < min(count, l.first+maxLines); i++ {
		all = stack(all, beside(text(theme.Bold(theme.pointer(i == l.chosen))), choice(i)).onClick(func() {
			l.chosen = i
			then()
		}))
	}
	return all
}
