package engines

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	postgresConnections = 16
	// maxAttempts is how often an update is run if PostgreSQL keeps choosing it to break a deadlock.
	maxAttempts = 3
)

// PostgreSQL's error codes.
const (
	foreignKeyViolation        = "23503"
	deadlockDetected           = "40P01"
	unknownPreparedStatement   = "26000"
	duplicatePreparedStatement = "42P05"
	lockNotAvailable           = "55P03"
)

const (
	readCommitted = "ISOLATION LEVEL READ COMMITTED"
	readSnapshot  = "ISOLATION LEVEL REPEATABLE READ READ ONLY"
)

// postgres is the engine for a database that any number of servers share.
type postgres struct {
	*sql.DB
	players keyedMutex[store.PlayerID]
}

func openPostgres(ctx context.Context, location string) (*postgres, error) {
	pool, err := connectPostgres(location)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &postgres{DB: pool}, nil
}

func connectPostgres(location string) (*sql.DB, error) {
	config, err := parsePostgres(location)
	if err != nil {
		return nil, err
	}
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	return pool, nil
}

// migratePostgres only reads a store that is up to date, so a role with no right to create tables can open one.
func migratePostgres(ctx context.Context, pool *sql.DB) error {
	quick, cancel := context.WithTimeout(ctx, store.Timeout)
	defer cancel()
	format, err := store.PostgresSchema.Format(quick, pool)
	if err != nil || format == store.LatestFormat() {
		return err
	}
	return lockSchema(ctx, pool, func(db *sql.Conn) error {
		if _, err := store.PostgresSchema.Upgrade(ctx, db); err != nil { // another server may have got there first
			return err
		}
		_, err := db.ExecContext(ctx, grantNewTables)
		return err
	})
}

// grantNewTables gives each role, on the tables that this transaction made or changed, the rights to rows that it has on games.
const grantNewTables = `DO $$ DECLARE statement text; BEGIN
	FOR statement IN SELECT format('GRANT %s ON %s TO %s', rights.privilege_type, made.oid::regclass, coalesce(quote_ident(rolname), 'PUBLIC'))
		FROM pg_class AS games, pg_class AS made, aclexplode(games.relacl) AS rights LEFT JOIN pg_roles ON pg_roles.oid = rights.grantee
		WHERE games.oid = 'games'::regclass AND made.relkind = 'r' AND made.relnamespace = games.relnamespace AND age(made.xmin) = 0
			AND rights.privilege_type IN ('SELECT', 'INSERT', 'UPDATE', 'DELETE')
	LOOP EXECUTE statement; END LOOP;
END $$`

// lockSchema runs a transaction alone among those that create or migrate the store, so any number of servers may start at once.
func lockSchema(ctx context.Context, pool *sql.DB, work func(*sql.Conn) error) error {
	return transact(ctx, pool, begin(readCommitted, migrationTimeout), func(db *sql.Conn) error {
		if _, err := db.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, store.ApplicationID); err != nil {
			return fmt.Errorf("waiting for another server to migrate it: %w", err)
		}
		return work(db)
	})
}

// begin gives the statements that start a transaction. The database itself limits it, so a server that freezes in it loses its locks.
// The limits are not set for the session, which a pooler may share.
func begin(mode string, lockTimeout time.Duration) *pgx.Batch {
	return batch(`BEGIN `+mode,
		fmt.Sprint(`SET LOCAL idle_in_transaction_session_timeout = `, store.Timeout.Milliseconds()),
		fmt.Sprint(`SET LOCAL lock_timeout = `, lockTimeout.Milliseconds()))
}

// commit gives the statement that ends a transaction. The database rolls a failed one back, and says so only by its tag.
func commit() *pgx.Batch {
	var b pgx.Batch
	b.Queue(`COMMIT`).Exec(func(tag pgconn.CommandTag) error {
		if tag.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	return &b
}

// batch makes statements go in one round trip. Unlike those joined by semicolons, they are planned only once.
func batch(statements ...string) *pgx.Batch {
	var b pgx.Batch
	for _, statement := range statements {
		b.Queue(statement)
	}
	return &b
}

// transact runs work in a transaction that opens with some statements.
func transact(ctx context.Context, pool *sql.DB, opening *pgx.Batch, work func(*sql.Conn) error) (err error) {
	waiting, cancel := context.WithTimeout(ctx, store.Timeout)
	defer cancel()
	db, err := pool.Conn(waiting)
	if err != nil {
		return err
	}
	defer db.Close()
	run := func(statements *pgx.Batch) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), store.Timeout)
		defer cancel()
		return db.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(ctx, statements).Close() })
	}
	committed := false
	defer func() {
		if !committed {
			_ = run(batch(`ROLLBACK`)) // if this fails, the pool closes the connection
		}
	}()
	if err := run(opening); err != nil {
		return err
	}
	if err := work(db); err != nil {
		return err
	}
	err = run(commit())
	committed = err == nil
	return err
}

func (p *postgres) Snapshot(ctx context.Context, read func(store.Conn) error) error {
	return transact(ctx, p.DB, begin(readSnapshot, store.Timeout), func(db *sql.Conn) error { return read(db) })
}

// Update locks the player's row, which orders that player's changes across all servers.
// Within one server they queue on a mutex first, so a player who stays locked holds one connection at most.
func (p *postgres) Update(ctx context.Context, options store.UpdateOptions, change func(store.Conn) error) (err error) {
	if options.Player != store.Nobody && !options.NoWait {
		unlock, err := p.players.lock(ctx, options.Player)
		if err != nil {
			return err
		}
		defer unlock()
	}
	lock := `SELECT FROM players WHERE id = $1 FOR UPDATE`
	if options.NoWait {
		lock += ` NOWAIT`
	}
	for range maxAttempts {
		opening := begin(readCommitted, store.Timeout/2) // the database gives up first, and names the cause
		if options.Player != store.Nobody {
			opening.Queue(lock, int64(options.Player))
		}
		began := false
		err = transact(ctx, p.DB, opening, func(db *sql.Conn) error {
			began = true
			return change(db)
		})
		if !began && hasState(err, lockNotAvailable) {
			return store.ErrLocked
		}
		if !hasState(err, deadlockDetected) {
			break
		}
	}
	return err
}

func (*postgres) Explain(err error) error {
	if hasState(err, foreignKeyViolation) {
		return store.ErrNoPlayer
	}
	return explainPooler(err)
}

// explainPooler adds the remedy to an error which shows that a pooler is sharing the connections.
func explainPooler(err error) error {
	if hasState(err, duplicatePreparedStatement) || hasState(err, unknownPreparedStatement) {
		return fmt.Errorf("%w: behind a pooler such as PgBouncer, add default_query_exec_mode=cache_describe to the URL", err)
	}
	return err
}

func hasState(err error, state string) bool {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && failure.Code == state
}

func (*postgres) SkipLocked() string { return " FOR UPDATE SKIP LOCKED" }
