package game

import "slices"

// A Rung is a board with few guesses, played against a codemaker that has chosen no code.
type Rung struct {
	Number int // from 1; 0 for a board that is no rung
	Rules  Rules
	Fewest int // the fewest guesses in which any strategy finds every code, where that is proven; otherwise 0
}

// Rungs lists the ladder, easiest first. Results name a rung by its rules, so the order may change.
func Rungs() []Rung {
	board := func(rules Rules, pegs, colors, guesses int) Rules {
		rules.Pegs, rules.Colors, rules.MaxGuesses = pegs, colors, guesses
		return rules
	}
	// They are in order of how often a player wins who guesses a code that fits, at random.
	// Super comes a little later than that, since its codes are harder to keep in mind.
	rungs := []Rung{
		{Rules: board(Classic(), 3, 4, 5), Fewest: 4},
		{Rules: board(Classic(), 4, 4, 5), Fewest: 4},
		{Rules: board(Rainbow(), 4, 7, 6), Fewest: 5},
		{Rules: board(Classic(), 4, 6, 6), Fewest: 5},
		{Rules: board(Classic(), 4, 5, 5), Fewest: 5},
		{Rules: board(Classic(), 3, 4, 4), Fewest: 4},
		{Rules: board(Bulls(), 4, 10, 7), Fewest: 7},
		{Rules: board(Classic(), 5, 6, 6)},
		{Rules: board(Classic(), 4, 4, 4), Fewest: 4},
		{Rules: board(Super(), 5, 8, 7)},
		{Rules: board(Classic(), 4, 6, 5), Fewest: 5},
		{Rules: board(Rainbow(), 4, 7, 5), Fewest: 5},
	}
	for i := range rungs {
		rungs[i].Number = i + 1
	}
	return rungs
}

// RungOf finds the rung that is played on a board.
func RungOf(rules Rules) Rung {
	rungs := Rungs()
	if i := slices.IndexFunc(rungs, func(r Rung) bool { return r.Rules == rules }); i >= 0 {
		return rungs[i]
	}
	return Rung{Rules: rules}
}

// Top reports whether the rung is the last.
func (r Rung) Top() bool { return r.Number == len(Rungs()) }
