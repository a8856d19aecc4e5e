package deduce

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"codebreaker.example/codebreaker.git/internal/deduce/why"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

const (
	// maxAttempts is far past need: a level in levelTable comes up about once in 2,000 attempts, or more often.
	maxAttempts = 50_000
	// maxPassedOver is how many puzzles of the right level are passed over in search of one that suits better.
	maxPassedOver = 30
	// maxChoosingWork ends that search sooner on a large board. An attempt counts as the board's codes, which it goes through.
	maxChoosingWork = 500_000
	// maxRetries is how often a clue that does not suit the level is drawn again.
	maxRetries = 3
	// maxClues is how many clues fit a phone beside the notes. Only a board larger than classic may have more.
	maxClues = 8
)

// NewPuzzle makes a puzzle of some level, if possible one that needs one of the preferred techniques.
// A level that is not among the board's [Levels] gets a [game.InvalidRules] refusal.
func NewPuzzle(ctx context.Context, rules game.Rules, level int, random *rand.Rand, prefer ...Technique) (Puzzle, error) {
	if err := CheckLevel(rules, level); err != nil {
		return Puzzle{}, err
	}
	start, err := solver.Start(rules)
	if err != nil {
		return Puzzle{}, err
	}
	prefer = slices.DeleteFunc(slices.Clone(prefer), func(t Technique) bool { return t.Level() > level })
	preferred := func(step Step) bool { return slices.Contains(prefer, step.Technique) }
	var passedOver []Puzzle
	for attempts := range maxAttempts {
		if len(passedOver) == maxPassedOver || len(passedOver) > 0 && attempts*rules.Codes() > maxChoosingWork {
			return passedOver[0], nil
		}
		puzzle, err := attempt(ctx, rules, start, level, random)
		if err != nil {
			return Puzzle{}, err
		}
		if puzzle.Level != level {
			continue
		}
		practises := len(prefer) == 0 || slices.ContainsFunc(puzzle.Steps, preferred)
		if practises && (level > MinLevel || puzzle.suitsAChild()) {
			return puzzle, nil
		}
		passedOver = append(passedOver, puzzle)
	}
	return Puzzle{}, fmt.Errorf("no puzzle of level %d came up in %d attempts", level, maxAttempts)
}

// suitsAChild reports whether the solution starts from a clue that can be read straight off,
// and counts a colour only in a guess of that colour alone.
func (p *Puzzle) suitsAChild() bool {
	for i, step := range p.Steps {
		switch {
		case step.Technique == Count:
			if step.Why != (why.OneColor{}) {
				return false
			}
		case i == 0 && step.Technique != NoMatch && step.Technique != Shown:
			return false
		}
	}
	return true
}

// CheckLevel refuses a level that a board cannot give, naming those that it can.
func CheckLevel(rules game.Rules, level int) error {
	levels := Levels(rules)
	var names []string
	for _, level := range levels {
		names = append(names, strconv.Itoa(level))
	}
	switch largest := game.Super(); {
	case slices.Contains(levels, level):
		return nil
	case rules.Codes() > largest.Codes():
		return game.InvalidRules.Because("This board has too many codes for puzzles. The largest that has them is super, with %d pegs in %d colours.",
			largest.Pegs, largest.Colors)
	case len(levels) == 0:
		return game.InvalidRules.Because("This board gives no puzzles. Try one with more pegs or colours.")
	case len(levels) == 1:
		return game.InvalidRules.Because("This board has no puzzles of level %d. It has only level %d.", level, levels[0])
	default:
		return game.InvalidRules.Because("This board has no puzzles of level %d. It has levels %s.", level, english.WordSeries(names, "and"))
	}
}

// attempt draws one puzzle with a level in mind. Its Level is 0 if it proves to be far from that.
func attempt(ctx context.Context, rules game.Rules, start solver.Position, level int, random *rand.Rand) (Puzzle, error) {
	puzzle := Puzzle{Rules: rules, Secret: rules.CodeAt(random.IntN(rules.Codes()))}
	puzzle.Clues = dropSpare(start, puzzle.drawClues(start, level, random))
	if len(puzzle.Clues) > maxClues && rules.Pegs <= game.Classic().Pegs && rules.Colors <= game.Classic().Colors {
		return puzzle, nil
	}
	r, err := newReasoner(ctx, rules, puzzle.Clues)
	if err != nil {
		return Puzzle{}, err
	}
	k, goal := r.blank(), r.knowing(r.placeFacts()...)
	if _, direct := k.advance(r.moves, &goal); direct == (level >= Suppose.Level()) {
		return puzzle, solver.Checkpoint(ctx)
	}
	puzzle.Steps, err = r.prove(r.placeFacts()...)
	puzzle.Level = rate(rules.Pegs, puzzle.Steps)
	return puzzle, err
}

// drawClues answers random guesses until only the secret fits.
func (p *Puzzle) drawClues(position solver.Position, level int, random *rand.Rand) (clues []game.Clue) {
	for position.Count() > 1 {
		clue := p.drawClue(random)
		for retries := 0; retries < maxRetries && !suits(clue, level); retries++ {
			clue = p.drawClue(random)
		}
		if after := position.After(clue); after.Count() < position.Count() {
			clues, position = append(clues, clue), after
		}
	}
	return clues
}

// suits steers the drawing at the two ends of the scale, which chance seldom reaches.
// An answer with no near is clear-cut, and one with both exacts and nears gives no easy way in.
func suits(clue game.Clue, level int) bool {
	switch level {
	case MinLevel:
		return clue.Near == 0
	case MaxLevel:
		return clue.Near > 0 && clue.Exact > 0
	default:
		return true
	}
}

// drawClue answers a random guess other than the secret. Any other code can be such a
// guess, and is ruled out by its own answer, so drawing always ends with the secret alone.
func (p *Puzzle) drawClue(random *rand.Rand) game.Clue {
	for {
		if guess := p.Rules.CodeAt(random.IntN(p.Rules.Codes())); guess != p.Secret {
			return game.Clue{Guess: guess, Feedback: p.Rules.Feedback(p.Secret, guess)}
		}
	}
}

// dropSpare drops clues until each is needed to leave one code.
func dropSpare(start solver.Position, clues []game.Clue) []game.Clue {
	var kept []game.Clue
	for i, clue := range clues {
		if start.After(clues[i+1:]...).Count() > 1 {
			kept, start = append(kept, clue), start.After(clue)
		}
	}
	return kept
}
