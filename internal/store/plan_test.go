package store

import (
	"context"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A planner is a conn that notes how SQLite would run each query, and finds no rows.
type planner struct {
	conn
	steps []string
}

func (p *planner) Query(ctx context.Context, query string, args []any, _ func(Scanner) error) error {
	return p.conn.Query(ctx, "EXPLAIN QUERY PLAN "+query, args, func(rows Scanner) error {
		p.steps = append(p.steps, "")
		return rows.Scan(new(int), new(int), new(int), &p.steps[len(p.steps)-1])
	})
}

// These queries come with every game, so their cost must not grow with the games that a player has finished.
func TestGamesInProgressAreFoundWithoutReadingTheRest(t *testing.T) {
	s, err := Open(t.Context(), Memory)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var now time.Time
	for name, ask := range map[string]func(View){
		"expired":    func(v View) { _, _ = v.ExpiredGames(1, now) },
		"counted":    func(v View) { _, _ = v.CountUnfinished(1, now) },
		"listed":     func(v View) { _, _ = v.Games(1, now, Listing{Status: game.InProgress, Limit: 1}) },
		"resumable":  func(v View) { _, _ = v.Resumable(1, now, game.Classic()) },
		"unfinished": func(v View) { _, _ = v.UnfinishedByBoard(1, now) },
	} {
		p := &planner{conn: s.engine}
		ask(View{t.Context(), s, p})
		if plan := strings.Join(p.steps, "; "); !strings.Contains(plan, "INDEX games_unfinished (player=?") {
			t.Errorf("%s: the plan is %q", name, plan)
		}
	}
}
