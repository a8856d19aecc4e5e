package store

import (
	"strings"
	"testing"
	"time"
)

// The cost of the player's pages must not grow with their history.
func TestTheNewestRowsAreReadFromAnIndexInOrder(t *testing.T) {
	s, err := Open(t.Context(), Memory)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var now time.Time
	for index, ask := range map[string]func(View){
		"games_progress (player=? AND progress_category=?": func(v View) { _, _ = v.ProgressGames(1, now, "classic", 1) },
		"games_puzzles (player=?":                          func(v View) { _, _ = v.FinishedPuzzles(1, now, 1) },
		"games_finished (player=?":                         func(v View) { _, _ = v.Games(1, now, Listing{Status: Finished, LastPlayed: true, Limit: 1}) },
		"(player=? AND category=?":                         func(v View) { _, _ = v.Grades(1, "classic", 1) },
		"(player=? AND competition>? AND competition<?":    func(v View) { _, _ = v.AttemptsBetween(1, "a", "b") },
	} {
		p := &planner{conn: s.engine}
		ask(View{ctx: t.Context(), store: s, conn: p})
		if plan := strings.Join(p.steps, "; "); !strings.Contains(plan, index) || strings.Contains(plan, "B-TREE") {
			t.Errorf("the plan is %q, want %q and no sorting", plan, index)
		}
	}
}
