package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Share tells of a finished game in a few lines that spoil nothing and need no colour.
// The site is an origin such as "https://example.org", or empty for no link.
func Share(g play.Game, site string) string {
	result := "X"
	if g.Status() == game.Won {
		result = fmt.Sprint(len(g.Clues))
	}
	lines := []string{fmt.Sprintf("Codebreaker %s: %s/%d", g.Title(), result, g.Rules.MaxGuesses)}
	if g.Hinted {
		lines[0] += ", hinted"
	}
	for _, clue := range g.Clues {
		lines = append(lines, strings.Repeat("●", clue.Exact)+strings.Repeat("○", clue.Near)+
			strings.Repeat("·", g.Rules.Pegs-clue.Exact-clue.Near))
	}
	if link := g.Link(site); link != "" {
		lines = append(lines, link)
	}
	return strings.Join(lines, "\n")
}

// Standing says in a sentence how a finished game stands among the others.
func Standing(s play.Standings, g play.Game) string {
	players, ahead := Count(s.Players, "player has", "players have"), 0
	switch {
	case g.Hinted:
		return players + " finished without a hint. Hinted games such as yours are left out."
	case s.Players == 0:
		return "Nobody else has finished yet."
	case g.Status() == game.Lost:
		return fmt.Sprintf("%s finished, and %d broke the code.", players, s.Players-s.Lost)
	}
	for _, wins := range s.Distribution[:min(len(g.Clues)-1, len(s.Distribution))] {
		ahead += wins
	}
	switch {
	case ahead > 0:
		return fmt.Sprintf("%s finished, and %d took fewer guesses than you.", players, ahead)
	case s.Players == 1:
		return players + " finished so far."
	default:
		return players + " finished, and none took fewer guesses than you."
	}
}
