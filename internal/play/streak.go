package play

import (
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Streak is how a player's dailies stand on their own date.
type Streak struct {
	Days        int
	PlayedToday bool // to its end
	// Missed is an earlier date that is still open somewhere on Earth, and that must be won for today's win to add to Days.
	Missed Date
	// Rejoined is what Days would become with a win at Missed, once today has been won.
	Rejoined int
}

// NewStreak finds a player's streak on the clock of now's zone.
func NewStreak(ctx context.Context, p Player, now time.Time) (Streak, error) {
	stats, err := p.Stats(ctx, "")
	if err != nil {
		return Streak{}, err
	}
	today := Today(now)
	firstOpen, _ := OpenDates(now)
	results, err := p.Dailies(ctx, firstOpen, today)
	finished := func(date Date) bool {
		return slices.ContainsFunc(results, func(r DailyResult) bool { return r.Date == date && r.Status != game.InProgress })
	}
	s := Streak{Days: stats.DailyStreak, PlayedToday: finished(today)}
	for date := today; s.Days > 0 && date >= firstOpen && !finished(date); date = date.AddDays(-1) {
		if date != today {
			s.Missed = date
		}
	}
	// A streak that has begun again may follow a date that is still open.
	if gap := today.AddDays(-s.Days); err == nil && s.PlayedToday && s.Days > 0 && gap >= firstOpen && !finished(gap) {
		results, err = p.Dailies(ctx, FirstDaily, gap.AddDays(-1))
		for i, r := range slices.Backward(results) {
			before := len(results) - i
			if r.Date != gap.AddDays(-before) || r.Status != game.Won || r.Practice {
				break
			}
			s.Missed, s.Rejoined = gap, s.Days+1+before
		}
	}
	return s, err
}

// ClosesAt is when a date is over everywhere on Earth.
func (d Date) ClosesAt() time.Time { return d.AddDays(1).midnight().Add(-westmost) }
