package course

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// maxListed is the most codes that a scene of a classic position has room to show.
const maxListed = 5

// A Split is how a guess sorts the codes that are left by the answer that each would give it.
type Split struct {
	Guess   game.Code
	Groups  coach.Split
	Listed  bool // few enough codes are left to show them
	Summary string
	Good    bool // the coach would rate the guess so
}

// judge has the coach rate a guess, and sort the codes by it.
func judge(ctx context.Context, state game.State, guess game.Code) (Split, error) {
	now := position(classic, state.Clues...)
	played := game.Clue{Guess: guess, Feedback: classic.Feedback(now.Codes()[0], guess)} // a rating does not depend on the answer
	review, err := coach.Grade(ctx, game.State{Rules: state.Rules, Clues: append(slices.Clip(state.Clues), played)}, len(state.Clues))
	if err != nil {
		return Split{}, err
	}
	move := review.Own()[0]
	split := Split{Guess: guess, Groups: move.Split, Listed: move.Before <= maxListed, Good: !move.Verdict.Poor()}
	switch {
	case state.Rules.MaxGuesses < classic.MaxGuesses:
		split.Summary = words.Percent(move.Chance) + " chance to win with " + words.Guesses(state.GuessesLeft()) + " left"
	case split.Listed:
		split.Summary = words.Decimal(move.Expected) + " guesses to finish, on average"
	default:
		split.Summary = fmt.Sprintf("%d groups, of at most %d codes", len(move.Split), move.Split.Largest())
	}
	return split, nil
}

// A situation is a position in which to choose a guess.
type situation struct {
	clues string
	left  int // the guesses left, where they are so few as to matter
	ask   string
}

// shuffled gives the situation's scene and its game. Where few codes are left, the scene shows them in place of the clues.
func (at situation) shuffled(mix shuffle) (Scene, game.State) {
	state := game.State{Rules: classic, Clues: mix.clues(at.clues)}
	if at.left > 0 {
		state.Rules.MaxGuesses = len(state.Clues) + at.left
	}
	s := Scene{Rules: classic, Text: mix.text(at.ask)}
	if now := position(classic, state.Clues...); now.Count() <= maxListed {
		s.Left = now.Codes()
	} else {
		s.Code, s.CodeName, s.Clues = blankRow(classic), "Hidden code", state.Clues
	}
	return s, state
}

// compare asks which of two guesses is better. The coach must rate just one of them as good.
func compare(at situation, one, other, why string) Exercise {
	return func(ctx context.Context, r *rand.Rand, answers []string) (Scene, error) {
		mix := newShuffle(r)
		s, state := at.shuffled(mix)
		var splits []Split
		for _, guess := range shuffled(r, []game.Code{mix.code(one), mix.code(other)}, 2) {
			split, err := judge(ctx, state, guess)
			if err != nil {
				return s, err
			}
			if split.Good {
				s.Solution = string(guess)
			}
			splits, s.Choices = append(splits, split), append(s.Choices, Choice{Answer: string(guess), Code: guess})
		}
		s.Input = Choose
		if len(answers) == 0 {
			return s, nil
		}
		return s.withSplits(answers[0] == s.Solution, mix.text(why), splits...), s.checkChoice(answers[0])
	}
}

// goodGuess asks for any guess that the coach rates as good. A poor one is set beside an example.
func goodGuess(at situation, example, praise, advice string) Exercise {
	return func(ctx context.Context, r *rand.Rand, answers []string) (Scene, error) {
		mix := newShuffle(r)
		s, state := at.shuffled(mix)
		s.Input, s.Solution = Guess, string(mix.code(example))
		if len(answers) == 0 {
			return s, nil
		}
		guess, err := classic.ParseCode(answers[0])
		if err != nil {
			return s, err
		}
		yours, err := judge(ctx, state, guess)
		if err != nil || yours.Good {
			return s.withSplits(true, mix.text(praise), yours), err
		}
		better, err := judge(ctx, state, mix.code(example))
		return s.withSplits(false, mix.text(advice), yours, better), err
	}
}

// withSplits ends an exercise with a picture of some guesses.
func (s Scene) withSplits(right bool, why game.Text, splits ...Split) Scene {
	s.Code, s.Left, s.Splits = "", nil, splits
	return s.judged(right, why)
}
