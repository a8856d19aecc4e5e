package service_test

import (
	"sync"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/words"
)

// at reads a time on the clocks of a zone.
func at(t *testing.T, zone, clock string) time.Time {
	t.Helper()
	location, err := time.LoadLocation(zone)
	if err != nil {
		t.Fatal(err)
	}
	when, err := time.ParseInLocation("2006-01-02 15:04", clock, location)
	if err != nil {
		t.Fatal(err)
	}
	return when
}

// daily starts the daily of a player whose own clock says so.
func (p player) daily(zone, clock string) play.Game {
	p.Helper()
	now := at(p.T, zone, clock)
	p.now.Store(&now)
	return p.start(play.Setup{Daily: play.Today(now)})
}

func TestADailyBelongsToItsOwnDate(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		late := p.daily("Etc/GMT+12", "2027-02-01 23:59") // the last minute of that date on Earth
		w.wait(2 * time.Minute)
		w.equal("its date", p.win(p.start(play.Setup{Daily: "2027-02-01"}), 2).ID, late.ID)
		next := p.daily("Etc/GMT+12", "2027-02-02 00:01")
		w.equal("the next", []any{next.Date, len(next.Clues)}, []any{play.Date("2027-02-02"), 0})
		p.win(next, 1)
		w.equal("the streak", p.stats("").DailyStreak, 2)
	})
}

func TestDailiesAreNumberedByTheCalendar(t *testing.T) {
	number := func(clock string) int { return play.Today(at(t, "Europe/Rome", clock)).Number() }
	for clock, want := range map[string]int{
		"2026-12-01 00:00": 1, "2027-03-27 23:59": 117, "2027-03-28 00:00": 118, "2027-03-28 23:59": 118, "2027-03-29 00:00": 119,
	} {
		if got := number(clock); got != want {
			t.Errorf("%s in Rome is daily #%d, want #%d", clock, got, want)
		}
	}
}

func TestTimeToTheNextDaily(t *testing.T) {
	for _, test := range []struct{ zone, clock, want string }{
		{"UTC", "2027-01-31 18:48", "5 hours 12 minutes"},
		{"Europe/Rome", "2027-03-28 00:00", "23 hours"},
		{"Europe/Rome", "2027-10-31 00:00", "1 day 1 hour"},
		{"America/Havana", "2027-03-13 23:30", "30 minutes"}, // its clocks skip midnight
	} {
		if got := words.Duration(play.UntilTomorrow(at(t, test.zone, test.clock))); got != test.want {
			t.Errorf("from %s in %s: %s, want %s", test.clock, test.zone, got, test.want)
		}
	}
}

func TestADailyIsTheSameAcrossAStoreAndNotBeyond(t *testing.T) {
	eachStore(t, func(w *world) {
		east, west := w.register(), player{world: w, Player: w.another(0).Local()}
		elsewhere := player{world: w, Player: service.New(storetest.Open(w, storetest.SQLite(w)), service.Config{Now: w.service.Now}).Local()}
		here, there := map[game.Code]bool{}, map[game.Code]bool{}
		for _, date := range []string{"2027-02-01", "2027-02-02", "2027-02-03", "2027-02-04"} {
			secret := w.peek(east.daily("America/New_York", date+" 00:30"))
			w.equal("the code in Los Angeles", w.peek(west.daily("America/Los_Angeles", date+" 23:30")), secret)
			here[secret], there[elsewhere.giveUp(elsewhere.daily("UTC", date+" 12:00")).Secret] = true, true
		}
		for secret := range here {
			delete(there, secret)
		}
		if len(here) == 1 || len(there) == 0 {
			w.Errorf("the codes %v do not depend on the date and the store", here)
		}
	})
}

func TestADateMustBeTodaySomewhere(t *testing.T) {
	eachStore(t, func(w *world) {
		for _, test := range []struct {
			utc  string
			date play.Date
			open bool
		}{
			{"2027-01-31 09:59", "2027-02-01", false}, {"2027-01-31 10:00", "2027-02-01", true},
			{"2027-01-31 11:59", "2027-01-30", true}, {"2027-01-31 12:00", "2027-01-30", false},
			{"2027-02-28 12:00", "2027-02-29", false}, {"2027-01-31 12:00", "today", false},
		} {
			w.now.Store(new(at(t, "UTC", test.utc)))
			if err := w.register().startErr(play.Setup{Daily: test.date}); test.open {
				w.ok(err)
			} else {
				w.refused(err, play.InvalidRequest, "")
			}
		}
	})
}

