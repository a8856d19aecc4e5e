package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/engines"
)

// errNoFolder is in the error for a default store that cannot be written.
var errNoFolder = errors.New("the data folder cannot be written")

// envName is the environment variable that stands in for a flag.
func envName(flag string) string {
	return "CODEBREAKER_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}

// setting is a flag's text, or else that of its environment variable.
func setting(cmd *cobra.Command, flag string) string {
	if f := cmd.Flag(flag); f.Changed {
		return f.Value.String()
	}
	return os.Getenv(envName(flag))
}

// dataFolder is where the default store and the saved keys are.
func dataFolder() (string, error) {
	base := os.Getenv("XDG_DATA_HOME")
	var err error
	switch {
	case filepath.IsAbs(base):
	case runtime.GOOS == "windows":
		base, err = os.UserCacheDir() // %LocalAppData%
	case runtime.GOOS == "darwin":
		base, err = os.UserConfigDir() // ~/Library/Application Support
	default:
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	return filepath.Join(base, "codebreaker"), err
}

// storeLocation is the store that was named, or else the default one.
func storeLocation(cmd *cobra.Command) (location string, named bool, err error) {
	location = setting(cmd, "db")
	if location != "" {
		return location, true, nil
	}
	folder, err := dataFolder()
	return filepath.Join(folder, "codebreaker.db"), false, err
}

func openStore(cmd *cobra.Command) (*store.Store, error) {
	location, named, err := storeLocation(cmd)
	if named {
		return engines.Open(cmd.Context(), location)
	}
	if err == nil {
		err = os.MkdirAll(filepath.Dir(location), 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoFolder, err)
	}
	s, err := engines.Open(cmd.Context(), location)
	if errors.Is(err, engines.ErrUnwritable) {
		err = fmt.Errorf("%w: %w", errNoFolder, err)
	}
	return s, err
}

// withPlayer does some work as the player that the flags name: one saved for a server, or else the store's local one.
func withPlayer(cmd *cobra.Command, work func(play.Player) error) error {
	// A store named on the command line outranks a server in the environment.
	if address := setting(cmd, "server"); address != "" && (cmd.Flag("server").Changed || !cmd.Flag("db").Changed) {
		warnOfUnusedDB(cmd)
		return withRemotePlayer(address, work)
	}
	s, err := openStore(cmd)
	if err != nil {
		return err
	}
	return withLocalPlayer(s, work)
}

// warnOfUnusedDB is for a command that uses a server. Giving --db too is no error, since scripts may rely on that.
func warnOfUnusedDB(cmd *cobra.Command) {
	if cmd.Flag("db").Changed {
		cmd.PrintErrln("--db is not used, because these games are on a server.")
	}
}

func withLocalPlayer(s *store.Store, work func(play.Player) error) error {
	err := work(service.New(s, service.Config{}).Local())
	return errors.Join(err, s.Close())
}

func withRemotePlayer(address string, work func(play.Player) error) error {
	site, err := client.ParseSite(address)
	if err != nil {
		return usage(err)
	}
	key, err := keyFile(site).read()
	if err != nil {
		return err
	}
	if key == "" {
		return fmt.Errorf("you are not logged in to %s: run codebreaker login %s", site, site)
	}
	err = work(client.New(site, key))
	if errors.Is(err, client.ErrKeyRefused) {
		return fmt.Errorf("%w that was saved for it: run codebreaker login %s", err, site)
	}
	return err
}
