package coach

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// Slight is the fewest guesses that show in two decimal places.
const Slight = 0.005

// summarise puts a game in one line, given best play from its start.
func summarise(board game.State, moves []Move, par solver.Outlook) string {
	expects := fmt.Sprintf("Perfect play expects %.2f guesses", par.Expected)
	if !par.Proven {
		expects = fmt.Sprintf("Good play expects about %.2f guesses", par.Expected)
	}
	if len(moves) == 0 {
		return fmt.Sprintf("Given up before the first guess. %s, opening with %s.", expects, par.Guess)
	}
	guesses, left := game.Count(len(moves), "guess", "guesses"), game.Count(moves[len(moves)-1].After, "code", "codes")
	outcome := fmt.Sprintf("Lost after %s, with %s left", guesses, left)
	switch {
	case board.Status() == game.Won:
		outcome = "Won in " + guesses
	case board.GaveUp:
		outcome = fmt.Sprintf("Given up after %s, with %s left", guesses, left)
	}
	return fmt.Sprintf("%s. %s; %s, and %s.", outcome, expects, skill(moves), fortune(moves))
}

func skill(moves []Move) string {
	given, flawless, riskiest := 0.0, true, 0
	for i, move := range moves {
		given, flawless = given+move.GivenAway(), flawless && move.Verdict == Best
		if move.risked() > moves[riskiest].risked() {
			riskiest = i
		}
	}
	switch {
	case flawless:
		return "you chose the best guess every time"
	case given >= Slight:
		return fmt.Sprintf("your choices gave away %.2f", given)
	case moves[riskiest].risked() > 0: // a guess can be quicker than the best, if it is less likely to win in time
		return fmt.Sprintf("guess %d gave away a chance of winning in time", riskiest+1)
	default:
		return "your choices gave away next to nothing"
	}
}

func fortune(moves []Move) string {
	luck := 0.0
	for _, move := range moves {
		luck += move.Luck
	}
	switch {
	case luck >= Slight:
		return fmt.Sprintf("luck saved %.2f", luck)
	case luck <= -Slight:
		return fmt.Sprintf("luck cost %.2f", -luck)
	default:
		return "luck played no part"
	}
}
