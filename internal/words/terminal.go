package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Duplicate refuses a repeated guess in a terminal. Scripts that play the line game rely on it,
// as they do on [Lives], [Score], [GuessQuestion] and [AgainQuestion], so none of them may change.
const Duplicate = "Duplicate patches are not allowed. Enter a new code patch."

// Lives is a terminal's counter of the guesses left.
func Lives(s game.State) string { return fmt.Sprintf("Lives: %d", s.GuessesLeft()) }

// Score gives a finished game's points in a terminal. A rung has none, and gets its headline.
func Score(g play.Game) string {
	if g.Kind.OnLadder() {
		return Result(g).Headline
	}
	return fmt.Sprintf("Score: %d", g.Score())
}

// GuessQuestion asks for a guess, and names the key that exits.
func GuessQuestion(r game.Rules, exitKey string) string {
	return fmt.Sprintf("Enter a %d character sequence from %s or %s to exit", r.Pegs, r.Symbols(), exitKey)
}

// AgainQuestion follows a finished game, and offers the next.
func AgainQuestion(e play.Ending) string {
	switch {
	case !e.Scored:
		return e.NextLabel + " (Y/N)?"
	case e.Won:
		return "YOU WIN, do you want to play again (Y/N)?"
	default:
		return "YOU LOSE, do you want to play again (Y/N)?"
	}
}

// AnswerLabels explains the two labels that a terminal puts on an answer, a line for each.
func AnswerLabels(r game.Rules) []string {
	if r.Positions {
		return []string{"Code shows the exact pegs. " + ExactMeans(r), "Clues counts the near pegs. " + NearMeans(r)}
	}
	return []string{"X counts the exact pegs. " + ExactMeans(r), "N counts the near pegs. " + NearMeans(r)}
}

// Reopened tells a player that a game is not a new one. It is empty for a fresh game.
func Reopened(g play.Game, fresh bool) string {
	switch {
	case g.Over():
		return fmt.Sprintf("You have already finished this one, game %s.", g.ID)
	case !fresh:
		return fmt.Sprintf("Resuming game %s.", g.ID)
	default:
		return ""
	}
}
