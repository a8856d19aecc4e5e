package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/store/engines"
)

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE-OR-URL",
		Short: "Copy the store to a new file or database",
		Long: `Backup makes a consistent copy of a store, even while it is being served, in a
new SQLite file or an empty PostgreSQL database. It never overwrites anything,
and never changes the store. The copy is a store itself: use it with --db.`,
		Example: `  codebreaker backup codebreaker-monday.db
  codebreaker backup --db site.db postgres://db.example.org/codebreaker`,
		Args: oneArg("the file or database to write"),
		RunE: func(cmd *cobra.Command, args []string) error {
			location, named, err := storeLocation(cmd)
			if err != nil {
				return err
			}
			// A store that is named outranks a server in the environment.
			if setting(cmd, "server") != "" && (cmd.Flag("server").Changed || !named) {
				return usage(errors.New("backup cannot copy from a server: name a store with --db, or save your own games with export"))
			}
			if err := engines.Backup(cmd.Context(), location, args[0]); err != nil {
				return err
			}
			return printText(cmd, fmt.Sprintf("Copied %s to %s\n", engines.Name(location), engines.Name(args[0])))
		},
	}
}
