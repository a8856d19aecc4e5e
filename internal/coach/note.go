package coach

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// note says what there is to learn from a move, given what the player had seen before it.
func note(seen evidence, m Move, lives int) string {
	played := seen.cut(m.Guess)
	switch {
	case m.Verdict == Best && played.mayWin:
		return ""
	case m.Verdict == Best:
		return "It could not be the code, yet no guess would have done better: a probe worth its turn."
	case m.Verdict == Good || played.mayWin:
		return contrast(seen, m, played, lives)
	default:
		return overlooked(seen, m) + " " + contrast(seen, m, played, lives)
	}
}

// overlooked names the clue by which a guess could not be the code.
func overlooked(seen evidence, m Move) string {
	ruledOut := func(what string, holds func(solver.Position) bool) string {
		rows := nameGuesses(seen.proof(holds))
		return fmt.Sprintf("G%s had ruled out %s.", rows[1:], what)
	}
	// The earliest row that the guess breaks may be enough to rule out one of its pegs, which is the plainest lesson.
	row := slices.IndexFunc(seen.clues, func(clue game.Clue) bool { return !seen.rules.Fits(m.Guess, clue) })
	broken := seen.clues[row]
	for _, known := range []solver.Position{seen.start.After(broken), seen.now} {
		copies, possible := known.Copies(), known.Possible()
		for _, symbol := range []byte(m.Guess) {
			if i := strings.IndexByte(seen.rules.Alphabet, symbol); copies[i].Most == 0 {
				return ruledOut(fmt.Sprintf("%c altogether", symbol), func(p solver.Position) bool { return p.Copies()[i].Most == 0 })
			}
		}
		for peg, symbol := range m.Guess {
			if !strings.ContainsRune(possible[peg], symbol) {
				return ruledOut(fmt.Sprintf("%c in place %d", symbol, peg+1), func(p solver.Position) bool {
					return !strings.ContainsRune(p.Possible()[peg], symbol)
				})
			}
		}
	}
	would := game.Clue{Guess: broken.Guess, Feedback: seen.rules.Feedback(m.Guess, broken.Guess)}
	return fmt.Sprintf("Guess %d had ruled this out: if it were the code, %s would have got %s, not %s.",
		row+1, broken.Guess, seen.rules.Answer(would), seen.rules.Answer(broken))
}

// contrast says how the best guess was better.
func contrast(seen evidence, m Move, played cut, lives int) string {
	switch best := seen.cut(m.Best); {
	case m.Before == 1:
		return fmt.Sprintf("Only %s still fitted every clue.", m.Best)
	case lives == 1:
		return fmt.Sprintf("On the last life only a code that fits can win, such as %s.", m.Best)
	case m.risked() > 0 && percent(m.BestChance, m.Proven) != percent(m.Chance, m.Proven):
		return fmt.Sprintf("With %d lives left, %s wins %s of the time, against %s for this.",
			lives, m.Best, percent(m.BestChance, m.Proven), percent(m.Chance, m.Proven))
	case played.answers == 1:
		return fmt.Sprintf("Its answer was certain, so it could teach nothing. %s was best.", m.Best)
	case best.largest == 1 && played.largest > 1:
		return fmt.Sprintf("%s tells all %d codes apart, where this could leave %d.", m.Best, m.Before, played.largest)
	case best.largest < played.largest:
		return fmt.Sprintf("%s leaves at most %d of the %d codes, where this could leave %d.", m.Best, best.largest, m.Before, played.largest)
	case best.answers > played.answers:
		return fmt.Sprintf("%s splits the %d codes %d ways, and this only %d.", m.Best, m.Before, best.answers, played.answers)
	case best.mayWin && !played.mayWin:
		return fmt.Sprintf("%s could have won at once.", m.Best)
	default:
		return fmt.Sprintf("%s leaves codes that are easier to tell apart.", m.Best)
	}
}
