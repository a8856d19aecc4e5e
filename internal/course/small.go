package course

import (
	"context"
	"math/rand/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

var small = game.Small()

// maxOffered is the most codes to pick from that a scene has room for.
const maxOffered = 6

// smallCode is a game on the small board that takes only guesses that fit, and so is always won.
// Codes that fit are offered after each guess, or else only when the player asks.
func smallCode(offered bool) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		g, asked := game.New(small, small.CodeAt(r.IntN(small.Codes()))), false
		for _, answer := range answers {
			if asked = answer == Help; asked {
				continue
			}
			next, err := g.Guess(answer)
			if err != nil {
				return Scene{}, err
			}
			if err := g.CheckFits(next.Clues[len(g.Clues)].Guess); err != nil {
				return Scene{}, err
			}
			g = next
		}
		left := position(small, g.Clues...).Codes()
		s := Scene{
			Rules: small, Code: blankRow(small), CodeName: "Hidden code", Clues: g.Clues,
			Input: Guess, Solution: string(left[len(left)/10]),
		}
		switch {
		case g.Over():
			s.Code, s.CodeName = g.Secret, "The code"
			return s.judged(true, textf("You broke the code in %s.", words.Guesses(len(g.Clues)))), nil
		case len(g.Clues) == 0 && offered:
			s.Text = textf("The code is one of %d. Your first guess can be anything: fill the row with colours, then submit.", len(left))
		case len(g.Clues) == 0:
			s.Text = "Here is a new code. This time, try to work out each guess yourself."
		case offered || asked:
			s.Left, s.PickLeft = shuffled(r, left, maxOffered), true
			s.Text = meaning(g.Clues[len(g.Clues)-1].Feedback) + offer(len(left))
		default:
			s.HasHelp = true
			s.Text = meaning(g.Clues[len(g.Clues)-1].Feedback) + " What could the code be?"
		}
		return s, nil
	}
}

// meaning spells out an answer.
func meaning(f game.Feedback) game.Text {
	switch {
	case found(f) == 0:
		return "None of those colours is in the code."
	case f.Near == 0:
		return textf("%s in the right place, and the rest of your guess earned nothing.", pegsAre(f.Exact))
	case f.Exact == 0:
		return textf("%s in the code, but in a wrong place.", pegsAre(f.Near))
	default:
		return textf("%s in the right place, and %d more in a wrong place.", pegsAre(f.Exact), f.Near)
	}
}

func pegsAre(n int) string { return words.Count(n, "peg is", "pegs are") }

func offer(left int) game.Text {
	switch {
	case left == 1:
		return " Only one code is left. Guess it!"
	case left <= maxOffered:
		return textf(" Only these %d codes are left. Guess one.", left)
	default:
		return textf(" That leaves %d codes, such as these. Guess one.", left)
	}
}
