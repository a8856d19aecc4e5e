// This file is a scrolling page of text, and the frame that most screens share.

package tui

import (
	"fmt"
)

// A page is a screen to read, which scrolls if it is long.
type page struct {
	m     *model
	title string
	body  func(width int) block
	first int  // the first line in view
	long  bool // when last drawn, it did not fit
}

func (p *page) keys() []key {
	does := ""
	if p.long {
		does = "scroll"
	}
	return p.m.scrollKeys(does, func(by int) { p.first = max(0, p.first+by) })
}

func (p *page) draw(width, height int) block {
	return p.m.frame(p.title, width, height, func(height int) block {
		body := p.body(width)
		p.long = body.height() > height
		if p.long {
			height--
		}
		p.first = clamp(p.first, 0, body.height()-height)
		view := body.cut(p.first, height)
		if below := body.height() - p.first - height; below > 0 {
			view = stack(view, text(p.m.Faint(fmt.Sprintf("%s %d more", p.m.Either("▾", "v"), below))))
		}
		return view
	})
}

// frame lays a screen out as a heading, a body and the status. The body is told how many lines it has.
func (m *model) frame(title string, width, height int, body func(height int) block) block {
	status := m.status(width)
	room := max(1, height-4-status.height())
	return stack(gap(0), m.heading(title), gap(0), body(room).cut(0, room), status).cut(0, height).within(width)
}
