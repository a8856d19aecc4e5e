package service

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// ClassHabit finds the commonest habit in one of the player's own rounds, once it has ended.
func (a *Account) ClassHabit(ctx context.Context, id string) (play.ClassHabit, error) {
	c, err := a.OwnChallenge(ctx, id)
	switch {
	case err != nil:
		return play.ClassHabit{}, err
	case !c.IsRound():
		return play.ClassHabit{}, play.NotFound.Because("Only a round has a commonest habit.")
	case !c.Ended():
		return play.ClassHabit{}, play.NotOver.Because("Close the round first, because this page gives clues away.")
	}
	v, now := a.view(ctx)
	participants, err := v.Participants(c.ID, now)
	if err != nil {
		return play.ClassHabit{}, err
	}
	tally := habitTally{habits: map[coach.Habit]habitCount{}}
	for _, p := range participants {
		g, review, err := a.gradeParticipant(ctx, p)
		if err != nil {
			return play.ClassHabit{}, err
		}
		tally.add(g.State, review)
	}
	return tally.commonest(ctx, a)
}

// A habitTally counts the games that show each habit, and keeps its costliest example.
type habitTally struct {
	graded int
	habits map[coach.Habit]habitCount
}

type habitCount struct {
	games   int
	example game.State // it ends with the move
	move    coach.Move
}

func (t *habitTally) add(state game.State, review coach.Review) {
	if !review.Graded() {
		return
	}
	t.graded++
	counted := map[coach.Habit]bool{}
	for row, move := range review.Moves {
		if !review.Teaches(move) || counted[move.Habit] { // an example must not pass over an earlier guess with the same fault
			continue
		}
		count := t.habits[move.Habit]
		count.games++
		if move.Loss() > count.move.Loss() {
			count.example, count.move = game.State{Rules: state.Rules, Clues: state.Clues[:row+1]}, move
		}
		t.habits[move.Habit], counted[move.Habit] = count, true
	}
}

// commonest takes the plainest of the habits that are as common, and proves what its example overlooked.
func (t *habitTally) commonest(ctx context.Context, a *Account) (play.ClassHabit, error) {
	top := t.habits[slices.MaxFunc(coach.Habits(), func(x, y coach.Habit) int { return t.habits[x].games - t.habits[y].games })]
	habit := play.ClassHabit{Habit: top.move.Habit, Players: top.games, Graded: t.graded, Example: top.example}
	if top.games == 0 {
		return habit, nil
	}
	rules, row := top.example.Rules, len(top.example.Clues)-1
	habit.Text = words.MoveTakeaway(top.example, row, top.move)
	if top.move.Evidence.Fact == (deduce.Fact{}) {
		return habit, nil
	}
	return withCoach(ctx, a, func(ctx context.Context) (play.ClassHabit, error) {
		why, err := deduce.Prove(ctx, rules, top.example.Clues[:row], top.move.Evidence.Fact)
		habit.Why = words.Steps(rules, top.example.Clues, why)
		return habit, err
	})
}
