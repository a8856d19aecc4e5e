package service

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// habitBudget is how long [Account.ClassHabit] goes on starting to grade games.
const habitBudget = 5 * time.Second

// ClassHabit finds the commonest habit in one of the player's own rounds, once it has ended.
// Of habits that are as common, it takes the plainest. In a very large round it looks only at those who joined first.
func (a *Account) ClassHabit(ctx context.Context, id string) (play.ClassLesson, error) {
	c, err := a.OwnChallenge(ctx, id)
	switch {
	case err != nil:
		return play.ClassLesson{}, err
	case !c.IsRound():
		return play.ClassLesson{}, play.NotFound.Because("Only a round has a lesson.")
	case !c.Ended():
		return play.ClassLesson{}, play.NotOver.Because("Close the round first, because its lesson gives clues away.")
	}
	v, now := a.view(ctx)
	participants, err := v.Participants(c.ID, now)
	if err != nil {
		return play.ClassLesson{}, err
	}
	counts, graded, deadline := map[coach.Habit]habitCount{}, 0, time.Now().Add(habitBudget)
	for _, p := range participants {
		g, review, err := a.gradeParticipant(ctx, p)
		if err != nil {
			return play.ClassLesson{}, err
		}
		if review.Graded() {
			graded++
			countHabits(counts, g.State, review)
		}
		if time.Now().After(deadline) {
			break
		}
	}
	var lesson play.ClassLesson
	for _, habit := range coach.Habits() {
		if counts[habit].Players > lesson.Players {
			lesson = counts[habit].ClassLesson
		}
	}
	lesson.Graded = graded
	return lesson, nil
}

// ParticipantTakeaway is the coach's takeaway from one player's finished game in one of the player's own rounds. It may be empty.
func (a *Account) ParticipantTakeaway(ctx context.Context, id string, number int) (game.Text, error) {
	v, now := a.view(ctx)
	p, err := a.findParticipant(v, now, id, number)
	if err != nil || p.Status == game.InProgress {
		return "", err
	}
	g, review, err := a.gradeParticipant(ctx, p)
	if !review.Graded() {
		return "", err
	}
	return words.Review(g, review).Takeaway, nil
}

// A habitCount is the lesson that a habit would give, from the games seen so far.
type habitCount struct {
	play.ClassLesson
	loss float64 // of its example
}

// countHabits counts a game once for each habit that it shows, and keeps the costliest example of each.
func countHabits(counts map[coach.Habit]habitCount, state game.State, review coach.Review) {
	counted := map[coach.Habit]bool{}
	for row, move := range review.Moves {
		if !review.Teaches(move) {
			continue
		}
		count := counts[move.Habit]
		if !counted[move.Habit] {
			count.Players++
		}
		if move.Loss() > count.loss {
			count.Habit, count.loss = move.Habit, move.Loss()
			count.Example = game.State{Rules: state.Rules, Clues: state.Clues[:row+1]}
			count.Text = words.MoveTakeaway(state, row, move)
		}
		counts[move.Habit], counted[move.Habit] = count, true
	}
}
