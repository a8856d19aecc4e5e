package web

import (
	"cmp"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A pegboard is a game as it is drawn.
type pegboard struct {
	game.State
	Rows     []row
	Unused   []int // the numbers of the rows that are neither played nor being filled
	Code     code  // the secret, as far as it is known
	Revealed bool  // the shield is off the code
	Left     int   // on the ladder, the codes that still fit
}

// drawPegboard draws a game. With no secret, the code shows what the clues have revealed of it.
func drawPegboard(state game.State, secret game.Code) pegboard {
	b := pegboard{State: state, Rows: drawRows(state.Rules, state.Clues), Code: drawCode(state.Rules, cmp.Or(secret, state.Found())), Revealed: state.Over()}
	first := b.Turn()
	if !state.Over() {
		first++
	}
	b.Unused = numbersFrom(first, state.Rules.MaxGuesses)
	return b
}

// Turn is the number of the next guess.
func (b pegboard) Turn() int { return len(b.Rows) + 1 }

// Last is the latest row, or nil before the first guess.
func (b pegboard) Last() *row {
	if len(b.Rows) == 0 {
		return nil
	}
	return &b.Rows[len(b.Rows)-1]
}
