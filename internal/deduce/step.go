// Package deduce works out what a game's clues prove as a person would: by named
// techniques, easiest first, one idea to a step. It also makes puzzles that can be solved that way.
//
// It returns data, which package words turns into sentences. Rows and places count from 1
// in everything that it exports. docs/coach.md describes the techniques.
package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Step is one deduction. Its facts follow from the rules, its clues and the facts of earlier steps.
type Step struct {
	Technique Technique
	Clues     []int  // the rows that it rests on: at most two, or three for [Suppose]
	Pegs      []Peg  // the pegs of those rows that it rests on
	Facts     []Fact // what it proves
	Known     Known  // what the steps up to and with this one have proved
	Reason    Reason
}

// Known is a picture of what some steps have proved.
type Known struct {
	Possible []string // for each place, the symbols that it can still hold
	Present  string   // the pegs that are in the code but have no place yet, such as "AAC"
}

// A Peg is one peg of one guess.
type Peg struct{ Row, Place int }

// A Reason holds what a step's wording needs besides its clues and its facts.
// Most techniques weigh a number, such as a guess's exacts, against the pegs that can make it up.
type Reason struct {
	Form  Form
	Given []Fact // what was known already and is used here

	Number  int    // the number to make up, where the clues do not show it directly
	Counted string // the pegs that make it up, by symbol
	Places  []int  // the same, by place

	// Where two guesses are compared, Counted or Places is what the first can have that the
	// second has not, and these are what the second is known to have that the first has not.
	Against       string
	AgainstPlaces []int

	Shared string // the pegs that two guesses both count, where they are added
	Nears  []Fact // why the Counted pegs are near, for [NoNear] and [NearFound]

	// For [Suppose], the assumption and what follows from it.
	// The last of these steps is the contradiction, and has no facts.
	Assumed Fact
	Start   Known
	Steps   []Step
}

// A Form tells apart the ways in which one technique is used.
type Form int

// The forms.
const (
	Reached  Form = iota // what is known makes up the number already, so nothing else counts
	Needed               // the number is made up only if what can count does
	Bounded              // both at once, for [Count]
	Confined             // a colour can be only where the guess has it
	Neither              // two guesses with equal exacts differ in one place, so both are wrong there
	Overlap              // two guesses found more than the code has, so they count some pegs twice
)

// A Fact is about a place or, where Place is 0, about a symbol.
type Fact struct {
	Place   int    // this place holds one of Symbols
	Symbols string // in the alphabet's order

	Symbol      string // the code has from Least to Most pegs of this symbol
	Least, Most int
}

// Holds reports whether the fact is true of a code.
func (f Fact) Holds(code game.Code) bool {
	if f.Place > 0 {
		return strings.IndexByte(f.Symbols, code[f.Place-1]) >= 0
	}
	copies := strings.Count(string(code), f.Symbol)
	return f.Least <= copies && copies <= f.Most
}

// Contradiction reports whether the step proves nothing but that an assumption was wrong.
func (s Step) Contradiction() bool { return len(s.Facts) == 0 }

// A Tip is something worth telling a player, with the steps that lead to it.
type Tip struct {
	Facts []Fact // the last step proves them all
	Steps []Step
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
