package coach

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// A Conflict is the error for clues that no code fits.
type Conflict struct {
	Rows  []int // from 0: rows that cannot all hold, though any fewer of them can
	Fixes []Fix // every change to one row's feedback that mends it, the likeliest first

	Rules game.Rules
	Clues []game.Clue
}

// A Fix is other feedback for one row, with which some codes fit again.
type Fix struct {
	Row        int // from 0
	Clue       game.Clue
	Candidates int
}

// diagnose explains why no code fits the clues.
func diagnose(ctx context.Context, seen knowledge) error {
	rules, clues := seen.rules, seen.clues
	conflict := &Conflict{Rows: seen.proof(func(p solver.Position) bool { return p.Count() == 0 }), Rules: rules, Clues: clues}
	before := seen.start // after all the rows above this one
	for row, clue := range clues {
		if err := solver.Checkpoint(ctx); err != nil {
			return err
		}
		for answer, size := range before.After(clues[row+1:]...).Split(clue.Guess) {
			conflict.Fixes = append(conflict.Fixes, Fix{row, game.Clue{Guess: clue.Guess, Feedback: answer}, size})
		}
		before = before.After(clue)
	}
	slices.SortFunc(conflict.Fixes, func(a, b Fix) int {
		return cmp.Or(
			distance(clues[a.Row].Feedback, a.Clue.Feedback)-distance(clues[b.Row].Feedback, b.Clue.Feedback),
			b.Candidates-a.Candidates,
			a.Row-b.Row,
			strings.Compare(rules.FormatFeedback(a.Clue), rules.FormatFeedback(b.Clue)))
	})
	return conflict
}

// distance counts the marks that must be added, removed or changed to turn one answer into another.
func distance(given, meant game.Feedback) int {
	if given.Exact == meant.Near && given.Near == meant.Exact && given.Places|meant.Places == 0 {
		return 1 // the two numbers were swapped
	}
	exact, near := meant.Exact-given.Exact, meant.Near-given.Near
	return max(abs(exact), abs(near), abs(exact+near), bits.OnesCount8(given.Places^meant.Places))
}

func abs(n int) int { return max(n, -n) }

// Error is for logs. Package words explains a conflict to a player.
func (c *Conflict) Error() string { return "no code fits the clues" }