func TestADailyCountsOnce(t *testing.T) {
	eachStore(t, func(w *world) {
		w.service = w.another(time.Hour)
		p, setup := w.register(), play.Setup{Daily: "2027-01-31"}
		var tabs sync.WaitGroup
		for range 8 {
			tabs.Go(func() { w.equal("a tab's error", p.startErr(setup), nil) })
		}
		tabs.Wait()
		w.equal("games from racing tabs", len(p.ids("")), 1)
		p.win(p.start(setup), 4)

		w.wait(2 * time.Hour)
		w.ok(w.service.Expire(w.Context()))
		w.refused(p.startErr(setup), play.AlreadyPlayed, "and won it")
		w.equal("games, and the streak", []int{p.stats("").Games(), p.stats("").DailyStreak}, []int{1, 1})
	})
}

func TestTheDailyStreak(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		for _, step := range []struct {
			date, play string
			streak     int
		}{
			{"01", "win", 1}, {"02", "win", 2}, {"03", "begin", 2}, {"04", "", 0}, {"05", "win", 1}, {"06", "lose", 0}, {"07", "win", 1},
		} {
			clock := "2027-02-" + step.date + " 13:00"
			switch w.now.Store(new(at(t, "UTC", clock))); step.play {
			case "win":
				p.win(p.daily("UTC", clock), 1)
			case "lose":
				p.giveUp(p.daily("UTC", clock))
			case "begin":
				p.daily("UTC", clock)
			}
			w.equal("the streak on day "+step.date, p.stats("").DailyStreak, step.streak)
		}
	})
}

func TestAChallengesStandings(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		challenge, err := maker.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})
		w.ok(err)
		take := func(p player) (player, play.Game) { return p, p.start(play.Setup{Challenge: challenge.ID}) }
		maker.win(maker.start(play.Setup{Challenge: challenge.ID}), 1)
		p, g := take(w.register())
		hinted := p.win(p.hint(g), 1)
		take(w.register())
		p, g = take(w.register())
		lost := p.giveUp(g)
		p, g = take(w.register())
		best := p.win(g, 2)
		p, g = take(w.register())
		g = p.win(g, 3)

		standings, err := p.Standings(w.Context(), g.ID)
		w.equal("standings", []any{standings, err},
			[]any{play.Standings{Players: 3, Lost: 1, Distribution: []int{0, 1, 1, 0, 0, 0, 0, 0, 0, 0}}, nil})
		w.equal("places", []string{
			words.Standing(standings, best), words.Standing(standings, g), words.Standing(standings, lost), words.Standing(standings, hinted),
		}, []string{
			"3 players have finished, and none took fewer guesses than you.",
			"3 players have finished, and 1 took fewer guesses than you.",
			"3 players have finished, and 2 broke the code.",
			"3 players have finished without a hint. Hinted games such as yours are left out.",
		})
		w.equal("ranked games", p.stats("").Games(), 0)
	})
}

func TestAChallengeLastsAsLongAsGames(t *testing.T) {
	eachStore(t, func(w *world) {
		challenge, err := w.register().SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})
		w.ok(err)
		w.wait(30*day - time.Millisecond)
		w.ok(errOf(w.service.Challenge(w.Context(), challenge.ID)))
		w.equal("games begun by looking", w.rows("games"), 0)
		p := w.register()
		g := p.start(play.Setup{Challenge: challenge.ID})

		w.wait(time.Millisecond)
		for _, id := range []string{challenge.ID, challenge.ID[1:], "\x00'"} {
			w.refused(w.register().startErr(play.Setup{Challenge: id}), play.NotFound, "expired")
		}
		w.ok(w.service.Expire(w.Context()))
		standings, err := p.Standings(w.Context(), p.win(g, 1).ID)
		w.equal("a game begun at the last moment stands", []any{standings.Players, err}, []any{1, nil})
	})
}

func TestSharingSpoilsNothing(t *testing.T) {
	g := play.Game{State: game.New(game.Classic(), "ABCD", "ACDF", "EEEE", "ABCD").State, Secret: "ABCD", Kind: game.Daily, Date: "2026-12-25", Hinted: true}
	const want = "Codebreaker daily #25: 3/10, hinted\n●○○·\n····\n●●●●\nhttps://example.org/daily"
	if got := words.ShareGame(g, "", "https://example.org"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	g = play.Game{State: game.State{Rules: game.Rainbow(), GaveUp: true}, Secret: "RGIV", Kind: game.Challenge, ChallengeID: "abc"}
	if got, want := words.ShareGame(g, "", ""), "Codebreaker rainbow challenge: X/8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
