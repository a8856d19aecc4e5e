package engines_test

import (
	"fmt"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// withChallenges is a store of the first format, with more challenges that up to three players have tried, their maker among them.
func withChallenges(tb testing.TB, count int) string {
	tb.Helper()
	file := firstFormat(tb)
	db := storetest.SQL(tb, file)
	_, err := db.Exec(fmt.Sprintf(`
		INSERT INTO players (id) VALUES (101), (102), (103);
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO challenges SELECT i, 101, 'classic 4 6 10 repeats', 'ABCD', i, i FROM n;
		INSERT INTO attempts SELECT p.id, 'challenge/' || c.id, c.id * p.id %% 97 * 10 + p.id %% 10, 'won', 4, c.id %% 2, NULL
			FROM players p, challenges c WHERE p.id > 100 AND c.maker = 101 AND (c.id + p.id) %% 4;
		INSERT INTO attempts VALUES (102, 'daily/2027-01-31', 1, 'won', 4, TRUE, NULL), (102, 'challenge/gone', 2, 'won', 4, TRUE, NULL);
		INSERT INTO challenges VALUES ('-01-31', 101, 'classic 4 6 10 repeats', 'ABCD', 1, 1)`, count))
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// The second migration was released with this join, which is quadratic on SQLite.
func TestTheRewrittenUpgradeGivesWhatTheReleasedOneGave(t *testing.T) {
	const released = `SELECT c.id, a.game, row_number() OVER (PARTITION BY c.id ORDER BY a.game), a.player
		FROM attempts a JOIN challenges c ON a.competition = 'challenge/' || c.id WHERE a.player <> c.maker`
	db := storetest.SQL(t, withChallenges(t, 40))
	must(t, store.SQLiteSchema.Migrate(t.Context(), db, 1, 2))
	var got, want, both int
	must(t, db.QueryRow(`SELECT (SELECT count(*) FROM entries), (SELECT count(*) FROM (`+released+`)),
		(SELECT count(*) FROM (SELECT challenge, game, number, player FROM entries INTERSECT `+released+`))`).Scan(&got, &want, &both))
	if got != want || both != want || want < 40 {
		t.Errorf("got %d entries, want %d; %d are in both", got, want, both)
	}
}

// BenchmarkUpgrade opens a store of the first format. The time for one challenge should not grow with their number.
func BenchmarkUpgrade(b *testing.B) {
	for _, challenges := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint("challenges=", challenges), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				file := withChallenges(b, challenges)
				b.StartTimer()
				s, err := engines.Open(b.Context(), file)
				must(b, err)
				must(b, s.Close())
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*challenges), "µs/challenge")
		})
	}
}
