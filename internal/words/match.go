package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
)

// MatchRules teaches a match for two.
const MatchRules = "Take turns to set a code for each other. Whoever set it scores a point for each guess, " +
	"and one more if it is not broken. The higher score wins."

// matchName is a player's name for a sentence. One with right-to-left letters is isolated, or it would reorder the figures around it.
func matchName(p match.Side) string {
	rightToLeft := func(c rune) bool {
		properties, _ := bidi.LookupRune(c)
		return slices.Contains([]bidi.Class{bidi.R, bidi.AL, bidi.AN}, properties.Class())
	}
	if strings.ContainsFunc(p.Name, rightToLeft) {
		return "\u2068" + p.Name + "\u2069"
	}
	return p.Name
}

// MatchTurn labels the turn in play: "Turn 2 of 4".
func MatchTurn(m match.Match) string { return fmt.Sprintf("Turn %d of %d", m.Turn(), m.Turns) }

// MatchScore gives the running score: "Ann 5, Ben 7".
func MatchScore(m match.Match) string {
	score := m.Score()
	format := "%s %d, %s %d"
	if strings.ContainsFunc(m.Players[0].Name+m.Players[1].Name, unicode.IsDigit) {
		format = "%s has %d, %s has %d" // or "Player 1 0" would read as ten
	}
	return fmt.Sprintf(format, matchName(m.Players[0]), score[0], matchName(m.Players[1]), score[1])
}

// MatchBoard describes a board that a player can choose: "Easy: 3 pegs, 4 colours".
func MatchBoard(r game.Rules) string {
	return fmt.Sprintf("%s: %d pegs, %d %ss", Capital(match.BoardName(r)), r.Pegs, r.Colors, r.Noun())
}

// MatchHeadline says whose move it is, or how the turn or the match ended.
func MatchHeadline(m match.Match) string {
	maker, breaker, score := matchName(m.Maker()), matchName(m.Breaker()), m.Score()
	switch phase := m.Phase(); {
	case phase == match.Setting:
		return fmt.Sprintf("%s, set a code", maker)
	case phase == match.HandOver:
		return fmt.Sprintf("Hand over to %s", breaker)
	case phase == match.Breaking:
		return fmt.Sprintf("%s, break the code", breaker)
	case phase == match.TurnOver:
		return turnOutcome(m)
	case score[0] > score[1]:
		return fmt.Sprintf("%s wins, %d to %d!", matchName(m.Players[0]), score[0], score[1])
	case score[0] < score[1]:
		return fmt.Sprintf("%s wins, %d to %d!", matchName(m.Players[1]), score[1], score[0])
	default:
		return fmt.Sprintf("A draw, %d each!", score[0])
	}
}

// MatchDetail is the sentence or two that go with [MatchHeadline].
func MatchDetail(m match.Match) string {
	maker, breaker := matchName(m.Maker()), matchName(m.Breaker())
	switch m.Phase() {
	case match.Setting:
		return fmt.Sprintf("Look away, %s! The code stays hidden as it is entered.", breaker)
	case match.HandOver:
		return fmt.Sprintf("The code is set and hidden. %s has %s to break it.", breaker, Guesses(m.Breaker().Rules.MaxGuesses))
	case match.Breaking:
		return fmt.Sprintf("Each guess gives %s a point.", maker)
	case match.TurnOver:
		return turnPoints(m)
	default:
		return turnOutcome(m) + " " + turnPoints(m)
	}
}

// turnOutcome says how the breaker did in a turn that has ended.
func turnOutcome(m match.Match) string {
	breaker, g := matchName(m.Breaker()), m.Game()
	switch {
	case g.Status() == game.Won:
		return fmt.Sprintf("%s cracked it in %d!", breaker, len(g.Clues))
	case g.GaveUp:
		return breaker + " gave up."
	default:
		return breaker + " ran out of guesses."
	}
}

// turnPoints says what the maker scored in a turn that has ended, and gives a code that was not broken.
func turnPoints(m match.Match) string {
	maker, points, g := matchName(m.Maker()), m.Points()[m.Turn()-1], m.Game()
	if g.Status() == game.Won {
		return fmt.Sprintf("%s scores %d, a point for each guess.", maker, points)
	}
	return fmt.Sprintf("The code was %s. %s scores %d.", g.Secret.Spaced(), maker, points)
}

// MatchSecretQuestion asks the maker for a code, where nothing shows as it is typed.
func MatchSecretQuestion(m match.Match) string {
	rules := m.Breaker().Rules
	return fmt.Sprintf("%s, type a secret code of %d from %s", matchName(m.Maker()), rules.Pegs, rules.Symbols())
}

// MatchGiveUp says what giving up the turn costs.
func MatchGiveUp(m match.Match) string {
	return fmt.Sprintf("Giving up shows the code, and %s scores %d.", matchName(m.Maker()), match.UnbrokenPoints(m.Breaker().Rules))
}

// MatchNotSaved tells the players of a failure to keep their match, which goes on without that.
func MatchNotSaved(err error) string {
	return "This match will be lost if you leave, because it cannot be saved: " + play.Printable(err.Error())
}

// MatchReplaced warns, where a new match is set up, of the one that it would replace. It is empty if nothing would be lost.
func MatchReplaced(m match.Match) string {
	if !m.Underway() {
		return ""
	}
	return fmt.Sprintf("You have a match going: %s. A new match replaces it.", MatchScore(m))
}

// MatchResumed greets the players of a match that was left unfinished.
func MatchResumed(m match.Match) string {
	return fmt.Sprintf("Resuming the match between %s and %s.", matchName(m.Players[0]), matchName(m.Players[1]))
}
