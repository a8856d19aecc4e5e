package engines_test

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestMain(m *testing.M) {
	defer storetest.Stop()
	m.Run()
}

var noon = time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)

// atNoon gives a game that was begun and played at noon.
func atNoon(kind game.Kind, made game.Game, competition store.Competition) store.Game {
	g := store.NewGame(kind, made, competition)
	g.CreatedAt, g.UpdatedAt = noon, noon
	return g
}

func addGame(tx store.Tx) (store.GameID, error) {
	return tx.AddGame(atNoon(game.Ranked, game.New(game.Classic(), "ABCD"), ""))
}

func countGames(t *testing.T, s *store.Store) int {
	t.Helper()
	n, err := s.View(t.Context()).CountUnfinished(store.Local, noon)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestAGameComesBackWhole(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		odd := game.Bulls()
		odd.Pegs, odd.MaxGuesses, odd.Positions, odd.Hard = 3, 30, true, true
		gaveUp, _ := game.New(odd, "012", "345", "021").GiveUp()
		s := storetest.Open(t, location)
		retry := atNoon(game.Retry, gaveUp, "")
		retry.Given, retry.Hinted, retry.UpdatedAt, retry.ExpiresAt = 1, true, noon.Add(time.Millisecond), noon.Add(time.Hour)
		for _, want := range []store.Game{
			atNoon(game.Ranked, game.New(game.Rainbow(), "RGIV"), ""),
			atNoon(game.Daily, game.New(game.Classic(), "ABCD", "ABCD"), "daily/2027-01-31"),
			retry,
		} {
			err := s.Update(t.Context(), store.Local, func(tx store.Tx) (err error) {
				want.ID, err = tx.AddGame(want)
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
			got, err := storetest.Open(t, location).View(t.Context()).Game(store.Local, noon, want.ID)
			if err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v\nwant %+v", got, err, want)
			}
		}
	})
}

func TestManyStartAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const starters = 8
		var group errgroup.Group
		for range starters {
			group.Go(func() error {
				s, err := engines.Open(t.Context(), location)
				if err != nil {
					return err
				}
				err = s.Update(t.Context(), store.Local, func(tx store.Tx) error {
					_, err := addGame(tx)
					return err
				})
				return errors.Join(err, s.Close())
			})
		}
		if err := group.Wait(); err != nil {
			t.Fatal(err)
		}
		if n := countGames(t, storetest.Open(t, location)); n != starters {
			t.Errorf("%d games, want %d", n, starters)
		}
	})
}

// addPlayers adds the players 1 to count.
func addPlayers(t *testing.T, location string, count int) {
	t.Helper()
	execute(t, location, `INSERT INTO players (expires_at) VALUES (NULL)`+strings.Repeat(`, (NULL)`, count-1))
}

// These are committed in batches, so each kind of failure shares a transaction with successes.
func TestAFailedUpdateFailsAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const each = 40
		s, refused := storetest.Open(t, location), errors.New("refused")
		write := func(tx store.Tx, own store.PlayerID) error { return tx.AddLesson(own, store.Lesson{BegunAt: noon}) }
		kinds := map[string]struct {
			change func(store.Tx, store.PlayerID) error
			want   func(error) bool
		}{
			"a success": {
				write,
				func(err error) bool { return err == nil },
			},
			"a refusal": {
				func(store.Tx, store.PlayerID) error { return refused },
				func(err error) bool { return errors.Is(err, refused) },
			},
			"a refusal after a write": {
				func(tx store.Tx, own store.PlayerID) error { return errors.Join(write(tx, own), refused) },
				func(err error) bool { return errors.Is(err, refused) },
			},
			"a broken constraint": {
				func(tx store.Tx, own store.PlayerID) error { return cmp.Or(tx.DeletePlayer(own), write(tx, own)) },
				func(err error) bool { return errors.Is(err, store.ErrNoPlayer) },
			},
			"an error that is ignored": {
				func(tx store.Tx, _ store.PlayerID) error {
					_ = tx.AddLesson(-1, store.Lesson{BegunAt: noon})
					return nil
				},
				func(err error) bool { return (err != nil) == engines.IsURL(location) }, // PostgreSQL commits nothing after one
			},
			"a panic": {
				func(tx store.Tx, own store.PlayerID) error { panic(fmt.Sprint(write(tx, own))) },
				func(err error) bool { return strings.HasPrefix(fmt.Sprint(err), "panic: ") },
			},
		}
		addPlayers(t, location, each*len(kinds))
		var (
			group   sync.WaitGroup
			players atomic.Int64
		)
		for range each {
			for name, kind := range kinds {
				group.Go(func() {
					own := store.PlayerID(players.Add(1))
					err := s.Update(t.Context(), own, func(tx store.Tx) error { return kind.change(tx, own) })
					if !kind.want(err) {
						t.Errorf("%s gave %v", name, err)
					}
				})
			}
		}
		group.Wait()
		var n int
		must(t, storetest.SQL(t, location).QueryRow(`SELECT count(*) FROM lessons`).Scan(&n))
		if n != each {
			t.Errorf("%d writes were kept, want %d", n, each)
		}
	})
}

// addLosses is a change that adds results. Each takes its order from those before it, so a lost update would repeat one.
func addLosses(player store.PlayerID, losses int) func(store.Tx) error {
	return func(tx store.Tx) (err error) {
		for range losses {
			err = cmp.Or(err, tx.AddResult(store.Result{Player: player, Result: history.Result{CreatedAt: noon, FinishedAt: noon}}))
		}
		return err
	}
}

func TestAPlayersUpdatesTakeTurnsAcrossStores(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const updates = 60
		stores := []*store.Store{storetest.Open(t, location), storetest.Open(t, location)}
		var group errgroup.Group
		for i := range updates {
			group.Go(func() error { return stores[i%2].Update(t.Context(), store.Local, addLosses(store.Local, 1)) })
		}
		if err := group.Wait(); err != nil {
			t.Fatal(err)
		}
		var counted int
		must(t, storetest.SQL(t, location).QueryRow(`SELECT count(DISTINCT tie) FROM results`).Scan(&counted))
		if counted != updates {
			t.Errorf("counted %d of %d", counted, updates)
		}
	})
}
