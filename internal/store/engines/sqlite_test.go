package engines_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestAStoreWhoseFilesHaveGoneConfirmsNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows keeps an open file in its place")
	}
	for name, remove := range map[string]func(file string) error{
		"deleted":     os.Remove,
		"log deleted": func(file string) error { return os.Remove(file + "-wal") },
		"replaced": func(file string) error {
			return errors.Join(os.Rename(file, file+".old"), os.WriteFile(file, nil, 0o600))
		},
	} {
		t.Run(name, func(t *testing.T) {
			file := storetest.SQLite(t)
			s := storetest.Open(t, file)
			must(t, s.Check(t.Context()))
			must(t, remove(file))
			for _, err := range []error{s.Update(t.Context(), store.Local, addLosses(store.Local, 1)), s.Check(t.Context())} {
				wantFailure(t, err, "deleted, moved or replaced")
			}
		})
	}
}

func TestAnotherProgramsLockStopsOnlyWrites(t *testing.T) {
	t.Parallel()
	file := storetest.SQLite(t)
	create(t, file)
	other, err := storetest.SQL(t, file).Begin()
	must(t, err)
	_, err = other.Exec(`DELETE FROM games`)
	must(t, err)

	s := storetest.Open(t, file)
	if n := countGames(t, s); n != 1 {
		t.Errorf("%d games, want 1", n)
	}
	if !testing.Short() {
		// If each waited its own time after the one before, these would take an hour.
		var group sync.WaitGroup
		for range 400 {
			group.Go(func() { wantFailure(t, s.Update(t.Context(), store.Local, addLosses(store.Local, 1)), "locked") })
		}
		group.Wait()
	}
	must(t, other.Rollback())
	must(t, s.Check(t.Context()))
}

func TestADeletedPlayerLeavesNothingReadable(t *testing.T) {
	const secret, guess = "JHFDBACE", "GGIIGGII"
	file := storetest.SQLite(t)
	s := storetest.Open(t, file)
	addPlayers(t, file, 1)
	rules := game.Classic()
	rules.Pegs, rules.Colors = 8, 10
	for range 50 {
		must(t, s.Update(t.Context(), 1, func(tx store.Tx) error {
			g := atNoon(game.Ranked, game.New(rules, secret, guess), "")
			g.Player = 1
			_, err := tx.AddGame(g)
			return err
		}))
	}
	readable := func() bool {
		files, _ := filepath.Glob(file + "*")
		var all []byte
		for _, name := range files {
			content, err := os.ReadFile(name)
			must(t, err)
			all = append(all, content...)
		}
		return bytes.Contains(all, []byte(secret)) || bytes.Contains(all, []byte(guess))
	}
	before := readable()
	must(t, s.Update(t.Context(), 1, func(tx store.Tx) error { return tx.DeletePlayer(1) }))
	if after := readable(); !before || after {
		t.Errorf("the games were readable before: %t, and after, with the store still open: %t", before, after)
	}
}

func TestMigratingErasesWhatTheFirstFormatLeftReadable(t *testing.T) {
	const secret = "JHFDBACE"
	file := firstFormat(t)
	execute(t, file, `UPDATE games SET secret = '`+secret+`' || hex(zeroblob(5000)); DELETE FROM games`)
	readable := func() bool {
		content, err := os.ReadFile(file)
		must(t, err)
		return bytes.Contains(content, []byte(secret))
	}
	before := readable()
	storetest.Open(t, file)
	if after := readable(); !before || after {
		t.Errorf("a deleted secret was readable before: %t, and after: %t", before, after)
	}
}
