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
