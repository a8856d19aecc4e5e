// Package store keeps players, games and statistics in SQLite or PostgreSQL.
//
// One set of queries serves both databases. The store decides nothing about
// play: it keeps a game's rules, secret and guesses, and feedback is replayed from them.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
)

var (
	// ErrMissing is the error for a record that is not there, or has expired.
	ErrMissing = errors.New("no such record")
	// ErrNoPlayer is the error for filing something under a player who has been deleted.
	ErrNoPlayer = errors.New("no such player")
	// ErrUnwritable is in the error of [Open] where a file or its folder cannot be written.
	ErrUnwritable = errors.New("it cannot be written")
)

// A Failure is an error of the database itself: it is away, full or damaged.
type Failure struct {
	Store string // the file, or the URL without its password
	Err   error
}

func (f *Failure) Error() string { return fmt.Sprintf("store %s: %v", f.Store, f.Err) }
func (f *Failure) Unwrap() error { return f.Err }

// A Store is an open database. It is safe for concurrent use, by any number of processes.
type Store struct {
	name   string
	engine engine
}

// An engine is all that differs between the databases.
type engine interface {
	conn // for reading
	update(ctx context.Context, player PlayerID, change func(conn) error) error
	orphaned(err error) bool // the error is a foreign key's
	close() error
}

// A conn runs statements, in a transaction or outside one.
type conn interface {
	exec(ctx context.Context, query string, args []any) (changed int64, err error)
	query(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error
}

// Memory is the location of a store that lasts only until it is closed.
const Memory = ":memory:"

// IsURL reports whether a location names a database server, and not a file.
func IsURL(location string) bool { return strings.Contains(location, "://") }

// Open opens the store at a location, which is a SQLite file, a postgres:// URL or [Memory].
// It creates the store, or brings it up to this release's format, as needed.
func Open(ctx context.Context, location string) (*Store, error) {
	s := &Store{name: location}
	var err error
	if IsURL(location) {
		s.name, s.engine, err = openPostgres(ctx, location)
	} else {
		s.engine, err = openSQLite(ctx, location)
	}
	if err != nil {
		return nil, s.failure(err)
	}
	return s, nil
}

// String names the store, with no password.
func (s *Store) String() string { return s.name }

// Close waits for the updates under way, and closes the database.
func (s *Store) Close() error { return s.failure(s.engine.close()) }

// View reads outside any transaction.
func (s *Store) View(ctx context.Context) View {
	return View{ctx: ctx, store: s, conn: s.engine}
}

// Update runs a change in a transaction, alone among that player's, and returns once it is durable.
// An error from the change undoes it, and is returned as it is.
// The change may be run more than once, so it should set nothing but its results.
func (s *Store) Update(ctx context.Context, player PlayerID, change func(Tx) error) error {
	var changeErr error
	err := s.engine.update(ctx, player, func(c conn) error {
		changeErr = change(Tx{View{ctx: ctx, store: s, conn: c}})
		return changeErr
	})
	if errors.Is(err, changeErr) {
		if s.engine.orphaned(err) { // every foreign key is to a player
			return ErrNoPlayer
		}
		return err
	}
	return s.failure(err)
}

func (s *Store) failure(err error) error {
	if err == nil {
		return nil
	}
	return &Failure{Store: s.name, Err: err}
}
