package service_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func (p player) today() play.Setup { return play.Setup{Daily: play.Today(p.service.Now())} }

// calendar lists the player's dailies, without their games.
func (p player) calendar() []play.DailyResult {
	p.Helper()
	days, err := p.Dailies(p.Context(), play.FirstDaily, "2099-01-01")
	p.ok(err)
	for i := range days {
		days[i].GameID = ""
	}
	return days
}

func TestTheCalendarAndTheStreakComeAlongThoughTheirGamesHaveExpired(t *testing.T) {
	eachStore(t, func(w *world) {
		from, to, third := w.register(), w.register(), w.register()
		from.giveUp(from.start(from.today()))
		from.win(from.start(play.Setup{Daily: "2027-01-02", Practice: true}), 3)
		w.wait(service.DefaultKeep)
		for guesses := range 3 {
			w.wait(day)
			from.win(from.start(from.today()), 1+guesses)
		}
		w.equal("the result", to.importFile(from.export()), play.ImportResult{Added: 5, Dailies: 5})
		w.equal("the dailies, sent again", to.importFile(from.export()).Dailies, 5)
		third.importFile(to.export())
		for _, p := range []player{to, third} {
			w.equal("the calendar", p.calendar(), from.calendar())
			w.equal("the streak", p.stats("").DailyStreak, 3)
			w.refused(p.startErr(p.today()), play.AlreadyPlayed, "won it")
		}
		standings, err := from.Standings(w.Context(), from.start(from.today()).ID)
		w.ok(err)
		w.equal("players in the standings", standings.Players, 1)
		w.wait(day)
		to.win(to.start(to.today()), 1)
		w.equal("the streak, carried on", to.stats("").DailyStreak, 4)
	})
}

func TestATryMadeHereOutranksAnImportedOne(t *testing.T) {
	eachStore(t, func(w *world) {
		elsewhere := newWorld(w.T, storetest.SQLite(w)).register()
		elsewhere.win(elsewhere.start(elsewhere.today()), 1)
		file := elsewhere.export()
		for name, join := range map[string]func(here, other player) player{
			"an import":   func(here, _ player) player { here.importFile(file); return here },
			"a merge in":  func(here, other player) player { here.merge(other); return here },
			"a merge out": func(here, other player) player { other.merge(here); return other },
		} {
			here, other := w.register(), w.register()
			other.importFile(file)
			own := here.miss(here.start(here.today()), 1)
			p := join(here, other)
			w.equal("the try after "+name, p.start(p.today()).ID, own.ID)
			w.equal("wins and hints after "+name, []int{p.stats("").Won(), p.stats("").Hinted}, []int{1, 0})
		}
	})
}

func TestADailyThatIsStillToComeOrUnfinishedIsNotUsedUp(t *testing.T) {
	p := newWorld(t, storetest.SQLite(t)).register()
	p.importFile(`{"games": [], "attempts": [{"daily": "2027-01-31", "status": "in_progress"},
		{"daily": "2027-02-02", "status": "lost"}, {"challenge": "x", "status": "lost"}]}`)
	p.equal("tries", p.rows("results"), 0)
	p.equal("today's", p.start(p.today()).Status(), game.InProgress)
}

func TestTheCheckOfGuessesFollowsThePlayer(t *testing.T) {
	eachStore(t, func(w *world) {
		from, imported, merged := w.register(), w.register(), w.register()
		w.ok(errOf(w.db.Exec(`UPDATE players SET check_guesses = TRUE WHERE id = ` + from.account().ID())))
		imported.importFile(from.export())
		merged.merge(from)
		merged.merge(w.register())
		w.equal("players who have it on", w.rows("players WHERE check_guesses"), 2)
	})
}
