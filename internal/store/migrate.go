package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"time"
)

// migrationTimeout is how long a process that is starting waits for another to migrate the store.
const migrationTimeout = 2 * time.Minute

// A store's format is the number of migrations that it has had. They only go
// forward, and one that has been released is never edited.
//
//go:embed migrations
var migrations embed.FS

// A schema is the migrations of one database.
type schema struct {
	folder string
	record string // the statement that notes a format, which is its one %d
}

var (
	sqliteSchema = schema{"sqlite", fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %%d`, applicationID)}

	postgresSchema = schema{"postgres",
		`CREATE TABLE IF NOT EXISTS codebreaker_formats (format BIGINT PRIMARY KEY); INSERT INTO codebreaker_formats VALUES (%d)`}
)

func (s schema) files() []string {
	files, _ := fs.Glob(migrations, "migrations/"+s.folder+"/*.sql") // the pattern is well formed
	return files
}

// latestFormat is the format that this release writes.
func latestFormat() int { return len(sqliteSchema.files()) }

// checkFormat refuses a format that this release does not know.
func checkFormat(format int) error {
	if format < 0 || format > latestFormat() {
		return fmt.Errorf("it was written by a newer release (format %d, and this one reads up to %d): upgrade Codebreaker",
			format, latestFormat())
	}
	return nil
}

// migrate takes a store from one format to another, within the caller's transaction.
func (s schema) migrate(ctx context.Context, db querier, from, to int) error {
	for i, file := range s.files()[from:to] {
		script, err := migrations.ReadFile(file)
		if err != nil {
			return err
		}
		if _, err := db.ExecContext(ctx, string(script)+"\n"+fmt.Sprintf(s.record, from+i+1)); err != nil {
			return err
		}
	}
	return nil
}
