package web

import (
	"fmt"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// confirmHint is what the Hint button sends where the player must first be told what a hint costs.
const confirmHint = "confirm"

// A hintPanel is the hints that a player has read in the position on show.
//
// How many is kept in the page's address, so a reload keeps them and a guess, made anywhere, ends them.
type hintPanel struct {
	play.HintCursor
	Off     string // why there are no hints, if there are none
	Confirm bool   // the first hint has a cost, which the player must be told
	Warning string // that cost, once they have asked
}

// hintsPath is the address of a game in which some hints on its present position have been read.
func hintsPath(g play.Game, read int) string {
	if read == 0 {
		return gamePath(g.ID)
	}
	return fmt.Sprintf("%s?hints=%d&turn=%d", gamePath(g.ID), read, len(g.Clues)+1)
}

// takeHint marks a game as hinted, and gives the address at which the hint is shown.
func (v *visit) takeHint(g play.Game) (path string, err error) {
	if !g.Hinted {
		_, err = v.player.Hint(v.ctx, g.ID)
	}
	read, _ := strconv.Atoi(v.field("hint"))
	if _, stale := v.staleForm(g); stale {
		read = 1
	}
	if g.Over() || err != nil {
		return gamePath(g.ID), err
	}
	return hintsPath(g, max(read, 1)), nil
}

// hintPanel gives the hints that the address asks for. An address alone never makes a game hinted.
func (v *visit) hintPanel(g play.Game) (hintPanel, error) {
	if g.NoHints {
		return hintPanel{Off: words.HintsOff}, nil
	}
	panel := hintPanel{Confirm: g.Kind.HasStandings() && !g.Hinted}
	if panel.Confirm && v.field("hint") == confirmHint {
		panel.Warning = words.HintLeavesOut
	}
	read, _ := strconv.Atoi(v.field("hints"))
	if !g.Hinted || read < 1 || v.field("turn") != strconv.Itoa(len(g.Clues)+1) {
		return panel, nil
	}
	advice, err := v.player.Hint(v.ctx, g.ID)
	panel.HintCursor = play.HintCursor{Advice: advice}.At(read)
	return panel, err
}

// Next is what the Hint button sends.
func (p hintPanel) Next() string {
	if p.Confirm {
		return confirmHint
	}
	return strconv.Itoa(p.Read + 1)
}

// Label names the latest hint: "Hint 2 of 3".
func (p hintPanel) Label() string { return words.HintLabel(p.Read, len(p.Advice.Hints)) }
