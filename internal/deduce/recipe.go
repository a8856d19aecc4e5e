package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// A Recipe builds a code out of one clue's guess: keep a peg for each exact, move one for each near, and fill up.
// Some way of following it fits every clue.
type Recipe struct {
	Row     int    // the clue that the last guess broke, or else the last clue
	Out     string // the colours that the clues rule out
	New     string // the colours to fill up with, which the guess lacks
	Repeats bool   // filling up takes a colour that was kept or moved
}

// newRecipe fills up in the simplest way that some candidate does: with new colours, or else with repeats, or else with both.
func newRecipe(rules game.Rules, clues []game.Clue, now solver.Position) Recipe {
	recipe := Recipe{Row: len(clues) - 1, Out: now.Absent()}
	if broken := rules.FirstBroken(clues[recipe.Row].Guess, clues[:recipe.Row]); broken >= 0 {
		recipe.Row = broken
	}
	b := newBoard(rules)
	r := b.newRow(recipe.Row, clues[recipe.Row])
	var alone, withRepeats set
	onlyRepeats := false
	for _, code := range now.Codes() {
		var added set
		repeats := false
		for color := range b.colors.all() {
			switch {
			case strings.Count(string(code), b.symbol(color)) <= int(r.copies[color]):
			case r.used.has(color):
				repeats = true
			default:
				added |= single(color)
			}
		}
		if repeats {
			withRepeats, onlyRepeats = withRepeats|added, onlyRepeats || added == 0
		} else {
			alone |= added
		}
	}
	recipe.New, recipe.Repeats = b.symbolsOf(alone), alone == 0 && r.found() < b.pegs
	if recipe.Repeats && !onlyRepeats {
		recipe.New = b.symbolsOf(withRepeats)
	}
	return recipe
}
