package engines_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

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

// The second migration was released with a join that is quadratic on SQLite.
func TestTheRewrittenUpgradeGivesWhatTheReleasedOneGave(t *testing.T) {
	script, err := os.ReadFile("../migrations/sqlite/002_teaching.sql")
	must(t, err)
	released := strings.NewReplacer(
		`c.id = substr(a.competition, 11)`, `a.competition = 'challenge/' || c.id`, `a.competition GLOB 'challenge/*' AND `, ``,
	).Replace(string(script))
	if released == string(script) {
		t.Fatal("the statement was not found")
	}
	var results [2][]string
	for i, version := range []string{released, string(script)} {
		file := withChallenges(t, 40)
		execute(t, file, version+`; DELETE FROM settings WHERE name = 'store_id'`) // which is random
		results[i] = dump(t, file)
	}
	if !slices.Equal(results[0], results[1]) || !slices.ContainsFunc(results[0], func(row string) bool { return strings.HasPrefix(row, "entries '40'") }) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(results[1], "\n"), strings.Join(results[0], "\n"))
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
