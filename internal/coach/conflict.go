package coach

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// A Conflict is the error for clues that no code fits.
type Conflict struct {
	Rows  []int // from 0: rows that cannot all hold, though any fewer of them can
	Fixes []Fix // every change to one row's feedback that mends it, the likeliest slip first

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
		if err := ctx.Err(); err != nil {
			return err
		}
		for answer, size := range before.After(clues[row+1:]...).Split(clue.Guess) {
			conflict.Fixes = append(conflict.Fixes, Fix{row, game.Clue{Guess: clue.Guess, Feedback: answer}, size})
		}
		before = before.After(clue)
	}
	slices.SortFunc(conflict.Fixes, func(a, b Fix) int {
		return cmp.Or(
			slip(clues[a.Row].Feedback, a.Clue.Feedback)-slip(clues[b.Row].Feedback, b.Clue.Feedback),
			b.Candidates-a.Candidates,
			a.Row-b.Row,
			strings.Compare(WriteFeedback(rules, a.Clue), WriteFeedback(rules, b.Clue)))
	})
	return conflict
}

// slip counts the marks that must be added, removed or changed to turn one answer into another.
func slip(given, meant game.Feedback) int {
	if given.Exact == meant.Near && given.Near == meant.Exact && given.Places|meant.Places == 0 {
		return 1 // the two numbers were swapped
	}
	exact, near := meant.Exact-given.Exact, meant.Near-given.Near
	return max(abs(exact), abs(near), abs(exact+near), bits.OnesCount8(given.Places^meant.Places))
}

func abs(n int) int { return max(n, -n) }

// Error names the rows in conflict.
func (c *Conflict) Error() string {
	var rows []string
	for _, row := range c.Rows {
		rows = append(rows, fmt.Sprintf("%d (%s)", row+1, WriteClue(c.Rules, c.Clues[row])))
	}
	switch len(rows) {
	case 1:
		return fmt.Sprintf("No code fits: row %s cannot hold.", rows[0])
	case 2:
		return fmt.Sprintf("No code fits: rows %s cannot both hold.", game.List(rows, "and"))
	default:
		return fmt.Sprintf("No code fits: rows %s cannot all hold.", game.List(rows, "and"))
	}
}

// Remedies words the fixes, one sentence for each row that has any.
func (c *Conflict) Remedies() []string {
	if len(c.Fixes) == 0 {
		return []string{"No change to one row mends it, so at least two are wrong."}
	}
	const mostShown = 4
	var rows []int
	options := map[int][]string{}
	for _, fix := range c.Fixes {
		if options[fix.Row] == nil {
			rows = append(rows, fix.Row)
		}
		options[fix.Row] = append(options[fix.Row], WriteFeedback(c.Rules, fix.Clue))
	}
	var remedies []string
	for _, row := range rows {
		shown := options[row]
		if more := len(shown) - mostShown; more > 1 {
			shown = append(shown[:mostShown], fmt.Sprintf("one of %d others", more))
		}
		remedies = append(remedies, fmt.Sprintf("Row %d would fit if %s got %s.",
			row+1, c.Clues[row].Guess, strings.Join(shown, " or ")))
	}
	return remedies
}
