package engines

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"codebreaker.example/codebreaker.git/internal/store"
)

// claimFile creates a store's file, private to the user, or checks that the one there is a store.
func claimFile(name string) error {
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnwritable, errors.Unwrap(err)) // the caller names the file
	}
	defer file.Close()
	return checkHeader(file)
}

// checkHeader accepts an empty file, or a store that this release can read.
// It reads the header itself, because SQLite may write to any database that it opens.
func checkHeader(file io.Reader) error {
	const (
		magic           = "SQLite format 3\x00"
		formatAt, appAt = 60, 68
	)
	var header [100]byte
	_, err := io.ReadFull(file, header[:])
	switch {
	case errors.Is(err, io.EOF):
		return nil
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return err
	case err != nil || !bytes.HasPrefix(header[:], []byte(magic)):
		return errors.New("it is damaged, or is not a database")
	case binary.BigEndian.Uint32(header[appAt:]) != store.ApplicationID:
		return errors.New("it is another program's database")
	}
	return store.CheckFormat(int(binary.BigEndian.Uint32(header[formatAt:])))
}

// openFiles identifies, by path, the files that SQLite commits to. It would go on writing to them after they were deleted.
type openFiles map[string]fs.FileInfo

// statStore identifies the files of a store that is open.
func statStore(name string) (openFiles, error) {
	files := openFiles{}
	if name == Memory {
		return files, nil
	}
	name, err := filepath.EvalSymlinks(name) // the log is beside the real file
	if err != nil {
		return nil, err
	}
	for _, path := range []string{name, name + "-wal"} {
		files[path], err = os.Stat(path)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// check fails once a path no longer leads to the same file.
func (f openFiles) check() error {
	for path, opened := range f {
		now, err := os.Stat(path)
		if err != nil || !os.SameFile(opened, now) {
			return fmt.Errorf("%s was deleted, moved or replaced while in use, so nothing can be saved until Codebreaker is restarted",
				filepath.Base(path))
		}
	}
	return nil
}
