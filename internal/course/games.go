package course

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Takes reports whether a game is of the sort that the lesson asks for.
func (l Lesson) Takes(g play.Game) bool {
	return l.Games > 0 && g.Kind == game.Ranked && g.Rules == game.Classic()
}
