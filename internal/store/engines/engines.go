// Package engines opens and copies stores in SQLite files and PostgreSQL databases. It alone links their drivers.
package engines

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/store"
)

// Memory is the location of a store that lasts only until it is closed.
const Memory = ":memory:"

// migrationTimeout is how long a process that is starting waits for another to migrate the store.
const migrationTimeout = 2 * time.Minute

// ErrUnwritable is in the error of [Open] where a file or its folder cannot be written.
var ErrUnwritable = errors.New("it cannot be written")

// Open opens the store at a location, which is a SQLite file, a PostgreSQL connection string or [Memory].
// It creates the store, or brings it up to this release's format, as needed.
func Open(ctx context.Context, location string) (*store.Store, error) {
	var engine store.Engine
	var err error
	if IsURL(location) {
		engine, err = openPostgres(ctx, location)
	} else {
		engine, err = openSQLite(ctx, location)
	}
	if err != nil {
		return nil, &store.Failure{Store: Name(location), Err: explainPooler(err)}
	}
	return store.New(Name(location), engine), nil
}
