package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// HardMode is the rule that hard mode adds. HardRule is the same for a place that has already named the mode.
const (
	HardMode = "In hard mode, every guess must fit all the answers so far."
	HardRule = "Every guess must fit all the answers so far."
)

// Goal says what a player must do on a board.
func Goal(r game.Rules) string {
	return fmt.Sprintf("Find the hidden code of %d pegs. You have %s.", r.Pegs, Guesses(r.MaxGuesses))
}

// GameGoal is [Goal] for a game, which on the ladder has no hidden code.
func GameGoal(g play.Game) string {
	if g.Kind.OnLadder() {
		return fmt.Sprintf("Leave just one code of %d pegs, then name it. You have %s.", g.Rules.Pegs, Guesses(g.Rules.MaxGuesses))
	}
	return Goal(g.Rules)
}

// Repeats says whether a code can hold a colour twice.
func Repeats(r game.Rules) string {
	if r.Repeats {
		return fmt.Sprintf("A %s can be used more than once.", r.Noun())
	}
	return fmt.Sprintf("No %s is used twice.", r.Noun())
}

// ExactMeans defines an exact peg, for a legend that has named it.
func ExactMeans(r game.Rules) string { return fmt.Sprintf("Right %s, right place.", r.Noun()) }

// NearMeans defines a near peg, for a legend that has named it.
func NearMeans(r game.Rules) string { return fmt.Sprintf("Right %s, wrong place.", r.Noun()) }

// Answers says what the answer to a guess tells.
func Answers(r game.Rules) string {
	if r.Positions {
		return fmt.Sprintf("Each answer shows which pegs are exact (right %[1]s, right place), and counts those that are near (right %[1]s, wrong place).",
			r.Noun())
	}
	return fmt.Sprintf("Each answer counts the pegs that are exact (right %[1]s, right place) and near (right %[1]s, wrong place).", r.Noun())
}

// FeedbackFormat says how to write an answer on a board, with an example.
func FeedbackFormat(r game.Rules) string {
	_, clue := r.Example()
	if r.Positions {
		return fmt.Sprintf("Write each exact peg in its place and _ in the others, then the number of near pegs. "+
			"So %s after %s means that place 1 is %c, with %d near.",
			r.FormatFeedback(clue), clue.Guess, clue.Guess[0], clue.Near)
	}
	return fmt.Sprintf("Write the number of exact pegs, then of near pegs, such as %s. Forms like 1 black 2 white, 1A2B and BWW work too.",
		r.FormatFeedback(clue))
}
