package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export",
		Short: "Print all your games and statistics as JSON",
		Long: `Export prints all that is kept of you. Import, or the upload on a server's
game page, adds its history to another. Games in progress cannot be moved.`,
		Example: `  codebreaker export > games.json
  codebreaker export --server https://example.org > games.json`,
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withPlayer(cmd, func(p play.Player) error { return exportGames(cmd.Context(), p, cmd.OutOrStdout()) })
		},
	}
}

func exportGames(ctx context.Context, p play.Player, w io.Writer) error {
	if remote, ok := p.(*client.Client); ok {
		return remote.Export(ctx, w)
	}
	export, err := p.(*service.Account).Export(ctx)
	if err != nil {
		return err
	}
	defer export.Close()
	return wire.WriteExport(w, export, "")
}

func importCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Add the finished games of an export to yours",
		Long: `Import adds the finished games from a file that export, or a server's game page,
gave you, with its calendar of dailies and its lessons. No game is added twice.
A FILE of - is standard input.`,
		Example: `  codebreaker import games.json
  codebreaker export | codebreaker import - --server https://example.org`,
		Args: oneArg("the file that export wrote, or - for standard input"),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		source := cmd.InOrStdin()
		if args[0] != "-" {
			file, err := os.Open(args[0])
			if err != nil {
				return fmt.Errorf("cannot read %s: %w", args[0], errors.Unwrap(err))
			}
			defer file.Close()
			source = file
		}
		return withPlayer(cmd, func(p play.Player) error {
			result, err := importGames(cmd.Context(), p, source)
			switch {
			case err != nil:
				return err
			case *asJSON:
				return printJSON(cmd, result)
			default:
				return printText(cmd, strings.Join(result.Notes, "\n")+"\n")
			}
		})
	}
	return cmd
}

func importGames(ctx context.Context, p play.Player, source io.Reader) (wire.ImportResult, error) {
	if remote, ok := p.(*client.Client); ok {
		export, err := io.ReadAll(source)
		if err != nil {
			return wire.ImportResult{}, err
		}
		return remote.Import(ctx, export)
	}
	result, err := p.(*service.Account).Import(ctx, service.Upload{File: source, Read: wire.ReadExport})
	return wire.NewImportResult(result), err
}
