package report

import (
	"fmt"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// Games lists games in a table: a header, then a line for each.
func Games(p paint.Painter, games []play.Game) string {
	rows := make([][]string, len(games))
	for i, g := range games {
		score := ""
		if g.Over() {
			score = strconv.Itoa(g.Score())
		}
		rows[i] = []string{
			g.ID, g.CreatedAt.Local().Format("2006-01-02 15:04"), g.Title(), result(p, g),
			fmt.Sprintf("%d/%d", len(g.Clues), g.Rules.MaxGuesses), score,
		}
	}
	return p.Table([]string{">ID", "Started", "Rules", "Result", ">Guesses", ">Score"}, rows)
}

func result(p paint.Painter, g play.Game) string {
	var words string
	switch {
	case g.Status() == game.Won:
		words = p.Good("won")
	case g.GaveUp:
		words = p.Bad("gave up")
	case g.Over():
		words = p.Bad("lost")
	default:
		words = "in progress"
	}
	if g.Hinted {
		words += ", hinted"
	}
	return words
}
