package course

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// minGuesses is the fewest guesses of a win that shows skill.
const minGuesses = 3

// Setup describes a game that the lesson takes.
func (l Lesson) Setup() play.Setup { return play.Setup{Rules: classic} }

// Takes reports whether a game is of the sort that the lesson asks for.
func (l Lesson) Takes(g play.Game) bool {
	return l.Games > 0 && g.Kind.Ordinary() && g.Rules == classic
}

// A Try is a game that was played for a lesson.
type Try struct {
	Game   play.Game // zero for one that counts, if it has expired or was played elsewhere
	Counts bool
	WonIn  int       // the guesses of a game that counts
	Fault  game.Text // why a finished game does not count
}

// Tries are the games that were played for one lesson.
type Tries []Try

// Counted is how many of the games count.
func (tries Tries) Counted() (n int) {
	for _, try := range tries {
		if try.Counts {
			n++
		}
	}
	return n
}

// JudgeGame says whether a game counts: it was won with no help, and every guess fitted the clues or was rated good.
// How long it took does not matter, since that is mostly luck.
func JudgeGame(ctx context.Context, g play.Game, help play.Help) (Try, error) {
	try := Try{Game: g}
	switch {
	case !g.Over():
	case g.Status() != game.Won:
		try.Fault = "It was not won."
	case g.Hinted:
		try.Fault = "It had a hint."
	case help.Checked:
		try.Fault = "The check stopped a guess."
	case len(g.Clues) < minGuesses:
		try.Fault = "It was won too luckily to show your skill."
	default:
		review, err := coach.Grade(ctx, g.State, 0)
		if err != nil {
			return try, err
		}
		for row, move := range review.Moves {
			if move.Verdict.Poor() && !move.Split.MayWin() {
				try.Fault = textf("Guess %d did not fit. ", row+1) + classic.WhyNot(move.Guess, g.Clues[:row])
				return try, nil
			}
		}
		try.Counts, try.WonIn = true, len(g.Clues)
	}
	return try, nil
}
