package course

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
)

// crossOut asks which colours some clues rule out.
func crossOut(clues, why string) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		mix := newShuffle(r)
		s := Scene{Rules: classic, Clues: mix.clues(clues), Text: "Which colours cannot be in the code? Tap each one to cross it out.", Input: Colors}
		s.Solution = position(classic, s.Clues...).Absent()
		if len(s.Clues) > 1 {
			s.Text = "Use guess 1 to explain the answer to guess 2. " + s.Text
		}
		if len(answers) == 0 {
			return s, nil
		}
		said, err := classic.ParseSymbols(answers[0])
		if err != nil {
			return s, err
		}
		if said == "" {
			return s, play.InvalidRequest.Because("Cross out at least one colour.")
		}
		s.Out = s.Solution
		for _, color := range classic.Symbols() {
			switch crossed, out := strings.ContainsRune(said, color), strings.ContainsRune(s.Out, color); {
			case crossed && !out:
				return s.judged(false, textf("{%c} could still be in the code. ", color)+mix.text(why)), nil
			case out && !crossed:
				return s.judged(false, textf("You missed {%c}. ", color)+mix.text(why)), nil
			}
		}
		return s.judged(true, mix.text(why)), nil
	}
}

// count asks how many pegs of the colour A the code has, which the clues must settle.
func count(clues, why string) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		mix := newShuffle(r)
		s := Scene{Rules: classic, Clues: mix.clues(clues), Text: mix.text("How many {A} pegs are in the code?"), Input: Choose}
		s.Solution = strconv.Itoa(position(classic, s.Clues...).Copies()[mix.colors[0]].Least)
		for n := range classic.Pegs + 1 {
			s.Choices = append(s.Choices, Choice{Answer: strconv.Itoa(n), Label: strconv.Itoa(n)})
		}
		if len(answers) == 0 {
			return s, nil
		}
		s.Out = position(classic, s.Clues...).Absent()
		return s.judged(answers[0] == s.Solution, mix.text(why)), s.checkChoice(answers[0])
	}
}
