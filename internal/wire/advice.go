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
	Hints      []Hint      `json:"hints,omitempty" nullable:"false" doc:"The same as steps, with each one's reasoning apart"`
	Reasoning  []Step      `json:"reasoning" required:"false" nullable:"false" doc:"The steps that lead to the fact which the hint tells"`
}

// A Hint is what one press of Hint tells.
type Hint struct {
	Text      string `json:"text" example:"Place 2 is B."`
	Reasoning []Step `json:"reasoning,omitempty" nullable:"false" doc:"Why it is so"`
}

// NewAdvice puts advice on the wire.
func NewAdvice(a play.Advice) Advice {
	return Advice{
		Candidates: a.Candidates, Codes: a.Few, Possible: a.Possible, Next: a.Next,
		Expected: a.Expected, Chance: a.Chance, Proven: a.Proven,
		Steps: each(a.Hints, play.Hint.String), Reasoning: NewSteps(a.Reasoning),
		Hints: each(a.Hints, func(h play.Hint) Hint { return Hint{h.Text.String(), NewSteps(h.Reasoning)} }),
	}
}

// Parse takes advice off the wire. The first release's servers send steps and no hints.
func (a Advice) Parse() play.Advice {
	hints := each(a.Hints, func(h Hint) play.Hint { return play.Hint{Text: game.Text(h.Text), Reasoning: parseSteps(h.Reasoning)} })
	if len(hints) == 0 {
		hints = each(a.Steps, func(text string) play.Hint { return play.Hint{Text: game.Text(text)} })
	}
	return play.Advice{
		Advice: coach.Advice{
			Candidates: a.Candidates, Few: a.Codes, Possible: a.Possible, Next: a.Next,
			Expected: a.Expected, Chance: a.Chance, Proven: a.Proven,
		},
		Hints: hints, Reasoning: parseSteps(a.Reasoning),
	}
}
