package service

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

func (a *Account) startDaily(ctx context.Context, date play.Date) (play.Game, bool, error) {
	if !date.Valid() {
		return play.Game{}, false, play.InvalidRequest.Because("A daily's date is a year, a month and a day, such as %s.", play.Today(a.service.Now()))
	}
	proposedKey, err := a.service.token(keyBits)
	if err != nil {
		return play.Game{}, false, err
	}
	return a.startCompetition(ctx, store.DailyCompetition(string(date)), func(tx store.Tx, now time.Time) (store.Game, store.Attempt, error) {
		if first, last := play.OpenDates(now); date < first || date > last {
			return store.Game{}, store.Attempt{}, play.InvalidRequest.Because(
				"It is not %s anywhere on Earth: the dailies open now are those from %s to %s.", date, first, last)
		}
		key, err := tx.DailyKey(proposedKey)
		rules := game.Classic()
		secret := rules.SeededCode(key + ":" + string(date))
		return store.Game{Game: game.New(rules, secret), Kind: game.Daily}, store.Attempt{Counted: true}, err
	})
}

// dailyStreak counts the dailies won on dates in a row, up to the latest finished.
// It lasts as long as the next date's daily can still be begun.
func dailyStreak(latestFirst []store.Attempt, now time.Time) int {
	first, _ := play.OpenDates(now)
	streak, next := 0, first.Number()
	for _, attempt := range latestFirst {
		date := play.Date(attempt.Competition.Daily())
		if date == "" || attempt.Status == game.InProgress {
			continue
		}
		if attempt.Status == game.Lost || date.Number() < next-1 {
			break
		}
		streak, next = streak+1, date.Number()
	}
	return streak
}
