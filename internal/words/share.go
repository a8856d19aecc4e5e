package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
)

// ShareGame is [ShareToken] for a front end that has only the game. It sends the page of a daily or a challenge, which may still be open.
func ShareGame(g play.Game, skill, site string) string {
	l, err := link.Of(g, "")
	if err != nil || g.Kind.HasStandings() || g.Kind == game.DailyPuzzle {
		return ShareToken(g, skill, site, "")
	}
	return ShareToken(g, skill, site, l.Token())
}

// ShareToken tells of a finished game in a few lines that spoil nothing and need no colour. A daily's has its skill, if that is given.
// It ends with the token's link, or else the game's page, at a site such as "https://example.org". With no site, it has neither.
func ShareToken(g play.Game, skill, site, token string) string {
	title, result, marks := g.Title(), Outcome(g), ""
	if g.Kind == game.DailyPuzzle {
		title += ", " + LevelName(g.Puzzle.Level)
	}
	if !g.Kind.OneTry() {
		result = fmt.Sprintf("X/%d", g.Rules.MaxGuesses)
		if g.Status() == game.Won {
			result = fmt.Sprintf("%d/%d", len(g.Clues), g.Rules.MaxGuesses)
		}
		for _, clue := range g.Clues {
			marks += "\n" + strings.Repeat("●", clue.Exact) + strings.Repeat("○", clue.Near) + strings.Repeat("·", g.Rules.Pegs-clue.Exact-clue.Near)
		}
	}
	if g.Hinted {
		result += ", hinted"
	} else if skill != "" && g.Kind.KeepsStreak() {
		result += ", skill " + skill
	}
	text := fmt.Sprintf("Codebreaker %s: %s%s", title, result, marks)
	switch {
	case site == "":
		return text
	case token == "":
		return text + "\n" + g.Link(site)
	case g.PlayerName != "": // a pupil's reply goes into a form, which may take only one line
		return site + link.Path + token
	case g.Token != "":
		return text + "\nI played it too. See how we compare:\n" + site + link.Path + token
	default:
		return text + "\n" + Dare(g) + "\n" + site + link.Path + token
	}
}

// Dare is what the sender of a finished game says to a friend.
func Dare(g play.Game) string {
	switch g.Outcome() {
	case play.Cracked:
		return fmt.Sprintf("I took %d. Can you do better?", len(g.Clues))
	case play.Solved:
		return "I solved this puzzle. Can you?"
	default:
		return "This one beat me. Can you do better?"
	}
}
