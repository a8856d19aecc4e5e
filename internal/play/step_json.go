package play

import (
	"encoding/json"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// StepJSON is a [Step] as JSON has it: rows and places count from 1, and a part is only its text.
type StepJSON struct {
	Technique string       `json:"technique" example:"no-exact" doc:"A short name. search means that there is no reason but that every other code fails"`
	Clues     []int        `json:"clues" example:"[1]" doc:"The rows that it rests on, from 1"`
	Pegs      []deduce.Peg `json:"pegs,omitempty" doc:"The pegs of those rows that it rests on"`
	Facts     []factJSON   `json:"facts" doc:"What it proves"`
	Text      string       `json:"text" doc:"The reason, in words"`

	Parts    []game.Text `json:"parts,omitempty" doc:"A long step in pieces, to be shown one at a time. Joined by spaces they are its text"`
	Possible []string    `json:"possible,omitempty" doc:"The symbols that each place can hold, by the steps so far"`
}

type factJSON struct {
	Place   int    `json:"place,omitempty" example:"2" doc:"This place, from 1, holds one of symbols"`
	Symbols string `json:"symbols,omitempty" example:"BC"`
	Symbol  string `json:"symbol,omitempty" doc:"The code has from least to most of this symbol"`
	Least   *int   `json:"least,omitempty"`
	Most    *int   `json:"most,omitempty"`
}

// MarshalJSON writes a [StepJSON].
func (s Step) MarshalJSON() ([]byte, error) {
	out := StepJSON{Technique: s.Technique, Facts: []factJSON{}, Text: s.Text, Possible: s.Known().Possible}
	out.Clues, out.Pegs = renumber(s.Rows, s.Pegs, 1)
	for _, f := range s.Facts {
		if f.OfPlace() {
			out.Facts = append(out.Facts, factJSON{Place: f.Place + 1, Symbols: f.Symbols})
		} else {
			out.Facts = append(out.Facts, factJSON{Symbol: f.Symbol, Least: &f.Least, Most: &f.Most})
		}
	}
	if len(s.Parts) > 1 {
		for _, part := range s.Parts {
			out.Parts = append(out.Parts, part.Text)
		}
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads a [StepJSON]. Each part then rests on all that the step does, and the last proves its facts.
func (s *Step) UnmarshalJSON(data []byte) error {
	var in StepJSON
	err := json.Unmarshal(data, &in)
	*s = Step{Technique: in.Technique, Text: in.Text}
	s.Rows, s.Pegs = renumber(in.Clues, in.Pegs, -1)
	for _, f := range in.Facts {
		fact := deduce.Fact{Place: max(f.Place-1, 0), Symbols: f.Symbols, Symbol: f.Symbol}
		if f.Least != nil && f.Most != nil {
			fact.Least, fact.Most = *f.Least, *f.Most
		}
		s.Facts = append(s.Facts, fact)
	}
	if len(in.Parts) == 0 {
		in.Parts = []game.Text{game.Text(in.Text)}
	}
	for _, text := range in.Parts {
		s.Parts = append(s.Parts, Part{Text: text, Rows: s.Rows, Pegs: s.Pegs, Pretend: s.Technique == string(deduce.Suppose)})
	}
	last := &s.Parts[len(s.Parts)-1]
	last.Pretend, last.Facts, last.Known.Possible = false, s.Facts, in.Possible
	return err
}

// renumber adds an offset to rows and places.
func renumber(rows []int, pegs []deduce.Peg, offset int) ([]int, []deduce.Peg) {
	newRows, newPegs := []int{}, []deduce.Peg{}
	for _, row := range rows {
		newRows = append(newRows, row+offset)
	}
	for _, peg := range pegs {
		newPegs = append(newPegs, deduce.Peg{Row: peg.Row + offset, Place: peg.Place + offset})
	}
	return newRows, newPegs
}
