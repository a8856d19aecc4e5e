package play

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A Review is the coach's review of a finished game, with its sentences. A puzzle's has no moves.
type Review struct {
	coach.Review
	Summary  string
	Lesson   game.Text   // the one thing to learn from the game; may be empty
	Why      []Step      // the reasoning behind the fact that the lesson tells, if it tells one
	Notes    []game.Text // one for each move; most are empty
	Solution []Step      // of a lost game or a puzzle: how the code could be worked out, as far as the clues went

	LastDrill bool // of a drill: no other is waiting for [Game.Next] to serve
}
