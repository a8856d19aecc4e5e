// This file lays text out in rectangles that can be stacked, set side by side and clicked.

package tui

import (
	"image"
	"slices"
	"sort"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// A block is some lines of a screen, with the places in them that answer a click. The zero block takes no room.
type block struct {
	lines      []string
	clickAreas []clickArea
}

type clickArea struct {
	area  image.Rectangle
	click func()
	right bool // it answers the right button, and not the left
}

// text makes a block of lines, each of which closes its own styles.
func text(lines string) block {
	return block{lines: strings.Split(strings.TrimSuffix(lines, "\n"), "\n")}
}

// wrap breaks plain words into lines, and paints each. No words take no room.
func wrap(words string, width int, paint func(string) string) block {
	if words == "" {
		return block{}
	}
	b := text(lipgloss.Wrap(words, max(1, width), ""))
	for i, line := range b.lines {
		b.lines[i] = paint(line)
	}
	return b
}

// balance is [wrap] with the lines as even as they can be, so that no word is left by itself.
func balance(words string, width int, paint func(string) string) block {
	lines := wrap(words, width, plain).height()
	narrowest := sort.Search(width, func(w int) bool { return wrap(words, w, plain).height() <= lines })
	return wrap(words, narrowest, paint)
}

func plain(words string) string { return words }

// gap is one line of spaces.
func gap(width int) block { return text(strings.Repeat(" ", max(0, width))) }

func (b block) height() int { return len(b.lines) }

func (b block) width() (width int) {
	for _, line := range b.lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}

// onClick makes a click anywhere in a block do something, where no part of it has an answer of its own.
func (b block) onClick(click func()) block {
	if click != nil {
		b.clickAreas = append(slices.Clip(b.clickAreas), clickArea{area: b.bounds(), click: click})
	}
	return b
}

// onRightClick is [block.onClick] for the right button.
func (b block) onRightClick(click func()) block {
	b.clickAreas = append(slices.Clip(b.clickAreas), clickArea{area: b.bounds(), click: click, right: true})
	return b
}

func (b block) bounds() image.Rectangle { return image.Rect(0, 0, b.width(), b.height()) }

func (b block) click(at image.Point, right bool) {
	if i := slices.IndexFunc(b.clickAreas, func(c clickArea) bool { return at.In(c.area) && c.right == right }); i >= 0 {
		b.clickAreas[i].click()
	}
}

func (b block) clickAreasAt(x, y int) []clickArea {
	clickAreas := slices.Clone(b.clickAreas)
	for i := range clickAreas {
		clickAreas[i].area = clickAreas[i].area.Add(image.Pt(x, y))
	}
	return clickAreas
}

// stack sets blocks one under another.
func stack(blocks ...block) (all block) {
	for _, b := range blocks {
		all.clickAreas = append(all.clickAreas, b.clickAreasAt(0, all.height())...)
		all.lines = append(all.lines, b.lines...)
	}
	return all
}

// spaced is [stack] with an empty line between each block and the next.
func spaced(blocks ...block) (all block) {
	for _, b := range blocks {
		if all.height() > 0 && b.height() > 0 {
			all = stack(all, gap(0))
		}
		all = stack(all, b)
	}
	return all
}

// beside sets blocks side by side, level at the top.
func beside(blocks ...block) (all block) {
	var ends []int // the width of each line so far
	x := 0
	for _, b := range blocks {
		all.clickAreas = append(all.clickAreas, b.clickAreasAt(x, 0)...)
		next := x
		for y, line := range b.lines {
			if y == all.height() {
				all.lines, ends = append(all.lines, ""), append(ends, 0)
			}
			all.lines[y] += strings.Repeat(" ", x-ends[y]) + line
			ends[y] = x + ansi.StringWidth(line)
			next = max(next, ends[y])
		}
		x = next
	}
	return all
}

func padded(line string, width int) string {
	return line + strings.Repeat(" ", max(0, width-ansi.StringWidth(line)))
}

// cut gives exactly so many lines of a block, from one of them on. Lines outside the block are empty.
func (b block) cut(from, height int) block {
	part := block{lines: make([]string, max(0, height))}
	for y := range part.lines {
		if from+y >= 0 && from+y < b.height() {
			part.lines[y] = b.lines[from+y]
		}
	}
	for _, s := range b.clickAreasAt(0, -from) {
		s.area.Min.Y, s.area.Max.Y = max(s.area.Min.Y, 0), min(s.area.Max.Y, height)
		part.clickAreas = append(part.clickAreas, s)
	}
	return part
}

// within crops a block's lines to a width.
func (b block) within(width int) block {
	b.lines = slices.Clone(b.lines)
	for i, line := range b.lines {
		b.lines[i] = ansi.Truncate(line, width, "")
	}
	return b
}

// clamp keeps a number within two bounds. If they cross, the lower one wins.
func clamp(n, low, high int) int { return max(low, min(n, high)) }

// cycle wraps an index that has run off either end of a list.
func cycle(index, length int) int { return (index + length) % length }
