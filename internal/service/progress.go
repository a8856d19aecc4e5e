package service

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

const (
	maxHabits = 3
	// recentGames is how many games a player must get through without breaking a clue to be taught to test.
	recentGames = 3
)

// Progress implements [play.Player].
func (a *Account) Progress(ctx context.Context, name string) (play.Progress, error) {
	category, err := a.progressCategory(ctx, name)
	if err != nil {
		return play.Progress{}, err
	}
	if err := a.gradeNewest(ctx, category, false); err != nil {
		return play.Progress{}, err
	}
	return a.storedProgress(ctx, category)
}

// ProgressWithin is [Account.Progress] for a caller that cannot wait. It grades games for no longer than a timeout,
// and reports whether it graded them all. The grades that it did make are kept.
func (a *Account) ProgressWithin(ctx context.Context, name string, timeout time.Duration) (p play.Progress, complete bool, err error) {
	category, err := a.progressCategory(ctx, name)
	if err != nil {
		return play.Progress{}, false, err
	}
	grading, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	err = a.gradeNewest(grading, category, false)
	complete = err == nil
	if !complete && grading.Err() == nil && !errors.Is(err, play.Busy) {
		return play.Progress{}, false, err
	}
	p, err = a.storedProgress(ctx, category)
	return p, complete, err
}

// progressCategory parses a category's name. The empty name stands for the category of the last game that shows progress,
// or else of the last game finished, or else classic.
func (a *Account) progressCategory(ctx context.Context, name string) (string, error) {
	if name != "" {
		return game.ParseCategory(name)
	}
	v, now := a.view(ctx)
	category, latest := game.Classic().Name(), int64(0)
	for _, candidate := range play.Categories() {
		played, err := v.LastProgress(a.id, now, candidate)
		if err != nil {
			return "", err
		}
		if played > latest {
			category, latest = candidate, played
		}
	}
	if latest > 0 {
		return category, nil
	}
	last, err := v.Games(a.id, now, store.Listing{Status: play.Finished, LastPlayed: true, Limit: 1})
	if len(last) > 0 && !last[0].Kind.OneTry() { // a puzzle's board is always a custom one
		category = last[0].Rules.Name()
	}
	return category, err
}

// storedProgress sums up the grades on file.
func (a *Account) storedProgress(ctx context.Context, category string) (play.Progress, error) {
	v, _ := a.view(ctx)
	grades, err := v.Grades(a.id, category, play.MaxProgressGames)
	if err != nil {
		return play.Progress{}, err
	}
	mistakes, err := a.waitingMistakes(ctx)
	if err != nil {
		return play.Progress{}, err
	}
	p := play.Progress{Category: category, Mistakes: len(mistakes), Habits: costliestHabits(grades[:min(len(grades), play.SkillGames)])}
	for i, habit := range p.Habits {
		p.Habits[i].Mistakes = len(showing(mistakes, habit.Name))
	}
	for _, r := range grades {
		p.Games = append(p.Games, play.GradedGame{ID: r.ID, Skill: r.Grade.Skill, FinishedAt: r.FinishedAt})
	}
	return p, nil
}

// breaksClues reports whether a poor guess went against the clues in the newest few of some games.
func breaksClues(grades []store.Result) bool {
	return slices.ContainsFunc(grades[:min(len(grades), recentGames)], func(g store.Result) bool {
		return slices.ContainsFunc(g.Grade.Faults, func(f history.Fault) bool { return coach.Habit(f.Habit).BreaksClues() })
	})
}

// costliestHabits ranks habits by all the skill that they gave away.
func costliestHabits(grades []store.Result) []play.Habit {
	counts, losses := map[string]int{}, map[string]float64{}
	for _, r := range grades {
		for _, fault := range r.Grade.Faults {
			if slices.Contains(coach.Habits(), coach.Habit(fault.Habit)) { // a later release may have stored others
				counts[fault.Habit]++
				losses[fault.Habit] += fault.Loss
			}
		}
	}
	if breaksClues(grades) {
		delete(counts, string(coach.SkippedProbe))
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(losses[b], losses[a]), cmp.Compare(a, b))
	})
	var habits []play.Habit
	for _, name := range names[:min(len(names), maxHabits)] {
		habit := coach.Habit(name)
		habits = append(habits, play.Habit{Name: name, Count: counts[name], Title: words.HabitTitle(habit), Text: words.HabitAdvice(habit)})
	}
	return habits
}
