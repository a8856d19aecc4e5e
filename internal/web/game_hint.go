package web

import (
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// confirmHint is what the Hint button sends where the player must first be told what a hint costs.
const confirmHint = "confirm"

// A hintPanel is the hints that a player has read in the position on show.
type hintPanel struct {
	play.HintCursor
	Steps   []step // of all those hints, open at the latest
	Off     string // why there are no hints, if there are none
	Confirm bool   // the first hint has a cost, which the player must be told
	Warning string // that cost, once they have asked
}

// takeHint marks a game as hinted, and notes how many hints the form asks for.
func (v *visit) takeHint(g play.Game) error {
	advice, err := v.player.Hint(v.ctx, g.ID)
	if err != nil {
		return err
	}
	read, _ := strconv.Atoi(v.field("hint"))
	if _, stale := v.staleForm(g); stale {
		read = 1
	}
	return v.player.ReadHints(v.ctx, g, play.HintCursor{Advice: advice}.At(read).Read)
}

func (v *visit) hintPanel(g play.Game) (hintPanel, error) {
	switch {
	case words.NoHints(g) != "":
		return hintPanel{Off: words.NoHints(g)}, nil
	case !g.Hinted:
		panel := hintPanel{Confirm: words.HintWarning(g) != ""}
		if panel.Confirm && v.field("hint") == confirmHint {
			panel.Warning = words.HintWarning(g)
		}
		return panel, nil
	}
	help, err := v.player.Help(v.ctx, g.ID)
	if err != nil || help.HintsRead == 0 {
		return hintPanel{}, err
	}
	advice, err := v.player.Hint(v.ctx, g.ID)
	if err != nil {
		return hintPanel{}, err
	}
	cursor := play.HintCursor{Advice: advice}.At(help.HintsRead)
	return hintPanel{HintCursor: cursor, Steps: drawHints(g.State, cursor)}, nil
}

// drawHints gives the steps of the hints that have been read. A hint with one step of reasoning is that step alone.
func drawHints(state game.State, cursor play.HintCursor) []step {
	var steps []step
	var latest int
	drawer := newStepDrawer(state)
	for i, hint := range cursor.Told() {
		label := words.HintLabel(i+1, len(cursor.Advice.Hints))
		latest = len(steps)
		if len(hint.Reasoning) != 1 {
			steps = append(steps, step{Sentence: drawSentence(state.Rules, hint.Text), Cited: drawer.cite(hint.Rows, nil), Label: label})
		}
		if len(hint.Reasoning) > 1 {
			steps[latest].Next = "Why?"
		}
		reasons := drawer.draw(hint.Reasoning)
		for n, reason := range reasons {
			reason.Label = label
			if len(reasons) > 1 {
				reason.Label = words.StepLabel(n+1, len(reasons))
			}
			steps = append(steps, reason)
		}
	}
	if last := &steps[len(steps)-1]; cursor.Done() {
		last.Guess = cursor.Advice.Next
	} else {
		last.NextHint = cursor.Read + 1
	}
	return linkSteps(steps, latest)
}

// Next is what the Hint button sends.
func (p hintPanel) Next() string {
	if p.Confirm {
		return confirmHint
	}
	return strconv.Itoa(p.Read + 1)
}
