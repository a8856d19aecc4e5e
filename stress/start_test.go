package stress

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// times are the times that something took.
type times []time.Duration

func (ts *times) add(work func()) {
	began := time.Now()
	work()
	*ts = append(*ts, time.Since(began))
}

// ms is a percentile, in milliseconds.
func (ts times) ms(percent int) float64 {
	slices.Sort(ts)
	return ts[(len(ts)-1)*percent/100].Seconds() * 1000
}

// BenchmarkStart sets the time to the first prompt, with the store open, beside an empty program's whole run.
func BenchmarkStart(b *testing.B) {
	for _, flags := range []string{"--plain", "--new"} { // resuming a game, and writing a new one
		b.Run(flags[2:], func(b *testing.B) {
			var (
				location    = filled(b, storetest.SQLite(b), 100, 0)
				empty, ours times
				peak        float64
			)
			for b.Loop() {
				yardstick, cmd := command(b, "empty"), command(b, "codebreaker", "--db", location, flags)
				empty.add(func() { must(b, yardstick.Run()) })
				var p *process
				ours.add(func() {
					p = start(b, cmd)
					p.await(b, prompt)
				})
				peak = max(peak, p.peakMB(b))
				fmt.Fprintln(p.keyboard, "0")
				must(b, p.Wait())
			}
			report(b, map[string]float64{"empty-ms": empty.ms(50), "ms": ours.ms(50), "x-empty": ours.ms(50) / empty.ms(50), "peak-MB": peak})
		})
	}
}

// BenchmarkManyGames sets commands on a store of 100,000 games beside the same on one of 100.
func BenchmarkManyGames(b *testing.B) {
	stores := []string{filled(b, storetest.SQLite(b), 100, 0), filled(b, storetest.SQLite(b), 100_000, 0)}
	for _, name := range []string{"play", "stats", "games"} {
		b.Run(name, func(b *testing.B) {
			var took [2]times
			for b.Loop() {
				for i, location := range stores {
					cmd := command(b, "codebreaker", name, "--db", location)
					took[i].add(func() { must(b, cmd.Run()) })
				}
			}
			report(b, map[string]float64{"few-ms": took[0].ms(50), "many-ms": took[1].ms(50), "x-few": took[1].ms(50) / took[0].ms(50)})
		})
	}
}

// filled puts won games in a store: those of so many players on a server, or else the local player's.
// Writing them by SQL takes seconds where playing them would take an hour.
func filled(tb testing.TB, location string, games, players int) string {
	tb.Helper()
	s, err := engines.Open(tb.Context(), location)
	must(tb, err)
	must(tb, s.Close())
	const script = `
		CREATE TEMPORARY TABLE numbers AS
			WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games}) SELECT i FROM n;
		INSERT INTO players (expires_at) SELECT NULL FROM numbers WHERE i <= {players};
		INSERT INTO games (player, rules, secret, guesses, status, hinted, competition, created_at, updated_at, expires_at)
			SELECT {player}, 'rainbow 4 7 8 repeats positions', 'RGIV', 'ROYG RBIV RGVI RGIV', 'won', FALSE, '', i, i, {expiry}
			FROM numbers;
		INSERT INTO results SELECT player, created_at, 1, updated_at, 0, id, 0, 'ranked', 'rainbow', '', 0, '', '', 4, 4, 61,
				FALSE, FALSE, FALSE, FALSE, FALSE, NULL, FALSE, 0, 0 FROM games`
	player, expiry := "0", "NULL"
	if players > 0 {
		player, expiry = fmt.Sprint("1 + i % ", players), fmt.Sprint("i + ", time.Now().Add(24*time.Hour).UnixMilli())
	}
	db := storetest.SQL(tb, location)
	_, err = db.Exec(strings.NewReplacer(
		"{games}", fmt.Sprint(games), "{players}", fmt.Sprint(players), "{player}", player, "{expiry}", expiry).Replace(script))
	must(tb, err)
	must(tb, db.Close())
	return location
}

// report gives a benchmark's figures in place of its time for each round, which means nothing.
func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op")
	for unit, figure := range figures {
		b.ReportMetric(figure, unit)
	}
}
