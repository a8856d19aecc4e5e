package report

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// HasSolution reports whether a finished game is followed by how to work its code out, as a loss and a puzzle are.
func HasSolution(g play.Game) bool {
	return !g.Kind.Judged() && len(g.Clues) > 0 && (g.Kind.OneTry() || g.Status() == game.Lost)
}
