package report

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// ShowsLives reports whether the guesses left mean anything in a game. In a drill they do, until it is answered.
func ShowsLives(g play.Game) bool { return !g.Kind.OneTry() || g.Kind.Judged() && !g.Over() }

// HasSolution reports whether a finished game is followed by how to work its code out, as a loss and a puzzle are.
func HasSolution(g play.Game) bool {
	return !g.Kind.Judged() && len(g.Clues) > 0 && (g.Kind.OneTry() || g.Status() == game.Lost)
}
