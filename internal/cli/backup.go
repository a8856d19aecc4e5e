package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/store"
)

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the store to a new file",
		Long: `Backup makes a consistent copy of a SQLite store, even while it is being served.
It never overwrites a file. The copy is a store itself: use it with --db.`,
		Example: "  codebreaker backup codebreaker-monday.db",
		Args:    oneArg("the file to write"),
		RunE: func(cmd *cobra.Command, args []string) error {
			location, _, err := storeLocation(cmd)
			if err != nil {
				return err
			}
			if store.IsURL(location) {
				return errors.New("backup copies SQLite stores only: for PostgreSQL, use pg_dump")
			}
			if _, err := os.Stat(location); err != nil { // opening would make an empty one
				return fmt.Errorf("there is no store to copy: %w", err)
			}
			if err := store.Backup(cmd.Context(), location, args[0]); err != nil {
				return err
			}
			return printText(cmd, fmt.Sprintf("Copied %s to %s\n", location, args[0]))
		},
	}
}
