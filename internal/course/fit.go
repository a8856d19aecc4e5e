package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/game"
)

// fits asks whether a code fits some clues, or which one it breaks.
func fits(clues int) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		s := Scene{
			Rules: classic, Clues: playedClues(r, clues), CodeName: "Could this be the code?",
			Text:  "Pretend that the top row is the code, and score each guess against it. Does it give the answers shown?",
			Input: Choose, Choices: []Choice{{Answer: "0", Label: "Yes, it fits"}},
		}
		for row := 1; row <= clues; row++ {
			s.Choices = append(s.Choices, Choice{Answer: strconv.Itoa(row), Label: fmt.Sprintf("No: guess %d", row)})
		}
		if clues == 1 {
			s.Choices[1].Label = "No, it does not"
		}
		s.Code = nearMiss(r, s.Clues, r.IntN(clues+1)-1)
		broken := firstBroken(s.Code, s.Clues)
		s.Solution = strconv.Itoa(broken)
		if len(answers) == 0 {
			return s, nil
		}
		why := textf("{%s} gives every guess the answer that it really got, so it fits.", s.Code)
		if broken > 0 {
			why = misfit(s.Code, s.Clues, broken) + " So it cannot be the code."
		}
		s.Marks, s.Focus = marks(s.Code, s.Clues), broken
		return s.judged(answers[0] == s.Solution, why), s.checkChoice(answers[0])
	}
}

// nearMiss gives a code that is no guess, and that fits every clue but the one at an index, which it misses by a single peg.
// Where there is none, or the index is -1, it fits them all.
func nearMiss(r *rand.Rand, clues []game.Clue, index int) game.Code {
	if index >= 0 {
		clue, others := clues[index], slices.Delete(slices.Clone(clues), index, index+1)
		misses := slices.DeleteFunc(position(classic, others...).Codes(), func(code game.Code) bool {
			would := classic.Feedback(code, clue.Guess)
			exact, all := would.Exact-clue.Exact, found(would)-found(clue.Feedback)
			return exact*exact+all*all != 1 || code == clue.Guess
		})
		if len(misses) > 0 {
			return pick(r, misses)
		}
	}
	return pick(r, position(classic, clues...).Codes())
}

// misfit sets what a row would give the clue of a number beside what that really got.
func misfit(row game.Code, clues []game.Clue, number int) game.Text {
	clue := clues[number-1]
	would := game.Clue{Guess: clue.Guess, Feedback: classic.Feedback(row, clue.Guess)}
	return textf("With that row, guess %d would get %s. It really got %s.", number, classic.Answer(would), classic.Answer(clue))
}
