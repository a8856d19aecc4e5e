package service

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

func (a *Account) startDaily(ctx context.Context, date play.Date) (play.Game, bool, error) {
	if err := date.Check(); err != nil {
		return play.Game{}, false, err
	}
	competition := store.DailyCompetition(string(date))
	return a.startOnce(ctx, competition, func(tx store.Tx, now time.Time) (store.Game, error) {
		if first, last := play.OpenDates(now); date < first || date > last {
			return store.Game{}, play.InvalidRequest.Because(
				"It is not %s anywhere on Earth: the dailies open now are those from %s to %s.", date, first, last)
		}
		made, err := a.newDaily(tx, date)
		if err != nil {
			return store.Game{}, err
		}
		return a.addAttempt(tx, now, store.Game{Game: made, Kind: game.Daily, Competition: competition}, store.Attempt{Counted: true})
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
	proposed, err := s.token(keyBits)
	if err != nil {
		return "", err
	}
	return tx.DailyKey(proposed)
}

// startPastDaily starts practice at an earlier daily, or finds the practice at it that is in progress.
func (a *Account) startPastDaily(ctx context.Context, date play.Date) (play.Game, bool, error) {
	if err := date.CheckPast(a.service.Now()); err != nil {
		return play.Game{}, false, err
	}
	competition := store.PastDailyCompetition(string(date))
	return a.startWith(ctx, func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		unfinished, err := tx.UnfinishedGames(a.id, now)
		if err != nil {
			return store.Game{}, false, err
		}
		for _, g := range unfinished {
			switch g.Competition {
			case competition:
				return g, false, nil
			case store.DailyCompetition(string(date)):
				return store.Game{}, false, play.InvalidRequest.Because(
					"Your own try at the daily of %s is still in progress, as game %d. Finish that first.", date, g.ID)
			}
		}
		made, err := a.newDaily(tx, date)
		if err != nil {
			return store.Game{}, false, err
		}
		g, err := a.add(tx, now, store.Game{Game: made, Kind: game.PastDaily, Competition: competition})
		return g, true, err
	})
}

// recordPastDaily notes for the calendar how the first practice at a daily ended.
func recordPastDaily(tx store.Tx, g store.Game) error {
	if _, err := tx.Attempt(g.Player, g.Competition); !errors.Is(err, store.ErrMissing) {
		return err
	}
	return tx.SaveAttempt(store.Attempt{Player: g.Player, Competition: g.Competition, Game: g.ID, Status: g.Status(), Guesses: len(g.Clues)})
}

// dailyDate is the date of the daily that a competition is, or is practice at. It is empty for any other.
func dailyDate(c store.Competition) play.Date { return play.Date(cmp.Or(c.Daily(), c.PastDaily())) }

// Dailies implements [play.Player].
func (a *Account) Dailies(ctx context.Context, from, to play.Date) ([]play.DailyResult, error) {
	if err := cmp.Or(from.Check(), to.Check()); err != nil {
		return nil, err
	}
	var onTheDay, practice []store.Attempt
	err := a.readAfterExpiry(ctx, func(v store.View, now time.Time) (err error) {
		onTheDay, err = v.AttemptsBetween(a.id, store.DailyCompetition(string(from)), store.DailyCompetition(string(to)))
		if err == nil {
			practice, err = a.practiceBetween(v, now, from, to)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var results []play.DailyResult
	for i, attempt := range slices.Concat(onTheDay, practice) {
		results = append(results, play.DailyResult{
			Date: dailyDate(attempt.Competition), Status: attempt.Status, Guesses: attempt.Guesses,
			Practice: i >= len(onTheDay), GameID: formatID(attempt.Game),
		})
	}
	// The sort is stable, so the try on the day comes before the practice, and is the one kept.
	slices.SortStableFunc(results, func(a, b play.DailyResult) int { return cmp.Compare(a.Date, b.Date) })
	return slices.CompactFunc(results, func(a, b play.DailyResult) bool { return a.Date == b.Date }), nil
}

// practiceBetween lists the finished practice at the dailies of some dates, and then any in progress, which has no attempt on file.
func (a *Account) practiceBetween(v store.View, now time.Time, from, to play.Date) ([]store.Attempt, error) {
	attempts, err := v.AttemptsBetween(a.id, store.PastDailyCompetition(string(from)), store.PastDailyCompetition(string(to)))
	if err != nil {
		return nil, err
	}
	unfinished, err := v.UnfinishedGames(a.id, now)
	for _, g := range unfinished {
		if date := dailyDate(g.Competition); g.Kind == game.PastDaily && date >= from && date <= to {
			attempts = append(attempts, store.Attempt{Competition: g.Competition, Game: g.ID, Status: game.InProgress})
		}
	}
	return attempts, err
}

// dailyStreak counts the dailies won on dates in a row, up to the latest finished.
// It lasts as long as the next date's daily can still be begun. It reads no further back than the streak goes.
func (a *Account) dailyStreak(v store.View, now time.Time) (int, error) {
	const daysPerRead = 100
	first, last := play.OpenDates(now)
	streak, due := 0, first.AddDays(-1) // a win must be on the due date or later to join the streak
	for ; last >= due; last = last.AddDays(-daysPerRead) {
		attempts, err := v.AttemptsBetween(a.id, store.DailyCompetition(string(last.AddDays(1-daysPerRead))), store.DailyCompetition(string(last)))
		if err != nil {
			return 0, err
		}
		for _, attempt := range attempts {
			date := dailyDate(attempt.Competition)
			if attempt.Status == game.InProgress {
				continue
			}
			if attempt.Status == game.Lost || date < due {
				return streak, nil
			}
			streak, due = streak+1, date.AddDays(-1)
		}
	}
	return streak, nil
}
