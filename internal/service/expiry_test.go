package service_test

import (
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestGamesExpireAfterThirtyDays(t *testing.T) {
	for name, sweep := range map[string]bool{"to the eye": false, "on disk": true} {
		t.Run(name, func(t *testing.T) {
			eachStore(t, func(w *world) {
				p, local := w.register(), player{world: w, Player: w.service.Local()}
				won, untouched, abandoned, moved := p.win(p.classic(), 3), p.classic(), p.miss(p.classic(), 1), p.classic()
				p.miss(p.start(play.Setup{Rules: game.Classic(), Seed: new("practice")}), 1)
				forEver := local.classic()
				w.equal("the expiries", []time.Time{won.ExpiresAt, forEver.ExpiresAt}, []time.Time{w.now.Load().Add(30 * day), {}})

				w.wait(30*day - time.Millisecond)
				w.ok(w.service.Expire(w.Context()))
				w.equal("games at the last moment", len(p.ids("")), 5)
				p.miss(moved, 1)

				w.wait(time.Millisecond)
				if sweep {
					w.ok(w.service.Expire(w.Context()))
					w.equal("games on disk", w.rows("games"), 2)
				}
				for _, g := range []play.Game{won, untouched, abandoned} {
					w.refused(errOf(p.Game(w.Context(), g.ID)), play.NotFound, "expired")
					w.refused(errOf(p.Guess(w.Context(), g.ID, "FFFF")), play.NotFound, "expired")
				}
				w.equal("games left", [][]string{p.ids(""), local.ids("")}, [][]string{{moved.ID}, {forEver.ID}})
				stats := p.stats("")
				w.equal("won, lost, in progress, points and streak",
					[]int{stats.Won(), stats.Lost, stats.InProgress, stats.Points, stats.Streak}, []int{1, 1, 1, 80, 0})
			})
		})
	}
}

func TestAnExpiredGameIsLostAtThatMoment(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		p.miss(p.classic(), 1)
		w.wait(29 * day)
		p.win(p.classic(), 1)
		w.wait(2 * day) // the loss falls between the wins, though nothing has swept
		p.win(p.classic(), 1)
		w.equal("streak and best streak", []int{p.stats("").Streak, p.stats("").BestStreak}, []int{1, 1})
	})
}

func TestOneServersKeepNeverShortensAnothers(t *testing.T) {
	eachStore(t, func(w *world) {
		p, hasty := w.register(), w.another(time.Hour)
		g := p.classic()
		account, err := hasty.SignIn(w.Context(), p.key)
		w.ok(err)
		player{world: w, Player: account}.miss(g, 1)
		w.wait(day)
		w.ok(hasty.Expire(w.Context()))
		w.equal("games", p.ids(""), []string{g.ID})
	})
}

func TestAPlayerWithNothingIsForgotten(t *testing.T) {
	eachStore(t, func(w *world) {
		idle, browser, visitor, winner := w.register(), w.register(), w.register(), w.register()
		browser.classic()
		winner.win(winner.classic(), 1)
		w.wait(30*day - time.Millisecond)
		w.ok(w.service.Expire(w.Context()))
		w.equal("players at the last moment, the local one too", w.rows("players"), 5)
		w.ok(errOf(w.service.SignIn(w.Context(), visitor.key)))

		w.wait(day)
		w.ok(w.service.Expire(w.Context()))
		w.refused(errOf(w.service.SignIn(w.Context(), idle.key)), play.UnknownKey, "")
		w.refused(errOf(w.service.SignIn(w.Context(), browser.key)), play.UnknownKey, "")
		w.ok(errOf(w.service.SignIn(w.Context(), visitor.key)))

		w.wait(3000 * day)
		w.ok(w.service.Expire(w.Context()))
		w.ok(errOf(w.service.SignIn(w.Context(), winner.key)))
		w.equal("wins for life", winner.stats("").Won(), 1)
	})
}

