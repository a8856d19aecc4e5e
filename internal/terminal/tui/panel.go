// This file sets text beside or under a pegboard, and leaves out what does not fit.

package tui

import (
	"slices"
)

// The sizes of a panel, and of the gap before it.
const (
	gutter    = 3
	minPanel  = 28
	goodPanel = 42 // the longest question on one line
	tallPanel = 22 // lines for which a short pegboard moves up
)

// withPanel sets some text beside a pegboard, or in a narrow window under it.
func withPanel(p pegboard, heading block, panel func(width int, pegs size) []section, width, height int) block {
	p.fit(width-gutter-goodPanel, height)
	if room := width - p.width() - gutter; room >= minPanel {
		p.bringIntoView()
		// The pegboard may grow during a game, but nothing moves up for it.
		top := max(0, min(height-p.height(), height-p.top()-p.rows*max(int(p.size), int(medium)))/2)
		top = min(top, max(0, height-tallPanel)/2)
		sections := append([]section{{heading.within(room), vital}}, panel(room, p.size)...)
		return beside(p.draw(), gap(gutter), stack(gap(0), arrange(height-top-1, sections...))).cut(-top, max(height, p.height()))
	}
	const minLines = 6
	sections, needed := panel(width, small), 0
	for _, s := range sections {
		if s.priority == vital {
			needed += s.height()
		}
	}
	p.fit(0, height-1-max(minLines, needed))
	p.bringIntoView()
	return stack(heading.within(width), p.draw(), arrange(height-1-p.height(), sections...))
}

// A section is a part of a panel. Where there is no room for all, those of lowest priority go, the first of them first.
type section struct {
	block
	priority int
}

const (
	nice = iota
	useful
	wanted
	vital
)

// arrange sets sections out within a height, apart from each other if there is room.
func arrange(height int, sections ...section) block {
	for {
		blocks, lowest := make([]block, len(sections)), 0
		for i, s := range sections {
			blocks[i] = s.block
			if s.priority < sections[lowest].priority {
				lowest = i
			}
		}
		if all := spaced(blocks...); all.height() <= height {
			return all
		}
		all, priority := stack(blocks...), sections[lowest].priority
		if priority == vital || priority == wanted && all.height() <= height {
			return all.cut(0, min(height, all.height()))
		}
		sections = slices.Delete(sections, lowest, lowest+1)
	}
}
