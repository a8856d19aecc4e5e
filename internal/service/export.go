package service

import (
	"context"
	"errors"
	"iter"
	"slices"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// exportPage is how many records an export reads at a time.
const exportPage = 200

// Export gives all that is kept of the player. Its long lists read the store for as long as the context lasts.
func (a *Account) Export(ctx context.Context) (play.Export, error) {
	release, err := a.service.exports.acquire(ctx, a)
	if err != nil {
		return play.Export{}, err
	}
	export, err := a.export(ctx)
	if err != nil {
		release()
		return play.Export{}, err
	}
	export.Close = release
	return export, nil
}

func (a *Account) export(ctx context.Context) (play.Export, error) {
	export := play.Export{Stats: map[string]play.Stats{}, Games: play.AllGames(ctx, a, "")}
	for _, name := range append(play.Categories(), "") {
		stats, err := a.Stats(ctx, name)
		if err != nil {
			return play.Export{}, err
		}
		export.Stats[name] = stats
	}
	v, now := a.view(ctx)
	challenges, challengesErr := a.Challenges(ctx)
	attempts, attemptsErr := v.Attempts(a.id)
	participants, participantsErr := v.ParticipantsOf(a.id, now)
	mistakes, mistakesErr := v.Mistakes(a.id)
	lessons, lessonsErr := a.Lessons(ctx)
	checkGuesses, checkErr := v.CheckGuesses(a.id)
	if err := errors.Join(lessonsErr, checkErr, challengesErr, attemptsErr, participantsErr, mistakesErr); err != nil {
		return play.Export{}, err
	}
	export.Challenges, export.Lessons, export.CheckGuesses = challenges, lessons, checkGuesses
	for _, attempt := range attempts {
		export.Attempts = append(export.Attempts, toPlayAttempt(attempt, participants))
	}
	for _, m := range mistakes {
		export.Mistakes = append(export.Mistakes, play.Mistake{State: m.State, Habit: m.Habit, MadeAt: m.MadeAt})
	}
	export.ExpiredGames = readPages(toPlayExpired, func(after store.FinishRecord) ([]store.FinishRecord, error) {
		return v.FinishedAndExpired(a.id, now, after, exportPage)
	})
	export.Grades = readPages(toPlayGrade, func(after store.Grade) ([]store.Grade, error) {
		return v.GradesAfter(a.id, after, exportPage)
	})
	return export, nil
}

// readPages yields the records of one page after another. The first page comes after the zero record.
func readPages[Record, Converted any](convert func(Record) Converted, pageAfter func(Record) ([]Record, error)) iter.Seq2[Converted, error] {
	return func(yield func(Converted, error) bool) {
		var last Record
		for {
			page, err := pageAfter(last)
			if err != nil {
				yield(*new(Converted), err)
				return
			}
			for _, last = range page {
				if !yield(convert(last), nil) {
					return
				}
			}
			if len(page) < exportPage {
				return
			}
		}
	}
}

func toPlayAttempt(attempt store.Attempt, participants []store.Participant) play.Attempt {
	c := attempt.Competition
	shown := play.Attempt{
		Daily: play.Date(c.Daily()), PastDaily: play.Date(c.PastDaily()), Challenge: c.Challenge(), Status: attempt.Status, Guesses: attempt.Guesses,
	}
	if i := slices.IndexFunc(participants, func(p store.Participant) bool { return p.Game == attempt.Game }); i >= 0 {
		shown.Name = participants[i].Name
	}
	return shown
}

func toPlayExpired(f store.FinishRecord) play.ExpiredGame {
	return play.ExpiredGame{ID: formatID(f.Game), CreatedAt: f.CreatedAt, Category: f.Category, WonIn: f.WonIn, Score: f.Score, Hinted: f.Hinted}
}

func toPlayGrade(g store.Grade) play.Grade {
	shown := play.Grade{GradedGame: play.GradedGame{ID: formatID(g.Game), Skill: g.Skill, FinishedAt: g.FinishedAt}, Category: g.Category}
	for _, fault := range g.Faults {
		shown.Faults = append(shown.Faults, play.Fault(fault))
	}
	return shown
}
