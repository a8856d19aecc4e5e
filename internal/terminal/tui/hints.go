// This file steps through the hints of a position, and through their reasons.

package tui

import (
	"context"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

const coachThinking = "The coach is thinking..."

// A hintReader is how far a player has read in the hints of a position.
type hintReader struct {
	advice lookup[play.Advice]
	pages  []hintPage // none until the advice has come
	asked  int        // for how many of them
	lit    bool       // the current step shows on the pegboard, as it does until the player types
}

// A hintPage is what one key shows: a part of a hint's reasoning, or a hint that has none.
type hintPage struct {
	play.Part
	hint, step int // from 0
}

// inParts lists the parts of some steps, since a part is what one key shows.
func inParts(steps []play.Step) (parts []play.Part) {
	for _, step := range steps {
		parts = append(parts, step.Parts...)
	}
	return parts
}

func hintPages(advice play.Advice) (pages []hintPage) {
	for i, hint := range advice.Hints {
		if len(hint.Reasoning) == 0 {
			pages = append(pages, hintPage{play.Part{Rows: hint.Rows}, i, 0})
		}
		for step, part := range inParts(hint.Reasoning) {
			pages = append(pages, hintPage{part, i, step})
		}
	}
	return pages
}

func (h *hintReader) turn(by int) { h.asked, h.lit = min(h.asked+by, len(h.pages)), true }

// read gives the pages so far, the current one last.
func (h *hintReader) read() []hintPage { return h.pages[:min(h.asked, len(h.pages))] }

// showOn marks on a pegboard what the reasons so far prove, and what the current one rests on.
func (h *hintReader) showOn(p *pegboard) {
	for _, page := range h.read() {
		p.proved = append(p.proved, page.Part)
		if h.lit {
			p.lit = page.Part
		}
	}
}

// sections are the hints so far. The older ones give way to the latest.
func (h *hintReader) sections(t theme, width int) (sections []section) {
	if len(h.pages) == 0 {
		if waiting := h.advice.placeholder(t, coachThinking, width); waiting.height() > 0 {
			return []section{{waiting, vital}}
		}
		return nil
	}
	hints, current := h.advice.value.Hints, h.pages[h.asked-1]
	for i, hint := range hints[:current.hint+1] {
		label, sentences := words.HintLabel(i+1, len(hints)), report.HintText(hint)
		if i < current.hint {
			sections = append(sections, section{wrap(label+": "+sentences, width, t.Faint), useful})
			continue
		}
		sections = append(sections, section{t.labelled(label, sentences, width), vital})
		if report.ReasonsFollow(hint) {
			sections = append(sections, t.stepSections(inParts(hint.Reasoning), current.step, width)...)
		} else if len(hint.Reasoning) > 0 {
			sections = append(sections, t.picture(hint.Reasoning[0].Known(), width))
		}
	}
	return sections
}

// stepSections are reasoning from [inParts] up to its current step. The older steps give way to that one.
func (t theme) stepSections(steps []play.Part, current, width int) (sections []section) {
	for _, step := range steps[:current] {
		sections = append(sections, section{wrap(step.Text.String(), width, t.Faint), useful})
	}
	if current == len(steps) {
		return sections
	}
	step, label := steps[current], words.StepLabel(current+1, len(steps))
	if step.Pretend {
		label += " (pretend)"
	}
	return append(sections, section{t.labelled(label, step.Text.String(), width), vital}, t.picture(step.Known, width))
}

// picture shows what each place can hold.
func (t theme) picture(known deduce.Known, width int) section {
	return section{wrap(words.Picture(known), width, t.Bold), vital}
}

// labelled wraps a paragraph after a label that stands out.
func (t theme) labelled(label, sentences string, width int) block {
	b := wrap(label+": "+sentences, width, plain)
	b.lines[0] = strings.Replace(b.lines[0], label+":", t.Good(label+":"), 1)
	return b
}

// hintKeys step through the hints, and after the last put the coach's guess in the row.
func (b *gameScreen) hintKeys() []key {
	h := &b.hints
	forward := key{names: "? >", does: "hint", do: b.hint}
	switch guess := string(h.advice.value.Next); {
	case words.NoHints(b.game) != "":
		return []key{{names: "?", do: func() {}}} // the panel already says that they are off
	case len(h.pages) == 0:
	case h.asked == len(h.pages):
		forward.does, forward.do = "use "+guess, func() { b.write(guess) }
	case h.pages[h.asked].step > 0:
		forward.does = "next step"
	default:
		forward.does = "next hint"
	}
	if len(h.read()) <= 1 {
		return []key{forward}
	}
	return []key{forward, {names: "<", does: "back", do: func() { h.turn(-1) }}}
}

// hint gives away a little more each time that it is asked for in a position.
func (b *gameScreen) hint() {
	h, player, id := &b.hints, b.m.Player, b.game.ID
	switch {
	case h.advice.ready:
		b.scrolled = 0
		h.turn(1)
	case h.advice.waiting():
		h.asked++
	default:
		h.asked = 1
		h.advice.start(b.m, func(ctx context.Context) (play.Advice, error) { return player.Hint(ctx, id) }, func() {
			b.game.Hinted, h.pages = true, hintPages(h.advice.value)
			h.turn(0)
		})
	}
}
