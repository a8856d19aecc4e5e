package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
)

// ApplicationID marks a SQLite file as a store: "CBrk".
const ApplicationID = 0x4342726b

// A store's format is the number of migrations that it has had. They only go
// forward, and one that has been released is never edited.
//
//go:embed migrations
var migrations embed.FS

// A Schema is the migrations of one database.
type Schema struct {
	folder string
	record string // the statement that notes a format, which is its one %d
}

// The schemas of the two databases.
var (
	SQLiteSchema = Schema{"sqlite", fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %%d`, ApplicationID)}

	PostgresSchema = Schema{"postgres",
		`CREATE TABLE IF NOT EXISTS codebreaker_formats (format BIGINT PRIMARY KEY); INSERT INTO codebreaker_formats VALUES (%d)`}
)

func (s Schema) files() []string {
	files, _ := fs.Glob(migrations, "migrations/"+s.folder+"/*.sql") // the pattern is well formed
	return files
}

// LatestFormat is the format that this release writes.
func LatestFormat() int { return len(SQLiteSchema.files()) }

// CheckFormat refuses a format that this release does not know.
func CheckFormat(format int) error {
	if format < 0 || format > LatestFormat() {
		return fmt.Errorf("it was written by a newer release (format %d, and this one reads up to %d): upgrade Codebreaker",
			format, LatestFormat())
	}
	return nil
}

// Migrate takes a store from one format to another, within the caller's transaction.
func (s Schema) Migrate(ctx context.Context, db Querier, from, to int) error {
	for i, file := range s.files()[from:to] {
		script, err := migrations.ReadFile(file)
		if err != nil {
			return err
		}
		if _, err := db.ExecContext(ctx, string(script)+"\n"+fmt.Sprintf(s.record, from+i+1)); err != nil {
			return err
		}
	}
	if from < resultsFormat && resultsFormat <= to {
		return upgradeToResults(ctx, db, from)
	}
	return nil
}
