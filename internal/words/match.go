package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
)

// MatchRules teaches a match for two.
const MatchRules = "Take turns to set a code for each other. Whoever set it scores a point for each guess, " +
	"and one more if it is not broken. The higher score wins."

// MatchTurn labels the turn in play: "Turn 2 of 4".
func MatchTurn(m match.Match) string { return fmt.Sprintf("Turn %d of %d", m.Turn(), m.Turns) }

// MatchScore gives the running score: "Ann 5, Ben 7".
func MatchScore(m match.Match) string {
	score := m.Score()
	return fmt.Sprintf("%s %d, %s %d", m.Players[0].Name, score[0], m.Players[1].Name, score[1])
}

// MatchBoard describes a board that a player can choose: "Easy: 3 pegs, 4 colours".
func MatchBoard(r game.Rules) string {
	return fmt.Sprintf("%s: %d pegs, %d %ss", Capital(match.BoardName(r)), r.Pegs, r.Colors, r.Noun())
}

// MatchHeadline says whose move it is, or how the turn or the match ended.
func MatchHeadline(m match.Match) string {
	maker, breaker, score := m.Maker().Name, m.Breaker().Name, m.Score()
	switch phase := m.Phase(); {
	case phase == match.Setting:
		return fmt.Sprintf("%s, set a code", maker)
	case phase == match.HandOver:
		return fmt.Sprintf("Hand over to %s", breaker)
	case phase == match.Breaking:
		return fmt.Sprintf("%s, break the code", breaker)
	case phase == match.TurnOver:
		return fmt.Sprintf("%s scores %d", maker, m.Points()[m.Turn()-1])
	case score[0] > score[1]:
		return fmt.Sprintf("%s wins, %d to %d!", m.Players[0].Name, score[0], score[1])
	case score[0] < score[1]:
		return fmt.Sprintf("%s wins, %d to %d!", m.Players[1].Name, score[1], score[0])
	default:
		return fmt.Sprintf("A draw, %d each!", score[0])
	}
}

// MatchDetail is the sentence or two that go with [MatchHeadline].
func MatchDetail(m match.Match) string {
	maker, breaker, g := m.Maker().Name, m.Breaker().Name, m.Game()
	switch phase := m.Phase(); {
	case phase == match.Setting:
		return fmt.Sprintf("Look away, %s! The code stays hidden as it is entered.", breaker)
	case phase == match.HandOver:
		return fmt.Sprintf("The code is set and hidden. %s has %s to break it.", breaker, Guesses(g.Rules.MaxGuesses))
	case phase == match.Breaking:
		return fmt.Sprintf("Each guess gives %s a point.", maker)
	case g.Status() == game.Won:
		return fmt.Sprintf("%s broke the code in %s.", breaker, Guesses(len(g.Clues)))
	case g.GaveUp:
		return fmt.Sprintf("%s gave up. The code was %s.", breaker, g.Secret.Spaced())
	default:
		return fmt.Sprintf("%s ran out of guesses. The code was %s.", breaker, g.Secret.Spaced())
	}
}

// MatchSecretQuestion asks the maker for a code, where nothing shows as it is typed.
func MatchSecretQuestion(m match.Match) string {
	rules := m.Breaker().Rules
	return fmt.Sprintf("%s, type a secret code of %d from %s", m.Maker().Name, rules.Pegs, rules.Symbols())
}

// MatchGiveUp says what giving up the turn costs.
func MatchGiveUp(m match.Match) string {
	return fmt.Sprintf("Giving up shows the code, and %s scores %d.", m.Maker().Name, match.UnbrokenPoints(m.Breaker().Rules))
}

// MatchNotSaved tells the players of a failure to keep their match, which goes on without that.
func MatchNotSaved(err error) string {
	return "This match will be lost if you leave, because it cannot be saved: " + Printable(err.Error())
}

// MatchResumed greets the players of a match that was left unfinished.
func MatchResumed(m match.Match) string {
	return fmt.Sprintf("Resuming the match between %s and %s.", m.Players[0].Name, m.Players[1].Name)
}
