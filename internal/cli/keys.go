package cli

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// keyFile holds the key for a site, and only that, so a key cannot go to another server.
func keyFile(site string) (string, error) {
	folder, err := dataFolder()
	return filepath.Join(folder, "keys", url.QueryEscape(site)), err
}

// savedKey is empty where none was saved.
func savedKey(site string) (string, error) {
	file, err := keyFile(site)
	if err != nil {
		return "", err
	}
	key, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(string(key)), err
}

func saveKey(site, key string) error {
	file, err := keyFile(site)
	if err != nil {
		return err
	}
	return writePrivateFile(file, []byte(key+"\n"))
}

// writePrivateFile replaces a file in one step, with one that the user alone can read.
func writePrivateFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), ".draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}

func forgetKey(site string) error {
	file, err := keyFile(site)
	if err != nil {
		return err
	}
	return os.Remove(file)
}
