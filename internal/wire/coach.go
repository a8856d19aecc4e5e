package wire

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Advice is what the coach knows about a position.
type Advice struct {
	Candidates int         `json:"candidates" example:"256" doc:"The codes that fit every clue"`
	Codes      []game.Code `json:"codes,omitempty" nullable:"false" doc:"Those codes, when they are few"`
	Possible   []string    `json:"possible" nullable:"false" example:"[\"ACDEF\",\"ACDEF\",\"BCDEF\",\"BCDEF\"]" doc:"The symbols still possible in each place"`
	Next       game.Code   `json:"next" example:"ACDD" doc:"The best guess"`
	Expected   float64     `json:"expected" example:"3.7" doc:"The mean number of guesses still needed, this one included"`
	Chance     float64     `json:"chance,omitempty" example:"1" doc:"The share of the candidates that can be found within the lives left"`
	Proven     bool        `json:"proven" example:"true" doc:"The figures are exact under perfect play, and not estimates"`
	Steps      []string    `json:"steps,omitempty" nullable:"false" doc:"The hint in words, each giving away more than the last"`
}

// NewAdvice puts advice on the wire.
func NewAdvice(a play.Advice) Advice {
	return Advice{a.Candidates, a.Few, a.Possible, a.Next, a.Expected, a.Chance, a.Proven, each(a.Hints, func(h play.Hint) string { return h.Text })}
}

// A Review tells skill from luck in a finished game.
type Review struct {
	Moves   []Move `json:"moves" nullable:"false"`
	Summary string `json:"summary" doc:"The game in one line"`
}

// A Move is one guess, judged.
type Move struct {
	Code             game.Code     `json:"code" example:"AABB"`
	CandidatesBefore int           `json:"candidates_before" example:"1296"`
	CandidatesAfter  int           `json:"candidates_after" example:"256"`
	Expected         float64       `json:"expected" example:"4.4" doc:"The mean number of guesses to finish by way of this one"`
	Best             game.Code     `json:"best" example:"AABC" doc:"The guess itself, where it ties with the best"`
	BestExpected     float64       `json:"best_expected" example:"4.34"`
	Chance           float64       `json:"chance" example:"1" doc:"The share of the candidates that can be found in time by way of this guess"`
	BestChance       float64       `json:"best_chance" example:"1"`
	Proven           bool          `json:"proven" example:"true"`
	Verdict          coach.Verdict `json:"verdict" enum:"best,good,inaccuracy,mistake,blunder" example:"good"`
	Luck             float64       `json:"luck" example:"-0.3" doc:"The guesses that the answer saved, or cost where negative"`
	Note             string        `json:"note,omitempty" doc:"What there is to learn from it"`
}

// NewReview puts a review on the wire.
func NewReview(r play.Review) Review {
	return Review{Summary: r.Summary, Moves: each(r.Moves, func(m coach.Move) Move {
		return Move{
			Code: m.Guess, CandidatesBefore: m.Before, CandidatesAfter: m.After,
			Expected: m.Expected, Best: m.Best, BestExpected: m.BestExpected, Chance: m.Chance, BestChance: m.BestChance,
			Proven: m.Proven, Verdict: m.Verdict, Luck: m.Luck, Note: m.Note,
		}
	})}
}
