package engines_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// wantFailure checks for an error that a server answers with 503.
func wantFailure(t *testing.T, err error, cause string) {
	t.Helper()
	if _, ok := errors.AsType[*store.Failure](err); !ok || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a failure that says %q", err, cause)
	}
}

// execute runs SQL on a store's database, behind its back.
func execute(t *testing.T, location, script string) {
	t.Helper()
	db := storetest.SQL(t, location)
	_, err := db.ExecContext(t.Context(), script)
	must(t, err)
	must(t, db.Close())
}

func create(t *testing.T, location string) {
	t.Helper()
	s, err := engines.Open(t.Context(), location)
	must(t, err)
	must(t, s.Update(t.Context(), store.Local, func(tx store.Tx) error { _, err := addGame(tx); return err }))
	must(t, s.Close())
}

func TestAWrongFileIsNamedAndLeftAlone(t *testing.T) {
	for name, test := range map[string]struct {
		write func(t *testing.T, file string)
		cause string
	}{
		"text": {func(t *testing.T, file string) {
			must(t, os.WriteFile(file, []byte("my shopping list"), 0o600))
		}, "damaged, or is not a database"},
		"cut short": {func(t *testing.T, file string) {
			create(t, file)
			must(t, os.Truncate(file, 5000))
		}, "malformed"},
		"another program's": {func(t *testing.T, file string) {
			execute(t, file, `CREATE TABLE games (title TEXT)`)
		}, "another program's database"},
		"newer": {func(t *testing.T, file string) {
			create(t, file)
			execute(t, file, `PRAGMA user_version = 999`)
		}, "newer release (format 999"},
	} {
		t.Run(name, func(t *testing.T) {
			file := storetest.SQLite(t)
			test.write(t, file)
			before, _ := os.ReadFile(file)
			_, err := engines.Open(t.Context(), file)
			if err == nil || !strings.Contains(err.Error(), file) || !strings.Contains(err.Error(), test.cause) {
				t.Errorf("got %v, want the file's name and %q", err, test.cause)
			}
			if after, _ := os.ReadFile(file); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAWrongPostgresDatabaseIsLeftAlone(t *testing.T) {
	newer, foreign := storetest.Postgres(t), storetest.Postgres(t)
	create(t, newer)
	execute(t, newer, `INSERT INTO codebreaker_formats VALUES (999)`)
	execute(t, foreign, `CREATE TABLE games (title TEXT)`)
	for location, cause := range map[string]string{newer: "newer release", foreign: `"games" already exists`} {
		if _, err := engines.Open(t.Context(), location); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	var tables int
	must(t, storetest.SQL(t, foreign).QueryRow(`SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`).Scan(&tables))
	if tables != 1 {
		t.Errorf("another program's database now has %d tables", tables)
	}
}

func TestADamagedGameIsAnError(t *testing.T) {
	for _, damage := range []string{`rules = 'chess'`, `rules = 'classic 99 6 10'`, `guesses = 'AB'`, `secret = ''`} {
		file := storetest.SQLite(t)
		create(t, file)
		execute(t, file, `UPDATE games SET `+damage)
		if _, err := storetest.Open(t, file).View(t.Context()).Game(store.Local, noon, 1); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("with %s: %v", damage, err)
		}
	}
}

func TestAPasswordIsNeverPrinted(t *testing.T) {
	nowhere := "?host=" + t.TempDir()
	for _, location := range []string{
		"postgres://player:sesame@/games" + nowhere,
		"postgres:///games" + nowhere + "&password=sesame",
		"postgres://player:sesame@/games" + nowhere + "&sslmode=perhaps",
		"postgres://player:sesame@/games" + nowhere + "&connect_timeout=soon",
		"postgres://player:1/sesame@/games" + nowhere,
		"postgres://player:#sesame@/games" + nowhere,
		"postgres://player:?sesame@/games" + nowhere,
		"postgres://player:%sesame@/games" + nowhere,
		"postgres://player:sesame@:port/games" + nowhere,
		"mysql://player:sesame@/games",
		"host=" + t.TempDir() + " password=sesame",
		"port=x password=sesame",
		"password='sesame",
	} {
		if _, err := engines.Open(t.Context(), location); err == nil || strings.Contains(err.Error(), "sesame") || strings.Contains(err.Error(), "%!") {
			t.Errorf("%s gave %v", location, err)
		}
	}
}

func TestAFileIsPrivateWhateverItsName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither these names nor these permissions")
	}
	folder := t.TempDir()
	file := filepath.Join(folder, "my games?mode=ro#1%20.db")
	create(t, file)
	storetest.Open(t, file)
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		if info, _ := entry.Info(); !strings.HasPrefix(entry.Name(), filepath.Base(file)) || info.Mode().Perm() != 0o600 {
			t.Errorf("%s has mode %s", entry.Name(), info.Mode())
		}
	}
}
