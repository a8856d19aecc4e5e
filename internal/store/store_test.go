package store_test

import (
	"errors"
	"fmt"
	"reflect"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestMain(m *testing.M) {
	defer storetest.Stop()
	m.Run()
}

var noon = time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)

func addGame(tx store.Tx) (store.GameID, error) {
	return tx.AddGame(store.Game{Game: game.New(game.Classic(), "ABCD"), CreatedAt: noon, UpdatedAt: noon})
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
		for _, want := range []store.Game{
			{Game: game.New(game.Rainbow(), "RGIV"), Kind: game.Ranked, CreatedAt: noon, UpdatedAt: noon},
			{Game: game.New(game.Classic(), "ABCD", "ABCD"), Kind: game.Daily, Competition: store.DailyCompetition("2027-01-31"), CreatedAt: noon, UpdatedAt: noon},
			{Game: gaveUp, Kind: game.Retry, Given: 1, Hinted: true, CreatedAt: noon, UpdatedAt: noon.Add(time.Millisecond), ExpiresAt: noon.Add(time.Hour)},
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
				s, err := store.Open(t.Context(), location)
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

// SQLite commits these in batches, so each kind of failure shares a transaction with successes.
func TestAFailedUpdateFailsAlone(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const each = 40
		s, refused := storetest.Open(t, location), errors.New("refused")
		kinds := map[string]struct {
			change func(store.Tx) error
			want   func(error) bool
		}{
			"a success": {
				func(tx store.Tx) error { _, err := addGame(tx); return err },
				func(err error) bool { return err == nil },
			},
			"a refusal": {
				func(store.Tx) error { return refused },
				func(err error) bool { return errors.Is(err, refused) },
			},
			"a refusal after a write": {
				func(tx store.Tx) error { _, err := addGame(tx); return errors.Join(err, refused) },
				func(err error) bool { return errors.Is(err, refused) },
			},
			"a broken constraint": {
				func(tx store.Tx) error { return tx.SaveTally(404, store.Tally{}) },
				func(err error) bool { return errors.Is(err, store.ErrNoPlayer) },
			},
		}
		var group sync.WaitGroup
		for range each {
			for name, kind := range kinds {
				group.Go(func() {
					if err := s.Update(t.Context(), store.Local, kind.change); !kind.want(err) {
						t.Errorf("%s gave %v", name, err)
					}
				})
			}
		}
		group.Wait()
		if n := countGames(t, s); n != each {
			t.Errorf("%d games, want %d", n, each)
		}
	})
}

func TestAPlayersUpdatesTakeTurnsAcrossStores(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		const updates = 60
		stores := []*store.Store{storetest.Open(t, location), storetest.Open(t, location)}
		var group errgroup.Group
		for i := range updates {
			group.Go(func() error {
				return stores[i%2].Update(t.Context(), store.Local, func(tx store.Tx) error {
					tally, err := tx.Tally(store.Local, "classic")
					tally.Lost++
					return errors.Join(err, tx.SaveTally(store.Local, tally))
				})
			})
		}
		if err := group.Wait(); err != nil {
			t.Fatal(err)
		}
		if tally, err := stores[0].View(t.Context()).Tally(store.Local, "classic"); tally.Lost != updates {
			t.Errorf("counted %d of %d: %v", tally.Lost, updates, err)
		}
	})
}

func TestAPanicUndoesItsUpdateAndSparesTheWriter(t *testing.T) {
	s := storetest.Open(t, store.Memory)
	err := s.Update(t.Context(), store.Local, func(tx store.Tx) error {
		panic(fmt.Sprint(addGame(tx)))
	})
	if next := s.Update(t.Context(), store.Local, func(tx store.Tx) error { _, err := addGame(tx); return err }); err == nil || next != nil {
		t.Fatalf("the panic gave %v, and the next update %v", err, next)
	}
	if n := countGames(t, s); n != 1 {
		t.Errorf("%d games, want 1", n)
	}
}
