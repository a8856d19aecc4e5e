package report

import "codebreaker.example/codebreaker.git/internal/play"

// ShowsLives reports whether the guesses left mean anything in a game. In a drill they do, until it is answered.
func ShowsLives(g play.Game) bool { return !g.Kind.OneTry() || g.Kind.Judged() && !g.Over() }
