package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// score asks for the answer to a guess at a code that is on show. It picks among some, each written as "CODE GUESS".
func score(ask game.Text, written ...string) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		mix, pair := newShuffle(r), strings.Fields(pick(r, written))
		code, guess := mix.code(pair[0]), mix.code(pair[1])
		clue := game.Clue{Guess: guess, Feedback: classic.Feedback(code, guess)}
		s := Scene{
			Rules: classic, Code: code, CodeName: "The code", Clues: []game.Clue{clue}, Unscored: true,
			Text: ask, Input: Score, Solution: classic.FormatFeedback(clue),
		}
		if len(answers) == 0 {
			return s, nil
		}
		if !strings.Contains(answers[0], ",") {
			return s, game.InvalidClue.Because("Choose a number for exact and one for near, even if it is 0.")
		}
		said, err := classic.ParseFeedback(guess, answers[0])
		if err != nil {
			return s, err
		}
		s.Unscored, s.Marks = false, []Mark{{Pairs: pairs(code, guess)}}
		why := explainScore(code, guess)
		if said != clue {
			why = textf("It is %s, not %s. ", classic.Answer(clue), classic.Answer(said)) + why
		}
		return s.judged(said == clue, why), nil
	}
}

// explainScore says what each peg of a guess earns.
func explainScore(code, guess game.Code) game.Text {
	var exact, near, sentences []string
	var spare byte
	for place, pair := range pairs(code, guess) {
		switch peg := fmt.Sprintf("{%c}", guess[place]); {
		case pair == place:
			exact = append(exact, peg)
		case pair >= 0:
			near = append(near, peg)
		case strings.IndexByte(string(code), guess[place]) >= 0:
			spare = guess[place]
		}
	}
	if len(exact) > 0 {
		sentences = append(sentences, "Exact: "+words.List(exact, "and")+".")
	}
	if len(near) > 0 {
		sentences = append(sentences, "Near: "+words.List(near, "and")+".")
	}
	if spare != 0 {
		sentences = append(sentences, fmt.Sprintf("An extra {%c} earns nothing: each peg of the code counts only once.", spare))
	}
	return game.Text(strings.Join(sentences, " "))
}
