package play

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A Review is the coach's review of a finished game, with its sentences. A puzzle's has no moves.
type Review struct {
	coach.Review
	Summary  string      `json:"summary" doc:"The game in one line"`
	Takeaway game.Text   `json:"lesson,omitempty" doc:"The one thing to learn from the game"`
	Why      []Step      `json:"why,omitempty" doc:"The reasoning behind the fact that the lesson tells"`
	Notes    []game.Text `json:"-"` // one for each move; most are empty
	Solution []Step      `json:"solution,omitempty" doc:"Of a lost game or a puzzle: how the code could be worked out, as far as the clues went"`

	LastDrill bool `json:"last_drill,omitempty" doc:"Of a drill: no other of its habit and board is waiting, or none at all if it has no habit"`
}
