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
	}
	best := seen.cut(m.Best)
	lesson := contrast(m, played, best, lives)
	if m.Verdict == Good || played.mayWin {
		return lesson
	}
	return strings.TrimSpace(overlooked(seen, m, best) + " " + lesson)
}

// overlooked names the clue by which a guess could not be the code. It blames nothing that the best guess does too.
func overlooked(seen evidence, m Move, best cut) string {
	ruledOut := func(what string, holds func(solver.Position) bool) string {
		return fmt.Sprintf("%s had ruled out %s.", game.Capital(nameGuesses(seen.proof(holds))), what)
	}
	if _, wasteful := absentSymbol(seen.rules, seen.now, m.Best); wasteful {
		return ""
	}
	// The earliest row that the guess breaks may be enough to rule out one of its pegs, which is the plainest lesson.
	row := slices.IndexFunc(seen.clues, func(clue game.Clue) bool { return !seen.rules.Fits(m.Guess, clue) })
	broken := seen.clues[row]
	for _, known := range []solver.Position{seen.start.After(broken), seen.now} {
		if i, found := absentSymbol(seen.rules, known, m.Guess); found {
			return ruledOut(seen.rules.Alphabet[i:i+1]+" altogether", func(p solver.Position) bool { return p.Copies()[i].Most == 0 })
		}
		if !best.mayWin {
			continue
		}
		for peg, possible := range known.Possible() {
			if symbol := rune(m.Guess[peg]); !strings.ContainsRune(possible, symbol) {
				return ruledOut(fmt.Sprintf("%c in place %d", symbol, peg+1), func(p solver.Position) bool {
					return !strings.ContainsRune(p.Possible()[peg], symbol)
				})
			}
		}
	}
	if !best.mayWin {
		return ""
	}
	return fmt.Sprintf("Guess %d had ruled this out: %s.", row+1, seen.rules.Misfit(m.Guess, broken))
}

// absentSymbol finds a symbol of a guess that no candidate has, and gives its place in the alphabet.
func absentSymbol(rules game.Rules, known solver.Position, guess game.Code) (i int, found bool) {
	copies := known.Copies()
	for _, symbol := range []byte(guess) {
		if i = strings.IndexByte(rules.Alphabet, symbol); copies[i].Most == 0 {
			return i, true
		}
	}
	return 0, false
}

// contrast says how the best guess was better.
func contrast(m Move, played, best cut, lives int) string {
	switch {
	case m.Before == 1:
		return fmt.Sprintf("Only %s still fitted every clue.", m.Best)
	case lives == 1:
		return fmt.Sprintf("On the last life only a code that fits can win, such as %s.", m.Best)
	case m.risked() > 0 && percent(m.BestChance, m.Proven) != percent(m.Chance, m.Proven):
		return fmt.Sprintf("With %d lives left, %s wins %s of the time, against %s for this.",
			lives, m.Best, percent(m.BestChance, m.Proven), percent(m.Chance, m.Proven))
	case played.answers == 1:
		return fmt.Sprintf("Every code left would have given it the same answer, so it could teach nothing. %s was best.", m.Best)
	case best.largest == 1 && played.largest > 1:
		return fmt.Sprintf("%s tells all %d codes apart, where this could leave %d.", m.Best, m.Before, played.largest)
	case best.largest < played.largest:
		return fmt.Sprintf("%s leaves at most %s of the %s codes, where this could leave %s.",
			m.Best, game.Number(best.largest), game.Number(m.Before), game.Number(played.largest))
	case best.answers > played.answers:
		return fmt.Sprintf("%s tells you more: it can get %d different answers, and this only %d.", m.Best, best.answers, played.answers)
	case best.mayWin && !played.mayWin:
		return fmt.Sprintf("%s still fitted every clue, so it had 1 chance in %s of winning there and then.", m.Best, game.Number(m.Before))
	default:
		return fmt.Sprintf("The codes that %s leaves take fewer guesses to sort out, on average.", m.Best)
	}
}
