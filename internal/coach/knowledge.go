package coach

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// knowledge is what a player has seen at one moment of a game.
type knowledge struct {
	rules game.Rules
	start solver.Position
	clues []game.Clue
	now   solver.Position // after the clues
}

// proof picks early rows that prove something, none of which could be left out.
// It must hold after all the clues, and not at the start.
func (k knowledge) proof(holds func(solver.Position) bool) (rows []int) {
	given := k.start
	for {
		row := 0
		for p := given.After(k.clues[0]); !holds(p); p = p.After(k.clues[row]) {
			row++
		}
		rows = slices.Insert(rows, 0, row)
		if row == 0 {
			return rows
		}
		given = given.After(k.clues[row])
		if holds(given) {
			return rows
		}
	}
}

// facts lists what every candidate has in common: the colours that are absent, and the pegs that are present.
func (k knowledge) facts() (absent, present []deduce.Fact) {
	for i, symbols := range k.now.Possible() {
		if len(symbols) == 1 {
			present = append(present, deduce.Fact{Place: i, Symbols: symbols})
		}
	}
	for i, copies := range k.now.Copies() {
		symbol := k.rules.Symbols()[i : i+1]
		switch {
		case copies.Most == 0:
			absent = append(absent, deduce.Fact{Symbol: symbol})
		case copies.Least > 0:
			present = append(present, deduce.Fact{Symbol: symbol, Least: copies.Least, Most: k.rules.Pegs})
		}
	}
	return absent, present
}

// rowsProving is [knowledge.proof] for one of [knowledge.facts].
func (k knowledge) rowsProving(f deduce.Fact) []int {
	return k.proof(func(p solver.Position) bool {
		if f.OfPlace() {
			return p.Possible()[f.Place] == f.Symbols
		}
		copies := p.Copies()[strings.Index(k.rules.Symbols(), f.Symbol)]
		return f.Least <= copies.Least && copies.Most <= f.Most
	})
}
