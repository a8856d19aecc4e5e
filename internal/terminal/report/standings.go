package report

import (
	"fmt"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Standings charts how everyone did at the competition of a finished game, with the player's place in it.
// It is empty where nobody else can play.
func Standings(p paint.Painter, g play.Game, s play.Standings) string {
	if s.Solo {
		return ""
	}
	text := p.Wrap(0, words.Standing(s, g)) + "\n"
	if s.Others() == 0 {
		return text
	}
	bars := paint.Bars(s.Distribution)
	mine := len(g.Clues) - 1
	if g.Status() == game.Lost {
		mine = len(bars)
	}
	if s.Lost > 0 {
		bars = append(bars, paint.Bar{Label: "lost", Count: s.Lost})
	}
	if mine < len(bars) && !g.Hinted && !s.LeftOut && (g.Status() == game.Lost || bars[mine].Label != "lost") {
		bars[mine].Note = "< you"
	}
	return text + p.Chart(bars)
}

// NextDaily says when there is a daily after a game's, by the clock of the time's own zone.
func NextDaily(g play.Game, now time.Time) string {
	if wait := words.DailyWait(g.Date, now); wait != "" {
		return "The next daily is in " + wait + "."
	}
	return "Today's daily is open."
}

// Share is [words.Share] in the characters that the output has.
func Share(p paint.Painter, g play.Game, site string) string {
	if p.Unicode {
		return words.Share(g, site)
	}
	return strings.NewReplacer("●", "X", "○", "N", "·", ".").Replace(words.Share(g, site))
}

// Challenges lists a player's challenges with how they went.
func Challenges(p paint.Painter, challenges []play.Challenge, site string) string {
	rows := make([][]string, len(challenges))
	for i, c := range challenges {
		s, where := c.Standings, c.Link(site)
		if where == "" {
			where = c.ID
		}
		rows[i] = []string{c.CreatedAt.Local().Format(time.DateOnly), c.Rules.Title(), fmt.Sprintf("%d of %d", s.Players-s.Lost, s.Players), where}
	}
	return p.Table([]string{"Set", "Rules", ">Solved", "Challenge"}, rows)
}
