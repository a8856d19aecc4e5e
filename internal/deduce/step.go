// Package deduce works out what a game's clues prove as a person would: by named
// techniques, easiest first, one idea to a step. It also makes puzzles that can be solved that way.
//
// A proof becomes an explanation in four stages:
//
//  1. Rules (colors.go, places.go, nears.go, cases.go, clash.go) each try one argument on what is known.
//  2. The reasoner plays the easiest that proves something, and supposes when none does (explain.go, suppose.go).
//  3. The chain of those moves is cut down to what its goal needs (chain.go).
//  4. Each move is played once more and written out as a [Step], whose argument package words says in a sentence.
//
// Rows and places count from 0. docs/coach.md describes the techniques.
package deduce

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Step is one deduction. Its facts follow from the rules, its rows and the facts of earlier steps.
type Step struct {
	Technique Technique
	Rows      []int  // the clues that it rests on: at most two, or three for [Suppose]
	Pegs      []Peg  // the pegs of those rows that it rests on
	Facts     []Fact // what it proves
	Known     Known  // what the steps up to and with this one have proved
	Why       any    // its argument: a type of package why, a [Supposition], or nil for [Search]
}

// A Supposition is the argument that an assumption leads to a clash.
type Supposition struct {
	Assumed Fact
	Known   Known  // with the assumption
	Steps   []Step // the last is the clash, and has no facts
}

// Known is a picture of what some steps have proved.
type Known struct {
	Possible []string // for each place, the symbols that it can still hold
	Present  string   // the pegs that are in the code but have no place yet, such as "AAC"
	AtMost   string   // the limits of colours that may have pegs yet to place: "CDD" is at most one C and two Ds
}

// NothingKnown is the picture before the first step.
func NothingKnown(rules game.Rules) Known {
	return Known{Possible: slices.Repeat([]string{rules.Symbols()}, rules.Pegs)}
}

// A Peg is one peg of one guess.
type Peg struct {
	Row   int `json:"row" example:"1"`
	Place int `json:"place" example:"2"`
}

// A Fact is about a place or about a symbol.
type Fact struct {
	Place   int    // this place holds one of Symbols
	Symbols string // in the alphabet's order

	Symbol      string // the code has from Least to Most pegs of this symbol
	Least, Most int
}

// OfPlace reports whether the fact is about a place.
func (f Fact) OfPlace() bool { return f.Symbols != "" }

// Holds reports whether the fact is true of a code.
func (f Fact) Holds(code game.Code) bool {
	if f.OfPlace() {
		return strings.IndexByte(f.Symbols, code[f.Place]) >= 0
	}
	copies := strings.Count(string(code), f.Symbol)
	return f.Least <= copies && copies <= f.Most
}

// Clash reports whether the step proves nothing but that an assumption was wrong.
func (s Step) Clash() bool { return len(s.Facts) == 0 }

// Inner gives the steps inside a supposition, and none for any other step.
func (s Step) Inner() []Step {
	supposition, _ := s.Why.(Supposition)
	return supposition.Steps
}

// A Puzzle is clues that leave exactly one code, which is none of their guesses. No clue can be spared.
type Puzzle struct {
	Rules  game.Rules
	Level  int
	Clues  []game.Clue
	Secret game.Code
	Steps  []Step // the worked solution, which has no [Search] step
}

// The levels of a puzzle.
const (
	MinLevel = 1
	MaxLevel = 5
)
