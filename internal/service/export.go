package service

import (
	"context"
	"errors"
	"iter"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// firstDate and lastDate are the ends of any calendar.
const firstDate, lastDate play.Date = "1970-01-01", "9999-12-31"

// exportPage is how many records an export reads at a time.
const exportPage = 200

// Export gives all that is kept of the player. Its long lists read the store for as long as the context lasts.
func (a *Account) Export(ctx context.Context) (export history.Export, err error) {
	if export.Close, err = a.service.exports.acquire(ctx, a); err != nil {
		return export, err
	}
	if err = a.fillExport(ctx, &export); err != nil {
		export.Close()
	}
	return export, err
}

func (a *Account) fillExport(ctx context.Context, export *history.Export) (err error) {
	export.Stats = map[string]play.Stats{}
	for _, name := range append(play.Categories(), "") {
		if export.Stats[name], err = a.Stats(ctx, name); err != nil {
			return err
		}
	}
	v, now := a.view(ctx)
	challenges, challengesErr := a.Challenges(ctx)
	attempts, attemptsErr := a.attempts(ctx)
	mistakes, mistakesErr := v.Mistakes(a.id)
	progress, courseErr := a.course(v)
	export.Challenges, export.Attempts, export.Mistakes, export.Course = challenges, attempts, mistakes, progress

	// All the lists are as of one moment, so a game that expires meanwhile is in one of them.
	export.Games = readPages(func(after store.Game) ([]store.Game, error) {
		return v.Games(a.id, now, store.Listing{Before: after.ID, BeforeTime: after.CreatedAt.UnixMilli(), Limit: exportPage})
	}, func(g store.Game) (history.Record, error) {
		if g.Withheld { // a finished game cannot be imported without its secret, so this one goes as in progress
			g.GaveUp, g.Stopped = false, false
			return history.Record{Game: new(g.Visible())}, nil
		}
		r, err := v.ResultOf(a.id, g.ID)
		return history.Record{Result: r.Result, Game: new(g.Visible())}, ignoreMissing(err)
	})
	result := func(r store.Result) (history.Result, error) { return r.Result, nil }
	export.Expired = readPages(func(after store.Result) ([]store.Result, error) {
		return v.ExpiredResults(a.id, now, after, exportPage)
	}, result)
	export.Graded = readPages(func(after store.Result) ([]store.Result, error) { return v.GradesAfter(a.id, after, exportPage) }, result)
	return errors.Join(challengesErr, attemptsErr, mistakesErr, courseErr)
}

// readPages yields the records of one page after another. The first page comes after the zero record.
func readPages[Record, Converted any](
	pageAfter func(Record) ([]Record, error), convert func(Record) (Converted, error),
) iter.Seq2[Converted, error] {
	return func(yield func(Converted, error) bool) {
		var last Record
		for {
			page, err := pageAfter(last)
			if err != nil {
				yield(*new(Converted), err)
				return
			}
			for _, last = range page {
				if !yield(convert(last)) {
					return
				}
			}
			if len(page) < exportPage {
				return
			}
		}
	}
}

// attempts lists the player's tries at dailies and challenges.
func (a *Account) attempts(ctx context.Context) (tries []history.Attempt, err error) {
	past, pastErr := a.calendar(ctx, firstDate, lastDate, game.PastDaily)
	dailies, dailiesErr := a.calendar(ctx, firstDate, lastDate, game.Daily)
	for _, day := range slices.Backward(append(dailies, past...)) {
		if !day.Practice {
			tries = append(tries, history.Attempt{Daily: day.Date, Status: day.Status, Guesses: day.Guesses})
		} else if day.Status != game.InProgress {
			tries = append(tries, history.Attempt{PastDaily: day.Date, Status: day.Status, Guesses: day.Guesses})
		}
	}
	v, now := a.view(ctx)
	attempts, attemptsErr := v.Attempts(a.id)
	participants, err := v.ParticipantsOf(a.id, now)
	names := map[store.GameID]string{}
	for _, p := range participants {
		names[p.Game] = p.Name
	}
	for _, try := range attempts {
		if id := try.Competition.Challenge(); id != "" {
			tries = append(tries, history.Attempt{Challenge: id, Name: names[try.Game], Status: try.Status, Guesses: try.Guesses})
		}
	}
	return tries, errors.Join(pastErr, dailiesErr, attemptsErr, err)
}
