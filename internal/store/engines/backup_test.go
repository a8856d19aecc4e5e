package engines_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// firstFormat is a copy of a store that the first release wrote.
func firstFormat(tb testing.TB) string {
	tb.Helper()
	content, err := os.ReadFile("../../../cmd/codebreaker/testdata/formats/1/sqlite.db")
	must(tb, err)
	file := storetest.SQLite(tb)
	must(tb, os.WriteFile(file, content, 0o600))
	return file
}

// dump gives a SQLite store's format and every row of every table, the last ids given out included.
func dump(t *testing.T, file string) []string {
	t.Helper()
	db := storetest.SQL(t, file)
	column := func(query string) (values []string) {
		rows, err := db.Query(query)
		must(t, err)
		defer rows.Close()
		for rows.Next() {
			values = append(values, "")
			must(t, rows.Scan(&values[len(values)-1]))
		}
		must(t, rows.Err())
		return values
	}
	lines := column(`SELECT 'format ' || user_version FROM pragma_user_version`)
	for _, table := range column(`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		values := column(fmt.Sprintf(`SELECT 'quote(' || name || ')' FROM pragma_table_info('%s')`, table))
		lines = append(lines, column(fmt.Sprintf(`SELECT concat_ws(' ', '%[1]s', %[2]s) FROM %[1]s`, table, strings.Join(values, ", ")))...)
	}
	slices.Sort(lines)
	return lines
}

func TestABackupCrossesDatabasesWholeAndOnlyReads(t *testing.T) {
	latest := firstFormat(t)
	create(t, latest)
	execute(t, latest, `UPDATE entries SET skill = 66.6, name = 'Zoë', hinted = TRUE; DELETE FROM games WHERE id = (SELECT max(id) FROM games)`)
	for name, source := range map[string]string{"the first format": firstFormat(t), "the latest": latest} {
		t.Run(name, func(t *testing.T) {
			before, err := os.ReadFile(source)
			must(t, err)
			stops := []string{source, storetest.SQLite(t), storetest.Postgres(t), storetest.Postgres(t), storetest.SQLite(t)}
			for i, target := range stops[1:] {
				must(t, engines.Backup(t.Context(), stops[i], target))
			}
			after, err := os.ReadFile(source)
			if err != nil || !bytes.Equal(before, after) {
				t.Errorf("the source was changed (%v)", err)
			}
			if got, want := dump(t, stops[len(stops)-1]), dump(t, source); !slices.Equal(got, want) || len(want) < 20 {
				t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
			create(t, stops[2]) // new ids follow the copied ones
		})
	}
}

func TestABackupOverwritesNothing(t *testing.T) {
	source, foreign, used, strayLog := firstFormat(t), storetest.Postgres(t), storetest.Postgres(t), storetest.SQLite(t)
	execute(t, foreign, `CREATE TABLE marks (pupil TEXT)`)
	create(t, used)
	must(t, os.WriteFile(strayLog+"-wal", nil, 0o600))
	for target, cause := range map[string]string{foreign: "table marks", used: "not empty", source: "already exists", strayLog: "-wal already exists"} {
		err := engines.Backup(t.Context(), source, target)
		if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), storetest.Password) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if n := countGames(t, storetest.Open(t, used)); n != 1 {
		t.Errorf("the target now has %d games", n)
	}
}

func TestABackupThatFailsLeavesNothing(t *testing.T) {
	broken := storetest.Postgres(t)
	create(t, broken)
	execute(t, broken, `DROP TABLE attempts`) // several tables are copied before this one
	file, database := storetest.SQLite(t), storetest.Postgres(t)
	for _, target := range []string{file, database} {
		if err := engines.Backup(t.Context(), broken, target); err == nil || !strings.Contains(err.Error(), "attempts") {
			t.Errorf("got %v, want the missing table", err)
		}
	}
	if left, _ := os.ReadDir(filepath.Dir(file)); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
	must(t, engines.Backup(t.Context(), firstFormat(t), database)) // which needs it empty
}

func TestABackupMakesNoStoreOfItsSource(t *testing.T) {
	empty := storetest.SQLite(t)
	must(t, os.WriteFile(empty, nil, 0o600))
	for _, source := range []string{empty, storetest.SQLite(t), storetest.Postgres(t)} {
		for range 2 {
			wantFailure(t, engines.Backup(t.Context(), source, storetest.SQLite(t)), "no store to copy")
		}
	}
}

func TestABackupNeedsTheRightToReadTheLastIDs(t *testing.T) {
	owned := storetest.Postgres(t)
	create(t, owned)
	role, location := addClerk(t, owned)
	file := storetest.SQLite(t)
	if err := engines.Backup(t.Context(), location, file); err == nil || !strings.Contains(err.Error(), "GRANT SELECT ON ALL SEQUENCES") {
		t.Fatalf("got %v, want the grant that is missing", err)
	}
	execute(t, owned, `GRANT SELECT ON ALL SEQUENCES IN SCHEMA public TO `+role)
	must(t, engines.Backup(t.Context(), location, file))
	if !slices.Contains(dump(t, file), "sqlite_sequence 'games' 1") {
		t.Errorf("the copy lacks the last id: %q", dump(t, file))
	}
}
