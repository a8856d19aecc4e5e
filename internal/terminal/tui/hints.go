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

// A hintReader is how far a player has read in the hints of a position, and in the reasons of the latest.
type hintReader struct {
	advice  lookup[play.Advice]
	cursor  play.HintCursor
	step    int  // among the parts of the latest hint's reasoning, from 0
	lit     bool // the current step shows on the pegboard, as it does until the player types
	pending int  // presses of the key that came before the advice
}

// inParts lists the parts of some steps, since a part is what one key shows.
func inParts(steps []play.Step) (parts []play.Part) {
	for _, step := range steps {
		parts = append(parts, step.Parts...)
	}
	return parts
}

func (h *hintReader) reasons() []play.Part { return inParts(h.cursor.Latest().Reasoning) }

func (h *hintReader) moreSteps() bool { return h.step+1 < len(h.reasons()) }

// next goes on to the next reason, or else to the next hint.
func (h *hintReader) next() {
	h.lit = true
	switch {
	case h.moreSteps():
		h.step++
	case !h.cursor.Done():
		h.cursor, h.step = h.cursor.Advance(), 0
	}
}

func (h *hintReader) previous() {
	h.lit = true
	switch {
	case h.step > 0:
		h.step--
	case h.cursor.Read > 1:
		h.cursor = h.cursor.At(h.cursor.Read - 1)
		h.step = max(0, len(h.reasons())-1)
	}
}

// litStep is the reason to show on the pegboard, or the zero Part.
func (h *hintReader) litStep() play.Part {
	switch steps := h.reasons(); {
	case !h.lit:
		return play.Part{}
	case len(steps) == 0:
		return play.Part{Rows: h.cursor.Latest().Rows}
	default:
		return steps[h.step]
	}
}

// stepsRead are the reasons so far, the current one included.
func (h *hintReader) stepsRead() (steps []play.Part) {
	for _, hint := range h.cursor.Told() {
		steps = append(steps, inParts(hint.Reasoning)...)
	}
	if unread := len(h.reasons()) - h.step - 1; unread > 0 {
		return steps[:len(steps)-unread]
	}
	return steps
}

// sections are the hints so far. The older ones give way to the latest.
func (h *hintReader) sections(t theme, width int) (sections []section) {
	if waiting := h.advice.placeholder(t, coachThinking, width); waiting.height() > 0 {
		return []section{{waiting, vital}}
	}
	for i, hint := range h.cursor.Told() {
		label, sentences := words.HintLabel(i+1, len(h.cursor.Advice.Hints)), report.HintText(hint)
		if i < h.cursor.Read-1 {
			sections = append(sections, section{wrap(label+": "+sentences, width, t.Faint), useful})
			continue
		}
		sections = append(sections, section{t.labelled(label, sentences, width), vital})
		if report.ReasonsFollow(hint) {
			sections = append(sections, t.stepSections(h.reasons(), h.step, width)...)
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
	switch guess := string(h.cursor.Advice.Next); {
	case words.NoHints(b.game) != "":
		return []key{{names: "?", do: func() {}}} // the panel already says that they are off
	case h.moreSteps():
		forward.does = "next step"
	case h.cursor.Done():
		forward.does, forward.do = "use "+guess, func() { b.write(guess) }
	case h.cursor.Read > 0:
		forward.does = "next hint"
	}
	if h.cursor.Read <= 1 && h.step == 0 {
		return []key{forward}
	}
	return []key{forward, {names: "<", does: "back", do: h.previous}}
}

// hint gives away a little more each time that it is asked for in a position.
func (b *gameScreen) hint() {
	h, player, id := &b.hints, b.m.Player, b.game.ID
	switch {
	case h.advice.ready:
		b.scrolled = 0
		h.next()
	case h.advice.waiting():
		h.pending++
	default:
		h.pending = 1
		h.advice.start(b.m, func(ctx context.Context) (play.Advice, error) { return player.Hint(ctx, id) }, func() {
			b.game.Hinted, h.cursor.Advice = true, h.advice.value
			for range h.pending {
				h.next()
			}
		})
	}
}
