package play

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// Advice is the coach's advice with its sentences.
type Advice struct {
	coach.Advice
	Hints []Hint `json:"hints,omitempty" doc:"The same as steps, with each one's reasoning apart"`
	// From [coach.Explain], Reasoning is the whole worked solution.
	Reasoning []Step `json:"reasoning" required:"false" doc:"The steps that lead to the fact which the hint tells"`
}

// A Hint is what one press of Hint tells. Each gives away more than the one before.
type Hint struct {
	Text      game.Text `json:"text" example:"Place 2 is B."`
	Rows      []int     `json:"-"` // the guesses that Text speaks of, from 0, where it has no reasoning
	Reasoning []Step    `json:"reasoning,omitempty" doc:"Why it is so"`
}

// String is the hint with its reasoning, as one paragraph.
func (h Hint) String() string {
	sentences := []string{h.Text.String()}
	for _, step := range h.Reasoning {
		sentences = append(sentences, step.Text)
	}
	return strings.Join(sentences, " ")
}

// A Step is one idea of a chain of reasoning.
type Step struct {
	Technique string        // a short name, which is also its anchor on the page at [LearnPath]
	Rows      []int         // the guesses that it rests on, from 0
	Pegs      []deduce.Peg  // the pegs of those guesses that it rests on
	Facts     []deduce.Fact // what it proves
	Text      string        // its parts' text, joined by spaces
	Parts     []Part        // at least one
}

// Known is what is known once the whole step has been read.
func (s Step) Known() deduce.Known {
	if len(s.Parts) == 0 {
		return deduce.Known{}
	}
	return s.Parts[len(s.Parts)-1].Known
}

// A Part is as much of a step as is shown at once.
type Part struct {
	Text    game.Text
	Rows    []int         // the guesses that this part rests on, from 0
	Pegs    []deduce.Peg  // the pegs of those guesses that it rests on
	Pretend bool          // it is inside a supposition, so Facts and Known are not true of the code
	Facts   []deduce.Fact // what it proves or supposes; none where it only leads up to the next part
	Known   deduce.Known  // what is known once it has been read
}

// A HintCursor is how far a player has read in the hints of one position. Its zero value has no advice yet.
type HintCursor struct {
	Advice Advice
	Read   int // how many hints have been told
}

// Advance tells one hint more, if there is one.
func (c HintCursor) Advance() HintCursor { return c.At(c.Read + 1) }

// At tells the first so many hints: at least one, and at most all.
func (c HintCursor) At(read int) HintCursor {
	c.Read = min(max(read, 1), len(c.Advice.Hints))
	return c
}

// Told are the hints so far.
func (c HintCursor) Told() []Hint { return c.Advice.Hints[:c.Read] }

// Latest is the hint just told, or the zero Hint before the first.
func (c HintCursor) Latest() Hint {
	if c.Read == 0 {
		return Hint{}
	}
	return c.Advice.Hints[c.Read-1]
}

// Done reports whether the last hint has been told.
func (c HintCursor) Done() bool { return c.Read > 0 && c.Read == len(c.Advice.Hints) }
