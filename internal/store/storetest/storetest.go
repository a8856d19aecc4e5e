// Package storetest gives tests real, empty stores on both databases.
package storetest

import (
	"path/filepath"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
)

// shared is the server of a whole test binary, started when a test first needs it. It does not sync to disk.
var shared struct {
	sync.Mutex
	server *Server
	idle   []string // databases that earlier tests have left empty
}

// Stop ends the PostgreSQL server that [Postgres] and [Each] started, if they did. Call it from TestMain.
func Stop() {
	if shared.server != nil {
		shared.server.remove()
	}
}

// SQLite is the location of a new store in a file.
func SQLite(tb testing.TB) string { return filepath.Join(tb.TempDir(), "codebreaker.db") }

// Postgres is the location of a new store on a shared server. A benchmark gets a server of its own, with the default durability.
func Postgres(tb testing.TB) (location string) {
	tb.Helper()
	if _, benchmark := tb.(*testing.B); benchmark {
		return NewServer(tb).Database(tb)
	}
	shared.Lock()
	defer shared.Unlock()
	if shared.server == nil {
		server, err := create(installed(tb), "-c", "fsync=off")
		if err != nil {
			tb.Fatal(err)
		}
		shared.server = server
	}
	if last := len(shared.idle) - 1; last >= 0 {
		location, shared.idle = shared.idle[last], shared.idle[:last]
	} else {
		location = shared.server.Database(tb)
	}
	tb.Cleanup(func() { reuse(location) })
	return location
}

// reuse empties a database for another test, which is much quicker than making one.
func reuse(location string) {
	err := execute(location, `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid();
		DROP SCHEMA public CASCADE; CREATE SCHEMA public; GRANT USAGE ON SCHEMA public TO PUBLIC`)
	if err == nil {
		shared.Lock()
		defer shared.Unlock()
		shared.idle = append(shared.idle, location)
	}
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
