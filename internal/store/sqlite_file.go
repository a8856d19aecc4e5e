package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// applicationID marks a SQLite file as a store: "CBrk".
const applicationID = 0x4342726b

// claimFile creates a store's file, private to the user, or checks that the one there is a store.
// It reads the header itself, because SQLite may write to any database that it opens.
func claimFile(name string) error {
	const (
		magic           = "SQLite format 3\x00"
		formatAt, appAt = 60, 68
	)
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnwritable, errors.Unwrap(err)) // the caller names the file
	}
	defer file.Close()

	var header [100]byte
	switch _, err := io.ReadFull(file, header[:]); {
	case errors.Is(err, io.EOF):
		return nil // new
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return err
	case err != nil || !bytes.HasPrefix(header[:], []byte(magic)):
		return errors.New("it is damaged, or is not a database")
	case binary.BigEndian.Uint32(header[appAt:]) != applicationID:
		return errors.New("it is another program's database")
	}
	_, _, err = pending("sqlite", int(binary.BigEndian.Uint32(header[formatAt:])))
	return err
}

// Backup copies a SQLite store, even one in use, to a file that must not exist yet.
func Backup(ctx context.Context, location, name string) error {
	s, err := openSQLite(ctx, location)
	if err != nil {
		return &Failure{location, err}
	}
	defer s.close() // it was only read

	// Creating the file first is what guarantees that nothing is overwritten.
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists, and a backup never overwrites a file", name)
	}
	if err != nil {
		return err
	}
	path, err := filepath.Abs(name) // so that no name is taken for a URI
	if err == nil {
		_, err = s.pool.ExecContext(ctx, `VACUUM INTO $1`, path)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", name, errors.Join(err, os.Remove(name)))
	}
	return nil
}
