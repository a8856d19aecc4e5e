package course

import (
	"context"
	"math/rand/v2"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// An Exercise makes up a question, and gives the scene after some answers to it. It refuses an answer that it cannot read.
// What it draws from the generator must not depend on the last answer, so that each scene follows from the one before.
type Exercise func(ctx context.Context, r *rand.Rand, answers []string) (Scene, error)

// maxAnswers is more than any exercise needs.
const maxAnswers = 50

// A Turn is where a player stands in a lesson. It is all the state that there is.
type Turn struct {
	Exercise int // from 1; 0 for the lesson's idea, and one past the last for its end
	Seed     uint64
	Answers  []string
}

// Answer is the turn with one more answer.
func (t Turn) Answer(answer string) Turn {
	t.Answers = append(slices.Clip(t.Answers), answer)
	return t
}

// Next is the turn after a verdict: the next exercise if it was right, and otherwise another like this one.
func (t Turn) Next(verdict Verdict) Turn {
	if verdict == Right || t.Exercise == 0 {
		t.Exercise++
	}
	return Turn{Exercise: t.Exercise, Seed: t.Seed + 1}
}

// Over reports whether a turn is past the lesson's last exercise.
func (l Lesson) Over(t Turn) bool { return t.Exercise > len(l.Exercises) }

// Play gives the scene of a turn.
func (l Lesson) Play(ctx context.Context, t Turn) (Scene, error) {
	switch {
	case t.Exercise < 0 || l.Over(t) || len(l.Exercises) == 0:
		return Scene{}, play.NotFound.Because("This lesson has no such exercise.")
	case len(t.Answers) > maxAnswers:
		return Scene{}, play.InvalidRequest.Because("An exercise takes at most %d answers. Start the lesson again.", maxAnswers)
	case t.Exercise == 0:
		return l.example(ctx)
	}
	return l.Exercises[t.Exercise-1](ctx, rand.New(rand.NewPCG(t.Seed, uint64(t.Exercise))), t.Answers)
}

// example shows the lesson's idea beside its first exercise, solved. It is the same for everyone.
func (l Lesson) example(ctx context.Context) (Scene, error) {
	for t := (Turn{Exercise: 1}); ; {
		s, err := l.Play(ctx, t)
		if err != nil || s.Verdict != "" {
			s.Heading, s.Text, s.Verdict = "", game.Text(l.Idea), ""
			return s, err
		}
		t = t.Answer(s.Solution)
	}
}

// oneOf picks among exercises.
func oneOf(exercises ...Exercise) Exercise {
	return func(ctx context.Context, r *rand.Rand, answers []string) (Scene, error) {
		return pick(r, exercises)(ctx, r, answers)
	}
}

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

// shuffled gives at most n of the items, in a random order.
func shuffled[T any](r *rand.Rand, items []T, n int) []T {
	items = slices.Clone(items)
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items[:min(n, len(items))]
}
