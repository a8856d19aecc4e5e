package play

import "codebreaker.example/codebreaker.git/internal/coach"

// A Review is the coach's review of a finished game, with its sentences.
type Review struct {
	coach.Review
	Lesson   string // the one thing to learn from the game; may be empty
	Solution []Step // of a lost game or a puzzle: how the code could be worked out, as far as the clues went
}
