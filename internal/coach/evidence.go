package coach

import (
	"slices"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// evidence is what a player has seen at one moment of a game.
type evidence struct {
	rules game.Rules
	start solver.Position
	clues []game.Clue
	now   solver.Position // after the clues
}

// proof picks early rows that prove something, none of which could be left out.
// It must hold after all the clues, and not at the start.
func (e evidence) proof(holds func(solver.Position) bool) (rows []int) {
	given := e.start
	for {
		row := 0
		for p := given.After(e.clues[0]); !holds(p); p = p.After(e.clues[row]) {
			row++
		}
		rows = slices.Insert(rows, 0, row)
		if row == 0 {
			return rows
		}
		if given = given.After(e.clues[row]); holds(given) {
			return rows
		}
	}
}

// A cut is how a guess divides the candidates.
type cut struct {
	answers int // that it could get
	largest int // the most candidates that an answer leaves
	mayWin  bool
}

func (e evidence) cut(guess game.Code) (c cut) {
	for answer, size := range e.now.Split(guess) {
		c.answers, c.largest, c.mayWin = c.answers+1, max(c.largest, size), c.mayWin || answer.Exact == e.rules.Pegs
	}
	return c
}

// nameGuesses words rows, which count from 0: "guess 2", or "guesses 1 and 3".
func nameGuesses(rows []int) string {
	var numbers []string
	for _, row := range rows {
		numbers = append(numbers, strconv.Itoa(row+1))
	}
	if len(rows) == 1 {
		return "guess " + numbers[0]
	}
	return "guesses " + game.List(numbers, "and")
}
