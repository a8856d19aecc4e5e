package engines_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestPostgresTakesWhatPsqlTakes(t *testing.T) {
	location := storetest.Postgres(t)
	create(t, location)
	parts, err := url.Parse(location)
	must(t, err)
	socket, database := parts.Query().Get("host"), strings.TrimPrefix(parts.Path, "/")
	for _, form := range []string{
		fmt.Sprintf("host=%s user=player dbname=%s password='open sesame'", socket, database),
		fmt.Sprintf("postgresql:///%s?user=player&host=%s", database, socket),
		fmt.Sprintf("postgres://player@%s/%s", url.QueryEscape(socket), database),
		fmt.Sprintf("postgres://player@%s:5432,%s:5432/%s", url.QueryEscape(t.TempDir()), url.QueryEscape(socket), database),
	} {
		if n := countGames(t, storetest.Open(t, form)); n != 1 {
			t.Errorf("%s has %d games, want 1", form, n)
		}
	}
}

func TestARoleWithOnlyTableRightsCanServe(t *testing.T) {
	location := storetest.Postgres(t)
	create(t, location)
	role := fmt.Sprint("clerk", rand.Uint32())
	execute(t, location, fmt.Sprintf(`CREATE ROLE %[1]s LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO %[1]s`, role))
	location = strings.Replace(location, "player", role, 1)
	create(t, location)
	s := storetest.Open(t, location)
	must(t, errors.Join(s.Check(t.Context()), s.Purge(t.Context(), noon)))
}

func TestAReadOnlyDatabaseFailsItsCheck(t *testing.T) {
	location := storetest.Postgres(t)
	create(t, location)
	s := storetest.Open(t, location+"&default_transaction_read_only=on")
	wantFailure(t, s.Check(t.Context()), "read-only")
	wantFailure(t, s.BriefUpdate(t.Context(), store.Local, addLosses(store.Local, 1)), "read-only")
}

func TestAFrozenServerDelaysOnePlayerForALimitedTime(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	frozen, s := storetest.Open(t, location), storetest.Open(t, location)
	addPlayers(t, location, 2)
	var waiting sync.WaitGroup
	defer waiting.Wait()
	ctx, thaw := context.WithCancel(t.Context())
	defer thaw()

	holding := make(chan struct{})
	waiting.Go(func() {
		_ = frozen.BriefUpdate(ctx, 1, func(store.Tx) error {
			close(holding)
			<-ctx.Done()
			return nil
		})
	})
	<-holding
	for range 40 { // more retries than there are connections
		waiting.Go(func() { _ = s.BriefUpdate(ctx, 1, func(store.Tx) error { return nil }) })
	}
	must(t, s.BriefUpdate(ctx, 2, addLosses(2, 1)))
	must(t, s.Update(ctx, 2, addLosses(2, 1)))

	if testing.Short() {
		return
	}
	err := store.ErrLocked
	for try := 0; try < 10 && errors.Is(err, store.ErrLocked); try++ {
		err = s.Update(ctx, 1, addLosses(1, 1))
	}
	must(t, err)
}

func TestADeadlockIsRetried(t *testing.T) {
	t.Parallel()
	location := storetest.Postgres(t)
	s := storetest.Open(t, location)
	addPlayers(t, location, 2)
	var (
		bothLocked sync.WaitGroup
		group      errgroup.Group
	)
	bothLocked.Add(2)
	for _, player := range []store.PlayerID{1, 2} {
		arrive := sync.OnceFunc(bothLocked.Done)
		group.Go(func() error {
			return s.Update(t.Context(), player, func(tx store.Tx) error {
				arrive()
				bothLocked.Wait()
				_, err := tx.LockPlayer(3 - player)
				return err
			})
		})
	}
	must(t, group.Wait())
}

func TestBehindPgBouncer(t *testing.T) {
	location := storetest.PgBouncer(t)
	const players = 20
	working := location + "&default_query_exec_mode=cache_describe"
	s := storetest.Open(t, working)
	addPlayers(t, working, players)
	var group errgroup.Group
	for player := range store.PlayerID(players) {
		group.Go(func() error {
			_, err := s.View(t.Context()).PlayerByKey([]byte("nobody's"))
			if !errors.Is(err, store.ErrMissing) {
				return fmt.Errorf("looking up a key: %w", err)
			}
			return errors.Join(s.BriefUpdate(t.Context(), player, addLosses(player, 3)), s.Update(t.Context(), player, addLosses(player, 3)))
		})
	}
	must(t, group.Wait())

	// Without the setting, it fails once a prepared statement meets another client, unless PgBouncer keeps track of them.
	for range 3 {
		plain, err := engines.Open(t.Context(), location)
		if err != nil {
			wantFailure(t, err, "default_query_exec_mode=cache_describe")
			break
		}
		must(t, plain.Close())
	}
}
