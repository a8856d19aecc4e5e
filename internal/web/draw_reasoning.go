package web

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A step is as much of some reasoning as is shown at once, for the "reasoning" template.
type step struct {
	Sentence  sentence
	Technique string // empty where it is no deduction
	Pretend   bool
	Cited     []row    // a copy of the rows that it rests on, with the pegs that it rests on lit
	Known     *picture // nil where it is no deduction

	Label string // "2 of 5"
	Back  bool   // there is a step before it
	Next  string // what the button to the step after it says, if there is one
	Shown bool   // it is the one on show at first

	Guess    game.Code // the guess that it suggests, if any
	NextHint int       // the number of the hint to ask for after it, if any
}

// drawReasoning prepares steps about a game's clues, to be read from the first.
func drawReasoning(state game.State, steps []play.Step) []step {
	drawn := newStepDrawer(state).draw(steps)
	for i := range drawn {
		drawn[i].Label = words.StepLabel(i+1, len(drawn))
	}
	return linkSteps(drawn, 0)
}

// linkSteps gives steps the buttons that lead between them, and picks the one on show.
func linkSteps(steps []step, shown int) []step {
	for i := range steps {
		steps[i].Back, steps[i].Shown = i > 0, i == shown
		if i+1 < len(steps) && steps[i].Next == "" {
			steps[i].Next = "Next"
		}
	}
	return steps
}

// A stepDrawer draws the steps of one chain of reasoning in order, so that each picture shows what has changed.
type stepDrawer struct {
	state  game.State
	proven []string // what each place could hold after the latest part that was not pretend
}

func newStepDrawer(state game.State) *stepDrawer {
	return &stepDrawer{state, deduce.NothingKnown(state.Rules).Possible}
}

func (d *stepDrawer) draw(steps []play.Step) (drawn []step) {
	for _, s := range steps {
		before := d.proven
		for _, part := range s.Parts {
			if !part.Pretend {
				before, d.proven = d.proven, part.Known.Possible
			}
			drawn = append(drawn, step{
				Sentence: drawSentence(d.state.Rules, part.Text), Technique: s.Technique, Pretend: part.Pretend,
				Cited: d.cite(part.Rows, part.Pegs), Known: drawPicture(d.state.Rules, before, part.Known),
			})
			before = part.Known.Possible
		}
	}
	return drawn
}

func (d *stepDrawer) cite(rows []int, pegs []deduce.Peg) (cited []row) {
	all := drawRows(d.state.Rules, d.state.Clues)
	for _, p := range pegs {
		all[p.Row].Pegs[p.Place].Lit = true
	}
	for _, r := range slices.Sorted(slices.Values(rows)) {
		cited = append(cited, all[r])
	}
	return cited
}

// A picture is what is known of the code.
type picture struct {
	Places  []placePicture
	Present code // in the code, with no place yet
	Limits  []limit

	Editable bool // it is the player's notes
}

// A limit is the most pegs of one symbol that the code can have.
type limit struct {
	Peg  peg
	Most int
}

// A placePicture is the symbols that one place can still hold.
type placePicture struct {
	Number   int
	Possible code
	Options  []option // every symbol, so that each keeps its spot from step to step
	Changed  bool     // by this step
}

type option struct {
	Peg           peg
	Now, Formerly bool // whether the place can hold it, and whether it could before this step
}

func drawPicture(rules game.Rules, before []string, known deduce.Known) *picture {
	p := &picture{Present: drawCode(rules, known.Present)}
	for _, peg := range slices.Compact(drawCode(rules, known.AtMost)) {
		p.Limits = append(p.Limits, limit{peg, strings.Count(known.AtMost, peg.Symbol)})
	}
	for i, possible := range known.Possible {
		place := placePicture{Number: i + 1, Possible: drawCode(rules, possible), Changed: possible != before[i]}
		for _, peg := range drawCode(rules, rules.Symbols()) {
			place.Options = append(place.Options, option{peg, strings.Contains(possible, peg.Symbol), strings.Contains(before[i], peg.Symbol)})
		}
		p.Places = append(p.Places, place)
	}
	return p
}
