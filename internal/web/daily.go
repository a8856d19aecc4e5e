package web

import (
	"cmp"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

type dailyPage struct {
	Now    time.Time
	Date   play.Date
	Board  pegboard
	Streak int
}

// dailyNews is what follows a finished daily.
type dailyNews struct {
	Streak int
	Wait   string // until the next one; empty if it is ready
}

// showDaily leads to today's game if the player has begun it, and otherwise offers it.
func (v *visit) showDaily() error {
	now := v.now()
	page := dailyPage{Now: now, Date: play.Today(now), Board: drawPegboard(game.State{Rules: game.Classic()}, "")}
	if v.player == nil {
		return v.show("daily", page)
	}
	const longestDate = 50 * time.Hour // from its first midnight on Earth to its last
	for g, err := range play.AllGames(v.ctx, v.player, "") {
		if err != nil {
			return err
		}
		if g.Date == page.Date {
			return v.goTo(gamePath(g.ID))
		}
		if now.Sub(g.CreatedAt) > longestDate {
			break
		}
	}
	stats, err := v.player.Stats(v.ctx, "")
	if err != nil {
		return err
	}
	page.Streak = stats.DailyStreak
	return v.show("daily", page)
}

// startDaily goes by the player's own clock. Without the script there is no zone to go by, so the form has a date.
func (v *visit) startDaily() error {
	return v.start(play.Setup{Daily: cmp.Or(play.Date(v.field("date")), play.Today(v.now()))})
}

func (v *visit) dailyNews(played play.Date) (*dailyNews, error) {
	stats, err := v.player.Stats(v.ctx, "")
	return &dailyNews{Streak: stats.DailyStreak, Wait: words.DailyWait(played, v.now())}, err
}
