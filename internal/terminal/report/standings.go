package report

import (
	"strconv"
	"strings"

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
	bars, own := standingBars(s), strconv.Itoa(len(g.Clues))
	switch {
	case g.Stopped:
		own = stoppedLabel
	case g.Status() == game.Lost:
		own = lostLabel
	}
	for i, bar := range bars {
		if bar.Label == own && !g.Hinted && !s.LeftOut {
			bars[i].Note = "< you"
		}
	}
	return text + p.Chart(bars)
}

const lostLabel, stoppedLabel = "lost", "stopped"

func standingBars(s play.Standings) []paint.Bar {
	bars := paint.Bars(s.Distribution)
	for _, bar := range []paint.Bar{{Label: lostLabel, Count: s.Lost - s.Stopped}, {Label: stoppedLabel, Count: s.Stopped}} {
		if bar.Count > 0 {
			bars = append(bars, bar)
		}
	}
	return bars
}

// Share is [words.ShareGame] in the characters that the output has.
func Share(p paint.Painter, g play.Game, review play.Review, site string) string {
	text := words.ShareGame(g, words.GameSkill(g, review.Review), site)
	return p.Either(text, strings.NewReplacer("●", "X", "○", "N", "·", ".").Replace(text))
}
