package store

import (
	"embed"
	"fmt"
	"io/fs"
)

// A store's format is the number of migrations that it has had. They only go
// forward, and one that has been released is never edited.
//
//go:embed migrations
var migrations embed.FS

// pending gives the scripts that bring a store of a database up to date, and the format that results.
func pending(database string, format int) (scripts []string, latest int, err error) {
	files, err := fs.Glob(migrations, "migrations/"+database+"/*.sql")
	if err != nil {
		return nil, 0, err
	}
	if format < 0 || format > len(files) {
		return nil, 0, fmt.Errorf("it was written by a newer release (format %d, and this one reads up to %d): upgrade Codebreaker",
			format, len(files))
	}
	for _, file := range files[format:] {
		script, err := migrations.ReadFile(file)
		if err != nil {
			return nil, 0, err
		}
		scripts = append(scripts, string(script))
	}
	return scripts, len(files), nil
}
