package service

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

func (a *Account) prepareDaily(date play.Date) (starter, error) {
	return a.onceOnDate(game.Daily, date, func(tx store.Tx, now time.Time) (store.Game, error) {
		if first, last := play.OpenDates(now); date < first || date > last {
			return store.Game{}, play.InvalidRequest.Because(
				"It is not %s anywhere on Earth: the dailies open now are those from %s to %s.", date, first, last)
		}
		made, err := a.newDaily(tx, date)
		return store.NewGame(game.Daily, made, store.DatedCompetition(game.Daily, date)), err
	}), date.Check()
}

// prepareDailyPuzzle makes the puzzle of any date that has a daily. It depends on the date alone, within one release.
func (a *Account) prepareDailyPuzzle(ctx context.Context, date play.Date) (starter, error) {
	if err := date.Check(); err != nil {
		return nil, err
	}
	if first, last := play.OpenDates(a.service.Now()); date < min(first, play.FirstDaily) || date > last {
		return nil, play.InvalidRequest.Because("There are daily puzzles from %s to %s, and none for %s.", play.FirstDaily, last, date)
	}
	request := play.SheetRequest{Rules: play.DailyRules(), Level: play.DailyPuzzleLevel(date), Count: 1, Seed: "daily " + string(date)}
	sheet, err := play.NewSheet(ctx, request, a.newPuzzle)
	if err != nil {
		return nil, err
	}
	g := store.NewGame(game.DailyPuzzle, puzzleBoard(sheet[0]), store.DatedCompetition(game.DailyPuzzle, date))
	g.Puzzle.Level = request.Level
	return a.onceOnDate(game.DailyPuzzle, date, func(store.Tx, time.Time) (store.Game, error) { return g, nil }), nil
}

// onceOnDate finds the player's one try at a date's game of a kind, or else files the game that newGame makes.
func (a *Account) onceOnDate(kind game.Kind, date play.Date, newGame func(tx store.Tx, now time.Time) (store.Game, error)) starter {
	return a.once(store.DatedCompetition(kind, date), func(tx store.Tx, now time.Time) (store.Game, error) {
		g, err := newGame(tx, now)
		if err != nil {
			return g, err
		}
		tries, err := a.tries(tx.View, kind, date, date)
		if err != nil {
			return g, err
		}
		if elsewhere, tried := tries[date]; tried {
			return g, play.AlreadyPlayed.Because("You had your one try at this %s somewhere else, and %s it.", kind.Label(), elsewhere.Status())
		}
		return a.addAttempt(tx, now, g, store.Attempt{Counted: kind.HasStandings()})
	})
}

// newDaily derives a date's secret from the daily key.
func (a *Account) newDaily(tx store.Tx, date play.Date) (game.Game, error) {
	key, err := a.service.dailyKey(tx)
	rules := play.DailyRules()
	return game.New(rules, rules.SeededCode(key+":"+string(date))), err
}

// dailyKey is the configured key, or else the store's, which is made on first use.
func (s *Service) dailyKey(tx store.Tx) (string, error) {
	if s.config.DailyKey != "" {
		return s.config.DailyKey, nil
	}
	return tx.DailyKey(s.NewKey())
}

// preparePastDaily is for practice at an earlier daily. It finds the practice at it that is in progress.
func (a *Account) preparePastDaily(date play.Date) (starter, error) {
	competition := store.DatedCompetition(game.PastDaily, date)
	return func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		unfinished, err := tx.UnfinishedGames(a.id, now)
		if err != nil {
			return store.Game{}, false, err
		}
		for _, g := range unfinished {
			switch g.Competition {
			case competition:
				return g, false, nil
			case store.DatedCompetition(game.Daily, date):
				return store.Game{}, false, play.InvalidRequest.Because(
					"Your own try at the daily of %s is still in progress, as game %d. Finish that first.", date, g.ID)
			}
		}
		made, err := a.newDaily(tx, date)
		if err != nil {
			return store.Game{}, false, err
		}
		return a.add(tx, now, store.NewGame(game.PastDaily, made, competition))
	}, date.CheckPast(a.service.Now())
}

// tries gives the result that stands for each date on which the player finished a game of a kind.
// That is the first to finish, except that a win beats a loss where each device had one try.
func (a *Account) tries(v store.View, kind game.Kind, from, to play.Date) (map[play.Date]store.Result, error) {
	results, err := v.DatedResults(a.id, from, to)
	tries := map[play.Date]store.Result{}
	for _, r := range results {
		first, tried := tries[r.Date]
		repeated := !first.IsGame() && first.WonIn == r.WonIn // the calendar alone told of this game before
		if r.Kind == kind && (!tried || repeated || kind != game.PastDaily && first.WonIn == 0 && r.WonIn > 0) {
			tries[r.Date] = r
		}
	}
	return tries, err
}

// Dailies implements [play.Player].
func (a *Account) Dailies(ctx context.Context, from, to play.Date) ([]play.DailyResult, error) {
	return a.calendar(ctx, from, to, game.Daily, game.PastDaily)
}

// DailyPuzzles is [Account.Dailies] for the daily puzzles.
func (a *Account) DailyPuzzles(ctx context.Context, from, to play.Date) ([]play.DailyResult, error) {
	return a.calendar(ctx, from, to, game.DailyPuzzle)
}

// calendar lists how the player's tries stand, by date. It shows the first of some kinds that was played, finished if it can be.
func (a *Account) calendar(ctx context.Context, from, to play.Date, kinds ...game.Kind) ([]play.DailyResult, error) {
	if err := cmp.Or(from.Check(), to.Check()); err != nil {
		return nil, err
	}
	days := map[play.Date]play.DailyResult{}
	err := a.readAfterExpiry(ctx, func(v store.View, now time.Time) error {
		unfinished, err := v.UnfinishedGames(a.id, now)
		for _, kind := range slices.Backward(kinds) {
			practice := kind == game.PastDaily
			for _, g := range unfinished {
				if date := g.Competition.Date(); g.Kind == kind && from <= date && date <= to {
					days[date] = play.DailyResult{Date: date, Status: game.InProgress, Practice: practice, GameID: g.ID.String()}
				}
			}
			tries, triesErr := a.tries(v, kind, from, to)
			for date, r := range tries {
				days[date] = play.DailyResult{Date: date, Status: r.Status(), Guesses: r.Guesses, Practice: practice, GameID: r.Game.String()}
			}
			err = cmp.Or(err, triesErr)
		}
		return err
	})
	return slices.SortedFunc(maps.Values(days), func(a, b play.DailyResult) int { return cmp.Compare(a.Date, b.Date) }), err
}

// dailyStreak counts the dailies won on dates in a row, up to the latest finished.
// It lasts as long as the next date's daily can still be begun. It reads no further back than the streak goes.
func (a *Account) dailyStreak(v store.View, now time.Time) (int, error) {
	const daysPerRead = 100
	first, last := play.OpenDates(now)
	streak, due := 0, first.AddDays(-1) // a win must be on the due date or later to join the streak
	for ; last >= due; last = last.AddDays(-daysPerRead) {
		tries, err := a.tries(v, game.Daily, last.AddDays(1-daysPerRead), last)
		if err != nil {
			return 0, err
		}
		for _, date := range slices.Backward(slices.Sorted(maps.Keys(tries))) {
			if tries[date].WonIn == 0 || date < due {
				return streak, nil
			}
			streak, due = streak+1, date.AddDays(-1)
		}
	}
	return streak, nil
}
