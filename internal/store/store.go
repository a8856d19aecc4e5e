// Package store keeps players, games and results in SQLite or PostgreSQL.
//
// One set of queries serves both databases, through an [Engine]; this package links no driver.
// The store decides nothing about play: it keeps a game's rules, secret and guesses, and feedback is replayed from them.
package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/singleflight"

	"codebreaker.example/codebreaker.git/internal/game"
)

var (
	// ErrMissing is the error for a record that is not there, or has expired.
	ErrMissing = errors.New("no such record")
	// ErrNoPlayer is in the error for saving something under a player who has been deleted.
	ErrNoPlayer = errors.New("no such player")
	// ErrLocked is in the error of an update that gave up waiting for another.
	ErrLocked = errors.New("it is locked by another update or another program")
)

// A Failure is an error of the database itself: it is away, full, locked or damaged.
type Failure struct {
	Store string // the file, or the URL without its password
	Err   error
}

func (f *Failure) Error() string { return fmt.Sprintf("store %s: %v", f.Store, f.Err) }
func (f *Failure) Unwrap() error { return f.Err }

// A Store is an open database. It is safe for concurrent use, by any number of processes.
type Store struct {
	name   string
	engine Engine

	checks    singleflight.Group
	nextCheck time.Time // guarded by checks
}

// New makes a store of a database that is open and in the latest format. The name is for errors.
func New(name string, engine Engine) *Store { return &Store{name: name, engine: engine} }

// String names the store, with no password.
func (s *Store) String() string { return s.name }

// Close waits for the updates under way, and closes the database.
func (s *Store) Close() error { return s.failure(s.engine.Close()) }

// View reads outside any transaction.
func (s *Store) View(ctx context.Context) View {
	return View{ctx: ctx, store: s, conn: s.engine}
}

// Snapshot makes several reads that all see the store at one moment. It neither waits for updates nor delays them.
// It holds one of a few connections, so read should be brief and use no other view.
func (s *Store) Snapshot(ctx context.Context, read func(View) error) error {
	var readErr error
	err := s.engine.Snapshot(ctx, func(c Conn) error {
		readErr = read(View{ctx: ctx, store: s, conn: c})
		return readErr
	})
	if readErr != nil {
		return readErr
	}
	return s.failure(err)
}

// Update runs a change in a transaction, alone among that player's, and returns once it is durable.
// An error from the change undoes it, and is returned as it is. The context matters only until the change begins.
// The change may be run more than once, so it should set nothing but its results.
func (s *Store) Update(ctx context.Context, player PlayerID, change func(Tx) error) error {
	return s.update(ctx, UpdateOptions{Player: player}, change)
}

// TryUpdate is like [Store.Update], but gives [ErrLocked] rather than wait for a lock on that player alone.
func (s *Store) TryUpdate(ctx context.Context, player PlayerID, change func(Tx) error) error {
	return s.update(ctx, UpdateOptions{Player: player, NoWait: true}, change)
}

func (s *Store) update(ctx context.Context, options UpdateOptions, change func(Tx) error) error {
	var changeErr error
	err := s.engine.Update(ctx, options, func(c Conn) error {
		changeErr = runChange(change, Tx{View{ctx: context.WithoutCancel(ctx), store: s, conn: c}})
		return changeErr
	})
	if !errors.Is(err, changeErr) {
		return s.failure(err)
	}
	return err
}

// runChange turns a panic into an error, so that the transaction is undone and its lock released.
func runChange(change func(Tx) error, tx Tx) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return change(tx)
}

func (s *Store) failure(err error) error {
	// An engine words its own refusal for the player, as when a browser will not store a change. A migration has no store yet.
	if _, refused := game.Refused(err); err == nil || refused || s == nil {
		return err
	}
	return &Failure{Store: s.name, Err: s.engine.Explain(err)}
}
