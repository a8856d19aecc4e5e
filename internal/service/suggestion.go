package service

import (
	"context"
	"errors"
	"slices"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// A Suggestion is the one thing that would help a player most after a game.
// At most one field is set. With none, it is another game like the last.
type Suggestion struct {
	Resume *course.Lesson // that the game was played for
	Lesson *course.Lesson // on the habit that the game showed
	Drill  *play.Drill
	Daily  bool // today's
	Ladder bool
}

// Suggest chooses what to do after a game, which ended so. Today is the date on the player's own clock.
func (a *Account) Suggest(ctx context.Context, g play.Game, e play.Ending, today play.Date) (Suggestion, error) {
	if lesson, found, err := a.LessonOf(ctx, g); found || err != nil {
		return Suggestion{Resume: &lesson}, err
	}
	if g.Kind.OnLadder() {
		return suggestAfterRung(g, e), nil
	}
	done, lessonsErr := a.Lessons(ctx)
	mistakes, mistakesErr := a.waitingMistakes(ctx)
	dailies, dailiesErr := a.Dailies(ctx, today, today)
	if err := errors.Join(lessonsErr, mistakesErr, dailiesErr); err != nil {
		return Suggestion{}, err
	}
	lesson, taught := course.ForHabit(e.Habit)
	if build, _ := course.ForHabit(coach.IgnoredClue); taught && mostlyBrokeClues(g) && !slices.Contains(done, build.ID) {
		lesson = build // whatever the costliest guess was, this comes first
	}
	lessons := course.Lessons()
	graduated := slices.Contains(done, lessons[len(lessons)-1].ID) // the last lesson proves the others
	switch habit := string(e.Habit); {
	case taught && !graduated && !slices.Contains(done, lesson.ID):
		return Suggestion{Lesson: &lesson}, nil
	case e.Next.Drill != nil: // practice stays on its habit
		return Suggestion{}, nil
	case habit != "" && len(practiceAt(mistakes, habit, g.Rules)) > 0:
		return Suggestion{Drill: &play.Drill{Habit: habit}}, nil
	}
	if ready, err := a.readyForLadder(ctx, g, graduated); ready || err != nil {
		return Suggestion{Ladder: ready}, err
	}
	return Suggestion{Daily: len(dailies) == 0 || dailies[0].Status == game.InProgress}, nil
}

// suggestAfterRung offers help after a loss, whether or not that lesson is done, and the whole ladder from its top.
func suggestAfterRung(g play.Game, e play.Ending) Suggestion {
	if lesson, taught := course.ForHabit(e.Habit); taught {
		return Suggestion{Lesson: &lesson}
	}
	return Suggestion{Ladder: g.WinsRung() && g.Rung().Top()}
}

// readyForLadder reports whether a player who has won no rung has finished the course, or a run of skilful games on a game's board.
func (a *Account) readyForLadder(ctx context.Context, g play.Game, graduated bool) (bool, error) {
	const run, skilful = 3, 90
	totals, err := a.Totals(ctx)
	if err != nil || len(totals.RungsWon) > 0 || !g.Kind.Counts() {
		return false, err
	}
	latest, err := a.service.store.View(ctx).Grades(a.id, g.Rules.Name(), run)
	return graduated || len(latest) == run && !slices.ContainsFunc(latest, func(r store.Result) bool { return r.Grade.Skill < skilful }), err
}

// mostlyBrokeClues reports whether over half of a game's guesses were the player's own and went against an earlier clue.
func mostlyBrokeClues(g play.Game) bool {
	broke := 0
	for row := g.Given; row < len(g.Clues); row++ {
		if g.Rules.FirstBroken(g.Clues[row].Guess, g.Clues[:row]) >= 0 {
			broke++
		}
	}
	return 2*broke > len(g.Clues)
}
