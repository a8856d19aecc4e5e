package service_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// thirdFormat makes a store of format 3 with some rows, in which T0 stands for the world's present time.
func thirdFormat(tb testing.TB, location, rows string) string {
	tb.Helper()
	schema, db := store.SQLiteSchema, storetest.SQL(tb, location)
	if engines.IsURL(location) {
		schema, rows = store.PostgresSchema, rows+`; SELECT setval('games_id_seq', 1 + (SELECT max(id) FROM games))`
	}
	if err := schema.Migrate(tb.Context(), db, 0, 3); err != nil {
		tb.Fatal(err)
	}
	if _, err := db.Exec(strings.ReplaceAll(rows, "T0", fmt.Sprint(noon.UnixMilli()))); err != nil {
		tb.Fatal(err)
	}
	return location
}

func (w *world) local() player { return player{world: w, Player: w.service.Local()} }

// The local player has every sort of piece. Games 1 and 2 are of format 1; 1, 3, 4 and 7 have expired; and four more left no record.
const oldHistory = `
	INSERT INTO games (id, player, rules, secret, guesses, status, kind, hinted, competition, level, given, created_at, updated_at) VALUES
		(2, 0, 'classic 4 6 10 repeats', 'ABCD', 'AABB ABCD', 'won', 'ranked', FALSE, '', 0, 0, T0 - 80, T0 - 79),
		(5, 0, 'classic 4 6 10 repeats', 'ABCD', 'AAAA', 'lost', 'ranked', FALSE, '', 0, 0, T0 - 50, T0 - 49),
		(6, 0, 'classic 4 6 2 repeats', 'ABCD', 'ABDC ABCD', 'won', 'puzzle', FALSE, '', 2, 1, T0 - 40, T0 - 39),
		(8, 0, 'damaged', 'ABCD', '', 'lost', 'practice', FALSE, '', 0, 0, T0 - 20, T0 - 19);
	UPDATE games SET expires_at = 1 WHERE id = 8;
	INSERT INTO finished_games VALUES (0, T0 - 90, 0, 1, FALSE, '', 0, 0, FALSE), (0, T0 - 80, 0, 2, FALSE, '', 0, 0, FALSE),
		(0, T0 - 70, 33, 3, FALSE, 'classic', 3, 80, FALSE), (0, T0 - 60, 44, 4, TRUE, 'classic', 4, 70, TRUE),
		(0, T0 - 50, 55, 5, FALSE, 'classic', 0, 0, FALSE), (0, T0 - 40, 66, 6, FALSE, '', 2, 10, FALSE), (0, T0 - 30, 77, 7, FALSE, '', 0, 0, FALSE);
	INSERT INTO grades VALUES (0, 'classic', T0 - 89, 1, 60, '[]'), (0, 'classic', T0 - 69, 3, 80, '[{"habit": "few-colours", "loss": 20}]'),
		(0, 'classic', T0 - 79, 2, 100, '[]');
	INSERT INTO attempts VALUES (0, 'daily/2027-01-31', 3, 'won', 3, TRUE, NULL), (0, 'daily/2027-01-30', 0, 'won', 5, FALSE, NULL),
		(0, 'past-daily/2027-01-02', 0, 'lost', 10, FALSE, NULL);
	INSERT INTO mistakes VALUES (0, 'classic 4 6 10 repeats', 'AAAA', '', 'few-colours', T0 - 49, 7, TRUE, T0 - 29),
		(0, 'classic 4 6 10 repeats', 'ABCD', 'AABB', 'dropped-peg', T0 - 69, 0, FALSE, NULL);
	INSERT INTO tallies VALUES (0, 'classic', 2, '[1,1,1,2]', 410, 100, 2, 3, 2), (0, 'presets', 2, '[1,1,1,2]', 410, 100, 2, 3, 2),
		(0, 'custom', 0, '[0,2]', 131, 81, 2, 2, 0)`

func TestTheUpgradeChangesNoFigureAndItsBalanceCountsOnce(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		w := newWorld(t, thirdFormat(t, location, oldHistory))
		backup := newWorld(t, thirdFormat(t, storetest.SQLite(t), oldHistory)).local()
		p, elsewhere := w.local(), w.register()
		w.equal("what a backup adds", p.importFile(backup.export()).Added, 0)
		w.equal("games that only the statistics tell of", elsewhere.importFile(p.export()).Expired, 0)
		elsewhere.importFile(backup.export())
		for _, p := range []player{p, backup, elsewhere} {
			w.equal("classic", p.stats("classic"), play.Stats{
				Lost: 2, Distribution: []int{1, 1, 1, 2, 9: 0}, Points: 410, BestScore: 100, Streak: 2, BestStreak: 3, DailyStreak: 2, Hinted: 2,
			})
			w.equal("custom", p.stats("custom"), play.Stats{Distribution: []int{0, 2}, Points: 131, BestScore: 81, Streak: 2, BestStreak: 2, DailyStreak: 2})
			w.equal("the calendar", p.calendar(), []play.DailyResult{
				{Date: "2027-01-02", Status: game.Lost, Guesses: 10, Practice: true},
				{Date: "2027-01-30", Status: game.Won, Guesses: 5}, {Date: "2027-01-31", Status: game.Won, Guesses: 3},
			})
			progress := p.progress("classic")
			w.equal("skill, grades and drills", []any{progress.Skill(), len(progress.Games), progress.Mistakes}, []any{80.0, 3, 1})
			w.equal("puzzles of level 2", p.totals().Puzzles[2], play.PuzzleCount{Tried: 1, Solved: 1})
		}
		w.wait(time.Minute)
		p.win(p.classic(), 1)
		w.equal("the streak, carried on", p.stats("").Streak, 3)
	})
}

func TestTheUpgradeNumbersRoundsThatFollowEachOther(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		w := newWorld(t, thirdFormat(t, location, `INSERT INTO challenges (id, maker, rules, secret, created_at, next_round) VALUES
			('b', 0, '', '', 1, 'c'), ('a', 0, '', '', 1, 'b'), ('c', 0, '', '', 1, 'deleted'), ('d', 0, '', '', 1, '')`))
		w.equal("rounds", w.rows(`challenges WHERE id || series || number IN ('aa1', 'ba2', 'ca3', 'dd1')`), 4)
	})
}

// BenchmarkUpgradeToResults opens a store of format 3. The time for one game should not grow with their number.
func BenchmarkUpgradeToResults(b *testing.B) {
	eachSize(b, func(b *testing.B, location string, games int) func() error {
		thirdFormat(b, location, fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %[1]d)
			INSERT INTO games (player, rules, secret, guesses, status, hinted, competition, created_at, updated_at)
				SELECT 0, 'classic 4 6 10 repeats', 'ABCD', 'AABB ABCD', 'won', FALSE, '', T0 - i, T0 - i FROM n;
			INSERT INTO finished_games SELECT 0, created_at, 1, id, FALSE, 'classic', 2, 90, FALSE FROM games;
			INSERT INTO grades SELECT 0, 'classic', updated_at, id, 100, '[]' FROM games;
			INSERT INTO tallies VALUES (0, 'classic', %[1]d, '[0,%[1]d]', 90 * %[1]d, 90, 1, 1, 0)`, games))
		return func() error {
			storetest.Open(b, location)
			return nil
		}
	}, 2_000, 20_000)
}
