package engines

import (
	"cmp"
	"context"
	"database/sql"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// A planner is an engine that notes how SQLite would run each query, and finds no rows.
type planner struct {
	store.Engine
	steps []string
}

func (p *planner) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	err := store.EachRow(ctx, p.Engine, func(rows store.Scanner) error {
		p.steps = append(p.steps, "")
		return rows.Scan(new(int), new(int), new(int), &p.steps[len(p.steps)-1])
	}, "EXPLAIN QUERY PLAN "+query, args...)
	return nil, cmp.Or(err, store.ErrMissing)
}

func planOf(t *testing.T, ask func(store.View)) string {
	t.Helper()
	engine, err := openSQLite(t.Context(), Memory)
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	p := &planner{Engine: engine}
	ask(store.New(Memory, p).View(t.Context()))
	return strings.Join(p.steps, "; ")
}

// These queries come with every game, so their cost must not grow with the games that a player has finished.
func TestGamesInProgressAreFoundWithoutReadingTheRest(t *testing.T) {
	var now time.Time
	for name, ask := range map[string]func(store.View){
		"expired":    func(v store.View) { _, _ = v.ExpiredGames(1, now) },
		"counted":    func(v store.View) { _, _ = v.CountUnfinished(1, now) },
		"listed":     func(v store.View) { _, _ = v.Games(1, now, store.Listing{Status: game.InProgress, Limit: 1}) },
		"unfinished": func(v store.View) { _, _ = v.UnfinishedGames(1, now) },
	} {
		if plan := planOf(t, ask); !strings.Contains(plan, "INDEX games_unfinished (player=?") {
			t.Errorf("%s: the plan is %q", name, plan)
		}
	}
}

// The cost of the player's pages must not grow with their history.
func TestTheNewestRowsAreReadFromAnIndexInOrder(t *testing.T) {
	var now time.Time
	for index, ask := range map[string]func(store.View){
		"games_progress (player=? AND progress_category=?": func(v store.View) { _, _ = v.ProgressGames(1, now, "classic", 1) },
		"results_of_kind (player=? AND kind=?":             func(v store.View) { _, _ = v.Results(1, game.Puzzle, now, 1) },
		"games_listed (player=?":                           func(v store.View) { _, _ = v.Games(1, now, store.Listing{Limit: 1}) },
		"games_finished (player=?": func(v store.View) {
			_, _ = v.Games(1, now, store.Listing{Status: play.Finished, LastPlayed: true, Limit: 1})
		},
		"results_graded (player=? AND category=?": func(v store.View) { _, _ = v.Grades(1, "classic", 1) },
		"results_unjudged (player=?":              func(v store.View) { _, _ = v.UnjudgedDrills(1, now) },
		"results_of_game (player=? AND game=?":    func(v store.View) { _, _ = v.ResultOf(1, 1) },
		"(player=? AND (created_at,fingerprint)>": func(v store.View) { _, _ = v.GradesAfter(1, store.Result{}, 1) },
	} {
		if plan := planOf(t, ask); !strings.Contains(plan, index) || strings.Contains(plan, "B-TREE") {
			t.Errorf("the plan is %q, want %q and no sorting", plan, index)
		}
	}
}

// These sort a few rows, which must be found without reading the player's other results.
func TestResultsAreFoundByTheirDateOrTheirMistake(t *testing.T) {
	for index, ask := range map[string]func(store.View){
		"results_dated (player=? AND date>":       func(v store.View) { _, _ = v.DatedResults(1, "a", "b") },
		"results_drilled (player=? AND mistake=?": func(v store.View) { _, _ = v.Mistakes(1) },
		"(player=? AND created_at=?":              func(v store.View) { _, _, _ = v.Copy(1, history.Result{}) },
	} {
		if plan := planOf(t, ask); !strings.Contains(plan, index) {
			t.Errorf("the plan is %q, want %q", plan, index)
		}
	}
}
