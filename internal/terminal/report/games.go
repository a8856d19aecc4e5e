package report

import (
	"strconv"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Games lists games in a table: a header, then a line for each.
func Games(p paint.Painter, games []play.Game) string {
	rows := make([][]string, len(games))
	for i, g := range games {
		points := ""
		if words.Result(g).Points != "" {
			points = strconv.Itoa(g.Score())
		}
		rows[i] = []string{g.ID, g.UpdatedAt.Local().Format("2006-01-02 15:04"), g.Title(), outcome(p, g), points}
	}
	return p.Table([]string{">ID", "Played", "Game", "Result", ">Points"}, rows)
}

func outcome(p paint.Painter, g play.Game) string {
	text := words.Outcome(g)
	switch e := words.Result(g); {
	case e.Won:
		text = p.Good(text)
	case e.Lost:
		text = p.Bad(text)
	}
	if g.Hinted {
		text += ", hinted"
	}
	return text
}
