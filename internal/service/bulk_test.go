package service_test

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// addHistory gives a player the rows of some imported and graded games, faster than an import could.
// Two players who are given the same first moment have the same games.
func addHistory(tb testing.TB, location string, account *service.Account, first, games int) {
	tb.Helper()
	_, err := storetest.SQL(tb, location).Exec(fmt.Sprintf(`
		WITH RECURSIVE n (i) AS (SELECT %[2]d UNION ALL SELECT i + 1 FROM n WHERE i < %[3]d)
		INSERT INTO games (player, rules, secret, guesses, status, hinted, competition, progress_category, created_at, updated_at, expires_at)
			SELECT %[1]s, 'classic 4 6 10 repeats', 'ABCD', 'AABB ABCD', 'won', FALSE, '', 'classic', i, i, 4000000000000 FROM n;
		INSERT INTO results SELECT player, created_at, 1, updated_at, 0, id, 1, 'ranked', 'classic', rules, 0, '', '', 2, 2, 90,
			FALSE, FALSE, FALSE, FALSE, FALSE, '{"skill": 100}', FALSE, 0, 0 FROM games WHERE player = %[1]s AND created_at BETWEEN %[2]d AND %[3]d`,
		account.ID(), first, first+games-1))
	if err != nil {
		tb.Fatal(err)
	}
}

func TestImportsAndMergesHaveLimits(t *testing.T) {
	eachStore(t, func(w *world) {
		long, full, phone := w.register(), w.register(), w.register()
		w.addRecords(long, 3_001, false)
		w.refused(phone.account().Merge(w.Context(), long.key), play.TooMany, "more than 3,000")
		phone.importFile(manyGames(2))
		w.addRecords(full, 99_999, true)
		w.refused(full.account().Merge(w.Context(), phone.key), play.TooMany, "100,000")
		w.refused(errOf(full.tryImport(manyGames(2))), play.TooMany, "100,000")
		w.equal("games added up to the limit", full.importFile(manyGames(1)).Added, 1)
		w.equal("the same file again", full.importFile(manyGames(1)), play.ImportResult{AlreadyHere: 1})
		long.merge(phone)
		w.equal("wins after a merge the other way", long.stats("").Won(), 2)
	})
}

// addRecords gives a player the records of games that have expired.
func (w *world) addRecords(p player, count int, imported bool) {
	w.Helper()
	w.ok(errOf(w.db.Exec(fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO results SELECT %s, i, 1, i, 0, 0, CAST(%t AS INTEGER), 'practice', '', '', 0, '', '', 0, 0, 0,
			FALSE, FALSE, FALSE, FALSE, FALSE, NULL, FALSE, 0, 0 FROM n`, count, p.account().ID(), imported))))
}

func TestALongHistoryIsDeletedInStepsThoughItsCallerLeaves(t *testing.T) {
	eachStore(t, func(w *world) {
		p, other := w.register(), w.register()
		other.win(other.classic(), 1)
		addHistory(w, w.location, p.account(), 1, 2250)
		steps := 0 // each reads the clock
		account, err := service.New(storetest.Open(w, w.location), service.Config{Now: func() time.Time {
			steps++
			return w.service.Now()
		}}).SignIn(w.Context(), p.key)
		w.ok(err)
		gone, leave := context.WithCancel(w.Context())
		leave()
		steps = 0
		w.ok(account.Delete(gone))
		w.equal("steps for 4,500 rows", steps, 3)
		w.equal("what is left", []int{w.rows("games"), w.rows("results")}, []int{1, 1})
		w.refused(errOf(w.service.SignIn(w.Context(), p.key)), play.UnknownKey, "deleted")
	})
}

func TestNewPlayersDoNotGetRoundTheLimitOnImports(t *testing.T) {
	w := newWorld(t, storetest.SQLite(t))
	from := func(address string) context.Context {
		return service.WithAddress(t.Context(), netip.MustParseAddr(address))
	}
	w.service.SpendImports(from("192.0.2.1"), 99_990)
	w.ok(errOf(w.register().importIn(from("192.0.2.1"), manyGames(6))))
	w.refused(errOf(w.register().importIn(from("192.0.2.1"), manyGames(6))), play.TooManyTries, "your network")
	w.ok(errOf(w.register().importIn(from("192.0.2.2"), manyGames(6))))
	w.wait(time.Minute)
	w.ok(errOf(w.register().importIn(from("192.0.2.1"), manyGames(6))))
}

func TestAnAbandonedExportStops(t *testing.T) {
	p := newWorld(t, storetest.SQLite(t)).register()
	addHistory(t, p.location, p.account(), 1, 1000)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	export, err := p.account().Export(ctx)
	p.ok(err)
	read := 0
	for _, err = range export.Games {
		read++
		leave()
	}
	if !errors.Is(err, context.Canceled) || read > 201 {
		t.Errorf("it read %d games, and ended with %v", read, err)
	}
}

func TestExportsThatNobodyReadsHoldUpOnlyTheirPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, storetest.SQLite(t))
		p := w.register()
		first, err := p.account().Export(t.Context())
		w.ok(errors.Join(err, errOf(p.account().Export(t.Context()))))
		w.refused(errOf(p.account().Export(t.Context())), play.Busy, "other files")
		w.register().export()
		first.Close()
		p.export()
	})
}

// BenchmarkLongestWait reports the longest that a change by another player waits on SQLite, beside each request of many rows.
func BenchmarkLongestWait(b *testing.B) {
	const mostMerged = 3_000
	for _, request := range []struct {
		name           string
		own, from, old int // the player's games, and the other player's first moment and games
		run            func(b *testing.B, account *service.Account, otherKey string) error
	}{
		{"import", 1, 1, 1, func(b *testing.B, account *service.Account, _ string) error {
			return errOf(player{world: &world{}, Player: account}.importIn(b.Context(), manyGames(20_000)))
		}},
		{"merge", 90_000, 100_000, mostMerged, func(b *testing.B, account *service.Account, key string) error { return account.Merge(b.Context(), key) }},
		{"merge of copies", 90_000, 1, mostMerged, func(b *testing.B, account *service.Account, key string) error { return account.Merge(b.Context(), key) }},
		{"delete", 100_000, 1, 1, func(b *testing.B, account *service.Account, _ string) error { return account.Delete(b.Context()) }},
	} {
		b.Run(request.name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				b.StopTimer()
				location := storetest.SQLite(b)
				s := service.New(storetest.Open(b, location), service.Config{})
				account, _, _ := s.Register(b.Context())
				other, key, _ := s.Register(b.Context())
				addHistory(b, location, account, 1, request.own)
				addHistory(b, location, other, request.from, request.old)
				b.StartTimer()
				done := make(chan error, 1)
				go func() { done <- request.run(b, account, key) }()
				for ; len(done) == 0; time.Sleep(time.Millisecond) {
					began := time.Now()
					if _, _, err := s.Register(b.Context()); err != nil {
						b.Fatal(err)
					}
					longest = max(longest, time.Since(began))
				}
				if err := <-done; err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(longest.Milliseconds()), "ms-longest-wait")
		})
	}
}
