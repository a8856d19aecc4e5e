package engines_test

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/history"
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
	port := forward(t, socket+"/.s.PGSQL.5432")
	overTCP := fmt.Sprintf("user=player dbname=%s port=%d ", database, port)
	for _, form := range []string{
		overTCP + "hostaddr=127.0.0.1",
		overTCP + "hostaddr=127.0.0.1 host=db.invalid",
		overTCP + "hostaddr=127.0.0.1,127.0.0.1 host=a.invalid,b.invalid",
		fmt.Sprintf("postgres://player@/%s?hostaddr=127.0.0.1&port=%d", database, port),
		overTCP + "host=127.0.0.1 keepalives=1 keepalives_idle=30 keepalives_interval=5 keepalives_count=3 tcp_user_timeout=9000",
		overTCP + "host=127.0.0.1 keepalives=0 gssencmode=disable gsslib=gssapi gssdelegation=0 sslcompression=0 requiressl=0 sslcrl=''",
		overTCP + "host=127.0.0.1 client_encoding=auto fallback_application_name=x load_balance_hosts=random ssl_min_protocol_version=TLSv1.3",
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

// forward passes the connections to a port of this machine on to a socket, until the test ends.
func forward(t *testing.T, socket string) (port int) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	relay := func(to, from net.Conn) {
		defer to.Close()
		_, _ = io.Copy(to, from)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if server, err := net.Dial("unix", socket); err == nil {
				go relay(client, server)
				go relay(server, client)
			}
		}
	}()
	return listener.Addr().(*net.TCPAddr).Port
}

func TestAKeywordThatCannotBeObeyedIsRefusedByName(t *testing.T) {
	for _, setting := range []string{
		"gssencmode=require", "sslcrl=revoked.pem", "requirepeer=postgres", "requiressl=1", "oauth_client_secret=" + storetest.Password,
		"keepalives_idle=soon", "ssl_min_protocol_version=SSLv3", "hostaddr=db.invalid",
	} {
		keyword, value, _ := strings.Cut(setting, "=")
		_, err := engines.Open(t.Context(), "host="+t.TempDir()+" "+setting)
		wantFailure(t, err, "its "+keyword)
		if strings.Contains(err.Error(), " "+value+" ") {
			t.Errorf("%v quotes the value", err)
		}
	}
}

// addClerk makes a role with only the rights that serving takes, and gives the store's location for it.
func addClerk(t *testing.T, owned string) (role, location string) {
	t.Helper()
	role = fmt.Sprint("clerk", rand.Uint32())
	execute(t, owned, fmt.Sprintf(`CREATE ROLE %[1]s LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO %[1]s`, role))
	return role, strings.Replace(owned, "player", role, 1)
}

func TestARoleWithOnlyTableRightsCanServe(t *testing.T) {
	owned := storetest.Postgres(t)
	create(t, owned)
	_, location := addClerk(t, owned)
	create(t, location)
	s := storetest.Open(t, location)
	must(t, errors.Join(s.Check(t.Context()), s.Purge(t.Context(), noon)))
}

func TestAnUpgradeGivesARoleItsRightsOnNewTables(t *testing.T) {
	owned := storetest.Postgres(t)
	db := storetest.SQL(t, owned)
	must(t, store.PostgresSchema.Migrate(t.Context(), db, 0, 1))
	role, location := addClerk(t, owned)
	storetest.Open(t, owned)
	s := storetest.Open(t, location)
	must(t, errors.Join(s.Check(t.Context()), s.Update(t.Context(), store.Local, addLosses(store.Local, 1))))

	var tables string
	must(t, db.QueryRow(`SELECT string_agg(tablename, ' ') FROM pg_tables
		WHERE schemaname = 'public' AND tablename <> 'codebreaker_formats'`).Scan(&tables))
	for table := range strings.FieldsSeq(tables) {
		execute(t, owned, fmt.Sprintf(`REVOKE INSERT ON %s FROM %s`, table, role))
		wantFailure(t, s.Check(t.Context()), "permission denied for table "+table)
		execute(t, owned, fmt.Sprintf(`GRANT INSERT ON %s TO %s`, table, role))
	}
}

func TestAVariableThatCannotBeObeyedIsRefusedLikeItsKeyword(t *testing.T) {
	for variable, keyword := range map[string]string{
		"PGGSSENCMODE": "gssencmode", "PGREQUIREPEER": "requirepeer", "PGSSLCRL": "sslcrl", "PGSSLMINPROTOCOLVERSION": "ssl_min_protocol_version",
	} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, "require")
			_, err := engines.Open(t.Context(), "host="+t.TempDir())
			wantFailure(t, err, "its "+keyword)
		})
	}
}

func TestAReadOnlyDatabaseFailsItsCheck(t *testing.T) {
	location := storetest.Postgres(t)
	create(t, location)
	s := storetest.Open(t, location+"&default_transaction_read_only=on")
	wantFailure(t, s.Check(t.Context()), "read-only")
	wantFailure(t, s.Update(t.Context(), store.Local, addLosses(store.Local, 1)), "read-only")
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
		_ = frozen.Update(ctx, 1, func(store.Tx) error {
			close(holding)
			<-ctx.Done()
			return nil
		})
	})
	<-holding
	for range 40 { // more retries than there are connections
		waiting.Go(func() { _ = s.Update(ctx, 1, func(store.Tx) error { return nil }) })
	}
	must(t, s.Update(ctx, 2, addLosses(2, 1)))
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
			return errors.Join(s.Update(t.Context(), player, addLosses(player, 3)), s.Update(t.Context(), player, addLosses(player, 3)))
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

// An explainer is an engine that notes how PostgreSQL would run a query, and finds no rows.
type explainer struct {
	store.Engine
	db   *sql.DB
	plan string
}

func (e *explainer) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return nil, cmp.Or(e.db.QueryRowContext(ctx, "EXPLAIN (FORMAT YAML) "+query, args...).Scan(&e.plan), store.ErrMissing)
}

func (e *explainer) Update(_ context.Context, _ store.UpdateOptions, change func(store.Conn) error) error {
	return change(e)
}

func (*explainer) Explain(err error) error { return err }

// A connection keeps the plans that it made while the store was empty, so a bad one would make a first import quadratic.
func TestPostgresFindsAResultByItsIndexInANewStore(t *testing.T) {
	location := storetest.Postgres(t)
	create(t, location)
	r := history.Result{CreatedAt: noon, FinishedAt: noon, Fingerprint: 1}
	for index, ask := range map[string]func(store.Tx){
		"results_pkey":     func(tx store.Tx) { _, _, _ = tx.Copy(1, r) },
		"results_in_order": func(tx store.Tx) { _ = tx.AddResult(store.Result{Player: 1, Result: r}) },
	} {
		e := &explainer{db: storetest.SQL(t, location)}
		must(t, store.New("explained", e).Update(t.Context(), 1, func(tx store.Tx) error { ask(tx); return nil }))
		if !strings.Contains(e.plan, index) {
			t.Errorf("the plan does not use %s:\n%s", index, e.plan)
		}
	}
}
