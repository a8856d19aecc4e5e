// Package storetest gives tests real, empty stores on both databases.
package storetest

import (
	"path/filepath"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
)

// shared is the server of a whole test binary, started when a test first needs it.
var shared struct {
	sync.Once
	server *Server
	err    error
}

// Stop ends the PostgreSQL server that [Postgres] and [Each] started, if they did. Call it from TestMain.
func Stop() {
	if shared.server != nil {
		shared.server.remove()
	}
}

// SQLite is the location of a new store in a file.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "codebreaker.db") }

// Postgres is the location of a new store on a shared server.
func Postgres(tb testing.TB) string {
	tb.Helper()
	programs := installed(tb)
	shared.Do(func() { shared.server, shared.err = create(programs) })
	if shared.err != nil {
		tb.Fatal(shared.err)
	}
	return shared.server.Database(tb)
}

// Each runs a test on each database, with the location of a new store.
func Each(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Open opens a store until the test ends.
func Open(tb testing.TB, location string) *store.Store {
	tb.Helper()
	s, err := engines.Open(tb.Context(), location)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := s.Close(); err != nil {
			tb.Error(err)
		}
	})
	return s
}
