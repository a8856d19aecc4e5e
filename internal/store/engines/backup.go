package engines

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"codebreaker.example/codebreaker.git/internal/store"
)

var errNoStore = errors.New("there is no store to copy")

// Backup copies a store, even one in use, to a file that does not exist or a PostgreSQL database that is empty.
// The source is only read, and the copy has its format. The target holds a whole copy, or nothing.
func Backup(ctx context.Context, from, to string) (err error) {
	connect, source := connectExisting, source{dialect: sqliteDialect}
	if IsURL(from) {
		connect, source.dialect = connectPostgres, postgresDialect
	}
	if source.pool, err = connect(from); err == nil {
		defer source.pool.Close()
		_, err = source.format(ctx, source.pool)
	}
	if err != nil {
		return &store.Failure{Store: Name(from), Err: err}
	}
	switch {
	case IsURL(to):
		err = source.copyToPostgres(ctx, to)
	case IsURL(from):
		err = createFile(to, func(path string) error { return source.copyToSQLite(ctx, path) })
	default:
		err = createFile(to, func(path string) error {
			_, err := source.pool.ExecContext(ctx, `VACUUM INTO $1`, path)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("copying to %s: %w", Name(to), err)
	}
	return nil
}

// A source is a store that is open for copying, and has not been migrated.
type source struct {
	dialect
	pool *sql.DB
}

func connectExisting(name string) (*sql.DB, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errNoStore
	}
	if err != nil {
		return nil, errors.Unwrap(err) // the caller names the file
	}
	defer file.Close()
	if err := checkHeader(file); err != nil {
		return nil, err
	}
	return connectSQLite(name)
}

func (s source) format(ctx context.Context, db store.Querier) (int, error) {
	format, err := s.schema.Format(ctx, db)
	if err == nil && format == 0 {
		err = errNoStore
	}
	return format, err
}

// createFile has write fill a private temporary file, which takes its name only once it is whole and on disk.
func createFile(name string, write func(path string) error) error {
	if err := checkUnused(name); err != nil {
		return err
	}
	folder, err := filepath.Abs(filepath.Dir(name)) // so that no name is taken for a URI
	if err != nil {
		return err
	}
	partial, err := os.CreateTemp(folder, filepath.Base(name)+".*.partial")
	if err != nil {
		return errors.Unwrap(err) // the caller names the file
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(write(partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := checkUnused(name); err != nil { // the copy took time
		return err
	}
	if err := os.Rename(partial.Name(), name); err != nil {
		return err
	}
	if dir, err := os.Open(folder); err == nil {
		defer dir.Close()
		_ = dir.Sync() // for the new name; Windows cannot sync a folder
	}
	return nil
}

// checkUnused refuses a name that is taken. A log left by an earlier store counts, since SQLite would apply it to the copy.
func checkUnused(name string) error {
	for _, path := range []string{name, name + "-wal", name + "-journal"} {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s already exists, and a backup never overwrites a file", path)
		}
	}
	return nil
}
