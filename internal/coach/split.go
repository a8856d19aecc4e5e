package coach

import (
	"cmp"
	"maps"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// MaxListed is the most candidates that the coach lists one by one.
const MaxListed = 12

// A Split is how a guess divides the candidates: one part for each answer that it can get, the largest first.
type Split []Part

// A Part is the candidates that would give a guess the same answer.
type Part struct {
	Answer game.Feedback `json:"-"`
	Size   int           `json:"size" example:"256"`
	Codes  []game.Code   `json:"codes,omitempty" doc:"The candidates, when they are few"` // at most [MaxListed] in the whole split
	Wins   bool          `json:"wins,omitempty" doc:"It is the guess itself"`
	Got    bool          `json:"got,omitempty" doc:"It is the answer that the guess really got"`
}

// Largest is the most candidates that an answer leaves.
func (s Split) Largest() int {
	if len(s) == 0 {
		return 0
	}
	return s[0].Size
}

// MayWin reports whether the guess is one of the candidates.
func (s Split) MayWin() bool {
	return slices.ContainsFunc(s, func(part Part) bool { return part.Wins })
}

// split divides a position by a guess. The answer is the one that it got, or nil if it was not played.
func split(rules game.Rules, p solver.Position, guess game.Code, got *game.Feedback) Split {
	sizes := p.Split(guess)
	answers := slices.SortedFunc(maps.Keys(sizes), func(a, b game.Feedback) int {
		return cmp.Or(sizes[b]-sizes[a], a.Exact-b.Exact, a.Near-b.Near, cmp.Compare(a.Places, b.Places))
	})
	parts := make(Split, len(answers))
	for i, answer := range answers {
		parts[i] = Part{Answer: answer, Size: sizes[answer], Wins: answer.Exact == rules.Pegs, Got: got != nil && *got == answer}
		if p.Count() <= MaxListed {
			parts[i].Codes = p.After(game.Clue{Guess: guess, Feedback: answer}).Codes()
		}
	}
	return parts
}
