package wire

import (
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Step is one idea of a chain of reasoning. Its facts follow from the rules, its clues and the facts of earlier steps.
type Step struct {
	Technique string `json:"technique" example:"no-exact" doc:"A short name. search means that there is no reason but that every other code fails"`
	Clues     []int  `json:"clues" nullable:"false" example:"[1]" doc:"The rows that it rests on, from 1"`
	Pegs      []Peg  `json:"pegs,omitempty" nullable:"false" doc:"The pegs of those rows that it rests on"`
	Facts     []Fact `json:"facts" nullable:"false" doc:"What it proves"`
	Text      string `json:"text" doc:"The reason, in words"`

	Parts    []string `json:"parts,omitempty" nullable:"false" doc:"A long step in pieces, to be shown one at a time. Joined by spaces they are its text"`
	Possible []string `json:"possible,omitempty" nullable:"false" doc:"The symbols that each place can hold, by the steps so far"`
}

// A Peg is one place of one row. Both count from 1.
type Peg struct {
	Row   int `json:"row" example:"1"`
	Place int `json:"place" example:"2"`
}

// A Fact is about a place, or else about a symbol.
type Fact struct {
	Place   int    `json:"place,omitempty" example:"2" doc:"This place, from 1, holds one of symbols"`
	Symbols string `json:"symbols,omitempty" example:"BC"`
	Symbol  string `json:"symbol,omitempty" doc:"The code has from least to most of this symbol"`
	Least   *int   `json:"least,omitempty"`
	Most    *int   `json:"most,omitempty"`
}

// NewSteps puts reasoning on the wire.
func NewSteps(steps []play.Step) []Step {
	return each(steps, func(s play.Step) Step {
		var parts []string
		if len(s.Parts) > 1 {
			parts = each(s.Parts, func(p play.Part) string { return p.Text.String() })
		}
		return Step{
			Technique: s.Technique, Text: s.Text, Parts: parts, Possible: s.Known().Possible, Facts: each(s.Facts, newFact),
			Clues: each(s.Rows, func(row int) int { return row + 1 }),
			Pegs:  each(s.Pegs, func(p deduce.Peg) Peg { return Peg{p.Row + 1, p.Place + 1} }),
		}
	})
}

func newFact(f deduce.Fact) Fact {
	if f.OfPlace() {
		return Fact{Place: f.Place + 1, Symbols: f.Symbols}
	}
	return Fact{Symbol: f.Symbol, Least: &f.Least, Most: &f.Most}
}

func parseSteps(steps []Step) []play.Step {
	return each(steps, func(s Step) play.Step {
		step := play.Step{
			Technique: s.Technique, Text: s.Text, Facts: each(s.Facts, Fact.parse),
			Rows: each(s.Clues, func(row int) int { return row - 1 }),
			Pegs: each(s.Pegs, func(p Peg) deduce.Peg { return deduce.Peg{Row: p.Row - 1, Place: p.Place - 1} }),
		}
		if len(s.Parts) == 0 {
			s.Parts = []string{s.Text}
		}
		// The wire has only the text of a part, so each rests on all that the step does, and the last proves its facts.
		step.Parts = each(s.Parts, func(text string) play.Part {
			return play.Part{Text: game.Text(text), Rows: step.Rows, Pegs: step.Pegs, Pretend: s.Technique == string(deduce.Suppose)}
		})
		last := &step.Parts[len(step.Parts)-1]
		last.Pretend, last.Facts, last.Known.Possible = false, step.Facts, s.Possible
		return step
	})
}

func (f Fact) parse() deduce.Fact {
	fact := deduce.Fact{Place: max(f.Place-1, 0), Symbols: f.Symbols, Symbol: f.Symbol}
	if f.Least != nil && f.Most != nil {
		fact.Least, fact.Most = *f.Least, *f.Most
	}
	return fact
}