func TestServersMayExpireAtOnce(t *testing.T) {
	eachStore(t, func(w *world) {
		const each = 40 // more in all than one step clears
		players := []player{w.register(), w.register(), w.register()}
		for _, p := range players {
			for range each {
				p.miss(p.classic(), 1)
				p.giveUp(p.classic())
			}
		}
		w.wait(31 * day)
		var group errgroup.Group
		for _, service := range []*service.Service{w.service, w.another(0), w.another(0)} {
			group.Go(func() error { return service.Expire(w.Context()) })
		}
		w.ok(group.Wait())
		w.equal("games on disk", w.rows("games"), 0)
		for _, p := range players {
			w.equal("losses", p.stats("").Lost, 2*each)
		}
	})
}

func TestDamageStopsNobodyElsesExpiry(t *testing.T) {
	eachStore(t, func(w *world) {
		badGame, badTotals, sound := w.register(), w.register(), w.register()
		badTotals.win(badTotals.classic(), 1)
		damaged := badGame.miss(badGame.classic(), 1)
		for _, p := range []player{badGame, badTotals, sound} {
			p.miss(p.classic(), 1)
		}
		w.ok(errOf(w.db.Exec(`UPDATE games SET rules = 'chess' WHERE id = ` + damaged.ID)))
		w.ok(errOf(w.db.Exec(`UPDATE players SET totals = '?'`)))

		w.wait(31 * day)
		w.ok(w.service.Expire(w.Context()))
		w.equal("games on disk", w.rows("games"), 0)
		w.equal("losses", []int{badGame.stats("").Lost, badTotals.stats("").Lost, sound.stats("").Lost}, []int{1, 1, 1})
	})
}

func TestALockedPlayerStopsNobodyElsesExpiry(t *testing.T) {
	w := newWorld(t, storetest.Postgres(t))
	for range 3 {
		p := w.register()
		p.miss(p.classic(), 1)
		p.giveUp(p.classic())
	}
	frozen, err := w.db.Begin()
	w.ok(err)
	w.ok(errOf(frozen.Exec(`SELECT FROM players WHERE id = 1 FOR UPDATE; SELECT FROM games WHERE player = 1 FOR UPDATE`)))

	w.wait(31 * day)
	w.ok(w.service.Expire(w.Context()))
	w.equal("games on disk", w.rows("games"), 2)
	w.ok(frozen.Rollback())
	w.ok(w.service.Expire(w.Context()))
	w.equal("games on disk once the lock has gone", w.rows("games"), 0)
}

// Many steps' worth, some due in the same millisecond, and among them players who must stay.
func TestExpiryClearsAnyNumber(t *testing.T) {
	eachStore(t, func(w *world) {
		w.ok(errOf(w.db.Exec(`
			INSERT INTO players (expires_at) WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
				SELECT CASE WHEN i < 700 THEN 5 ELSE i END FROM n;
			INSERT INTO results SELECT id, 1, 1, 1, 0, 0, 0, 'ranked', 'classic', '', 0, '', '', 0, 0, 0,
				FALSE, FALSE, FALSE, FALSE, FALSE, NULL, FALSE, 0, 0 FROM players WHERE id % 3 = 1;
			INSERT INTO challenges (id, maker, rules, secret, created_at) SELECT 'c' || id, id, '', '', 1 FROM players WHERE id % 3 = 2`)))
		w.ok(w.service.Expire(w.Context()))
		w.equal("players, the local one too", w.rows("players"), 1001)
		w.equal("players who may yet be forgotten", w.rows("players WHERE expires_at IS NOT NULL"), 500)
	})
}

func TestAPlayerIsKeptAsLongAsTheirRowInARound(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		ann, g := w.join(c, "Ann")
		ann.win(g, 2)
		bob, g := w.join(c, "Bob")
		bob.win(g, 3)
		w.wait(20 * day)
		w.join(c, "Cy")
		w.wait(20 * day)
		w.ok(w.service.Expire(w.Context()))
		results, err := maker.Results(w.Context(), c.ID)
		w.ok(err)
		w.equal("players in the standings", results.Standings.Players, 2)

		account, err := w.service.SignIn(w.Context(), ann.key)
		w.ok(err)
		w.ok(account.Delete(w.Context()))
		w.equal("the row of a player who then left", maker.participants(c)[0], "1  won false 2 false")

		w.wait(11 * day)
		w.ok(w.service.Expire(w.Context()))
		w.refused(errOf(w.service.SignIn(w.Context(), bob.key)), play.UnknownKey, "")
	})
}
