package wire

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Review tells skill from luck in a finished game.
type Review struct {
	Moves    []Move   `json:"moves" nullable:"false" doc:"One for each guess. A puzzle has none"`
	Given    int      `json:"given,omitempty" doc:"How many of the moves the game started with"`
	Skill    *float64 `json:"skill,omitempty" example:"94.1" doc:"The mean skill of the player's own guesses, if there are any"`
	Summary  string   `json:"summary" doc:"The game in one line"`
	Lesson   string   `json:"lesson,omitempty" doc:"The one thing to learn from the game"`
	Why      []Step   `json:"why,omitempty" nullable:"false" doc:"The reasoning behind the fact that the lesson tells"`
	Solution []Step   `json:"solution,omitempty" nullable:"false" doc:"Of a lost game or a puzzle: how the code could be worked out, as far as the clues went"`

	BreaksClues bool `json:"breaks_clues,omitempty" doc:"The player still breaks clues, so the lesson is never skipped-probe"`
	LastDrill   bool `json:"last_drill,omitempty" doc:"Of a drill: no other of its habit and board is waiting, or none at all if it has no habit"`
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
	Skill            float64       `json:"skill" required:"false" example:"94.1" doc:"From 0 to 100, which luck cannot move"`
	Habit            coach.Habit   `json:"habit,omitempty" example:"few-colours" doc:"What made it a poor guess"`
	Split            []Part        `json:"split,omitempty" nullable:"false" doc:"How the guess divides the candidates, the largest part first"`
	BestSplit        []Part        `json:"best_split,omitempty" nullable:"false" doc:"How the best guess does"`
}

// A Part is the candidates that would give a guess the same answer.
type Part struct {
	Size  int         `json:"size" example:"256"`
	Codes []game.Code `json:"codes,omitempty" nullable:"false" doc:"The candidates, when they are few"`
	Wins  bool        `json:"wins,omitempty" doc:"It is the guess itself"`
	Got   bool        `json:"got,omitempty" doc:"It is the answer that the guess really got"`
}

// NewReview puts a review on the wire.
func NewReview(r play.Review) Review {
	review := Review{
		Moves: each(r.Moves, newMove), Given: r.Given, Summary: r.Summary, Lesson: r.Lesson.String(),
		Why: NewSteps(r.Why), Solution: NewSteps(r.Solution), BreaksClues: r.BreaksClues, LastDrill: r.LastDrill,
	}
	for i, note := range r.Notes {
		review.Moves[i].Note = note.String()
	}
	if r.Graded() {
		review.Skill = new(r.Skill())
	}
	return review
}

func newMove(m coach.Move) Move {
	newPart := func(part coach.Part) Part { return Part{part.Size, part.Codes, part.Wins, part.Got} }
	return Move{
		Code: m.Guess, CandidatesBefore: m.Before, CandidatesAfter: m.After,
		Expected: m.Expected, Best: m.Best, BestExpected: m.BestExpected, Chance: m.Chance, BestChance: m.BestChance,
		Proven: m.Proven, Verdict: m.Verdict, Luck: m.Luck, Skill: m.Skill(), Habit: m.Habit,
		Split: each(m.Split, newPart), BestSplit: each(m.BestSplit, newPart),
	}
}

// Parse takes a review off the wire. A move's evidence does not travel: its note says it.
func (r Review) Parse() play.Review {
	return play.Review{
		Review:  coach.Review{Moves: each(r.Moves, Move.parse), Given: max(0, r.Given), BreaksClues: r.BreaksClues},
		Summary: r.Summary, Lesson: game.Text(r.Lesson), Notes: each(r.Moves, func(m Move) game.Text { return game.Text(m.Note) }),
		Why: parseSteps(r.Why), Solution: parseSteps(r.Solution), LastDrill: r.LastDrill,
	}
}

func (m Move) parse() coach.Move {
	parsePart := func(part Part) coach.Part {
		return coach.Part{Size: part.Size, Codes: part.Codes, Wins: part.Wins, Got: part.Got}
	}
	return coach.Move{
		Guess: m.Code, Before: m.CandidatesBefore, After: m.CandidatesAfter,
		Expected: m.Expected, Chance: m.Chance, Best: m.Best, BestExpected: m.BestExpected, BestChance: m.BestChance,
		Proven: m.Proven, Verdict: m.Verdict, Luck: m.Luck, Habit: m.Habit,
		Split: each(m.Split, parsePart), BestSplit: each(m.BestSplit, parsePart),
	}
}
