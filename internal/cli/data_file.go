package cli

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// A dataFile is a path within the data folder, whose file the user alone can read.
type dataFile string

// keyFile holds the key for a site, and only that, so a key cannot go to another server.
func keyFile(site string) dataFile { return dataFile("keys/" + url.QueryEscape(site)) }

func (f dataFile) path() (string, error) {
	folder, err := dataFolder()
	return filepath.Join(folder, string(f)), err
}

// read gives no text where there is no file, or no folder to hold one. [dataFile.write] will say what is wrong.
func (f dataFile) read() (string, error) {
	path, noFolder := f.path()
	data, err := os.ReadFile(path)
	if noFolder != nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return "", nil
	}
	return strings.TrimSpace(string(data)), err
}

// write replaces the file in one step.
func (f dataFile) write(line string) error {
	path, err := f.path()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(line + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

func (f dataFile) remove() error {
	path, err := f.path()
	if err != nil {
		return err
	}
	return os.Remove(path)
}
