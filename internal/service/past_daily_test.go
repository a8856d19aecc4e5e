package service_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func (p player) dailies() []play.DailyResult {
	p.Helper()
	results, err := p.Dailies(p.Context(), "2027-01-01", "2027-02-28")
	p.ok(err)
	return results
}

func TestAnEarlierDailyOpensOnceItIsOverEverywhereAndForThePlayer(t *testing.T) {
	eachPlayer(t, func(p player) {
		practice := play.Setup{Daily: "2027-01-31", Practice: true}
		own := p.miss(p.start(play.Setup{Daily: "2027-01-31"}), 1)
		p.wait(day - 1e6)
		p.refused(p.startErr(practice), play.InvalidRequest, "The latest is 2027-01-30.")
		p.wait(1e6)
		p.refused(p.startErr(practice), play.InvalidRequest, "still in progress")
		p.refused(p.startErr(play.Setup{Daily: "2026-11-30", Practice: true}), play.InvalidRequest, "the first was on 2026-12-01")
		p.refused(p.startErr(play.Setup{Rules: game.Classic(), Practice: true}), play.InvalidRequest, "earlier daily")

		own = p.giveUp(own)
		before := p.stats("")
		again := p.win(p.start(practice), 1)
		p.equal("the code", again.Secret, own.Secret)
		p.equal("the title", again.Title(), "practice daily #62")
		p.equal("the statistics", p.stats(""), before)
		standings, err := p.Standings(p.Context(), own.ID)
		p.ok(err)
		p.equal("players in the standings, and losses", []int{standings.Players, standings.Lost}, []int{1, 1})
		p.equal("the calendar", p.dailies(), []play.DailyResult{{Date: "2027-01-31", Status: game.Lost, Guesses: 1, GameID: own.ID}})
	})
}

func TestTheCalendarShowsAndResumesPracticeInProgress(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.start(play.Setup{Daily: "2026-12-31", Practice: true})
		begun := p.miss(p.start(play.Setup{Daily: "2027-01-05", Practice: true}), 1)
		want := play.DailyResult{Date: "2027-01-05", Status: game.InProgress, Practice: true, GameID: begun.ID}
		p.equal("the calendar", p.dailies(), []play.DailyResult{want})
		resumed, _, err := p.Start(p.Context(), play.CalendarDay{DailyResult: want, Past: true}.Setup())
		p.ok(err)
		p.equal("the game that the day opens", resumed.ID, begun.ID)
	})
}

func TestTheCalendarKeepsTheFirstPracticeAfterItsGameExpires(t *testing.T) {
	eachStore(t, func(w *world) {
		p, practice := w.register(), play.Setup{Daily: "2027-01-05", Practice: true}
		first := p.win(p.start(practice), 3)
		p.win(p.start(practice), 1)
		p.start(practice)
		w.wait(31 * day)
		w.ok(w.service.Expire(w.Context()))
		w.equal("the calendar", p.dailies(), []play.DailyResult{{Date: "2027-01-05", Status: game.Won, Guesses: 3, Practice: true, GameID: first.ID}})
	})
}
