package service_test

import (
	"database/sql"
	"errors"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	_ "time/tzdata"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestMain(m *testing.M) {
	defer storetest.Stop()
	m.Run()
}

const day = 24 * time.Hour

var noon = time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)

// A world is a service on a real store, with a clock that the test moves.
type world struct {
	*testing.T
	service  *service.Service
	location string
	db       *sql.DB
	now      atomic.Pointer[time.Time]
}

// newWorld starts at noon UTC on 2027-01-31.
func newWorld(t *testing.T, location string) *world {
	w := &world{T: t, location: location, db: storetest.SQL(t, location)}
	w.now.Store(new(noon))
	w.service = w.another(0)
	return w
}

// eachStore runs a test on each database.
func eachStore(t *testing.T, test func(w *world)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) { test(newWorld(t, location)) })
}

// another is one more server on the same store and clock.
func (w *world) another(keep time.Duration) *service.Service {
	return service.New(storetest.Open(w, w.location), service.Config{Keep: keep, Now: func() time.Time { return *w.now.Load() }})
}

func (w *world) wait(span time.Duration) { w.now.Store(new(w.now.Load().Add(span))) }

// A player makes moves that must succeed. What may fail goes to its Player.
type player struct {
	*world
	play.Player
	key string
}

// eachPlayer runs a test as the local player on each database, and as a client of a server.
func eachPlayer(t *testing.T, test func(p player)) {
	t.Parallel()
	t.Run("local", func(t *testing.T) {
		eachStore(t, func(w *world) { test(player{world: w, Player: w.service.Local()}) })
	})
	t.Run("remote", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, storetest.SQLite(t))
		site := httptest.NewServer(server.New(w.service, server.Config{}))
		defer site.Close()
		key, err := client.Register(w.Context(), site.URL)
		w.ok(err)
		test(player{w, client.New(site.URL, key), key})
	})
}

func (w *world) register() player {
	w.Helper()
	account, key, err := w.service.Register(w.Context())
	w.ok(err)
	return player{w, account, key}
}

func (w *world) ok(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) equal(what string, got, want any) {
	w.Helper()
	if !reflect.DeepEqual(got, want) {
		w.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func (w *world) refused(err error, reason game.Reason, words string) {
	w.Helper()
	if !errors.Is(err, reason) || !strings.Contains(err.Error(), words) {
		w.Errorf("got %v, want a refusal of %s that says %q", err, reason, words)
	}
}

// errOf drops a call's result.
func errOf[T any](_ T, err error) error { return err }

// peek reads a game's secret from the database.
func (w *world) peek(g play.Game) (secret game.Code) {
	w.Helper()
	w.ok(w.db.QueryRow(`SELECT secret FROM games WHERE id = ` + g.ID).Scan(&secret))
	return secret
}

// graded is the table of the results that have a grade.
const graded = "results WHERE grade IS NOT NULL"

func (w *world) rows(table string) (n int) {
	w.Helper()
	w.ok(w.db.QueryRow(`SELECT count(*) FROM ` + table).Scan(&n))
	return n
}

func (p player) start(setup play.Setup) play.Game {
	p.Helper()
	g, _, err := p.Start(p.Context(), setup)
	p.ok(err)
	return g
}

func (p player) startErr(setup play.Setup) error {
	_, _, err := p.Start(p.Context(), setup)
	return err
}

func (p player) classic() play.Game {
	p.Helper()
	return p.start(play.Setup{Rules: game.Classic()})
}

func (p player) guess(g play.Game, code game.Code) play.Game {
	p.Helper()
	g, err := p.Guess(p.Context(), g.ID, string(code))
	p.ok(err)
	return g
}

// miss makes some wrong guesses.
func (p player) miss(g play.Game, times int) play.Game {
	p.Helper()
	for secret := p.peek(g); times > 0; times-- {
		wrong := g.Rules.CodeAt(2 * len(g.Clues))
		if wrong == secret {
			wrong = g.Rules.CodeAt(2*len(g.Clues) + 1)
		}
		g = p.guess(g, wrong)
	}
	return g
}

// win ends a game in so many more guesses.
func (p player) win(g play.Game, guesses int) play.Game {
	p.Helper()
	return p.guess(p.miss(g, guesses-1), p.peek(g))
}

func (p player) giveUp(g play.Game) play.Game {
	p.Helper()
	g, err := p.GiveUp(p.Context(), g.ID)
	p.ok(err)
	return g
}

func (p player) hint(g play.Game) play.Game {
	p.Helper()
	p.ok(errOf(p.Hint(p.Context(), g.ID)))
	return g
}

func (p player) stats(name string) play.Stats {
	p.Helper()
	stats, err := p.Stats(p.Context(), name)
	p.ok(err)
	return stats
}

func (p player) ids(status game.Status) (ids []string) {
	p.Helper()
	for g, err := range play.AllGames(p.Context(), p.Player, status) {
		p.ok(err)
		ids = append(ids, g.ID)
	}
	return ids
}

func (p player) totals() history.Totals {
	p.Helper()
	totals, err := p.account().Totals(p.Context())
	p.ok(err)
	return totals
}
