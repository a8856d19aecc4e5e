// Package cli is the command line: commands, flags, and the wiring of the front ends to a store or a server.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// The exit statuses besides 0.
const (
	exitFailure = 1
	exitUsage   = 2
)

// Main runs the program and gives its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal is not caught

	cmd, err := Command().ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	for line := range strings.Lines("codebreaker: " + strings.TrimSpace(err.Error())) {
		fmt.Fprintln(os.Stderr, strings.TrimRight(play.Printable(line), " "))
	}
	_, ran := errors.AsType[runError](err)
	if _, misused := errors.AsType[usageError](err); ran && !misused {
		return exitFailure
	}
	fmt.Fprintf(os.Stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
	return exitUsage
}

// Command is the whole tree of commands. With none named, it plays.
func Command() *cobra.Command {
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, ""
	root := playCommand()
	root.Use, root.Version = "codebreaker", version()
	root.Short = "Mastermind in a terminal, a browser and over REST, with a coach"
	root.Long = `Codebreaker is Mastermind with a coach: find the hidden code, then learn how
perfect play would have done it. With no command, it starts or resumes a game.
New to it? Run "codebreaker web" and choose "Learn to play".`
	root.Example = `  codebreaker                    play rainbow, or pick up where you left off
  codebreaker --rules classic    the board game: four pegs in six colours
  codebreaker --daily            today's code
  codebreaker review             go over your last game with the coach
  codebreaker serve --open       play in the browser`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentFlags().String("db", "", "a SQLite `FILE` or a postgres:// URL (env CODEBREAKER_DB)")
	root.PersistentFlags().String("server", "", "use your games at this `URL` (env CODEBREAKER_SERVER)")
	root.SetFlagErrorFunc(explainFlagError)
	addGroup(root, "Play", playCommand(), webCommand(), matchCommand(), challengeCommand())
	addGroup(root, "Learn", reviewCommand(), progressCommand(), puzzlesCommand(), statsCommand(), gamesCommand())
	addGroup(root, "Solve", solveCommand(), strategyCommand())
	addGroup(root, "Keep", exportCommand(), importCommand(), loginCommand(), logoutCommand(), backupCommand())
	addGroup(root, "Host", serveCommand())
	setHelp(root)
	for _, cmd := range append(root.Commands(), root) {
		cmd.Flags().SortFlags = false
		run := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			if err := run(cmd, args); err != nil {
				return runError{err}
			}
			return nil
		}
	}
	return root
}

// A runError comes from a command that was understood. Any other error is cobra's, about usage.
type runError struct{ error }

func (e runError) Unwrap() error { return e.error }

// A usageError is wrong usage that a command itself found.
type usageError struct{ error }

// usage marks an error, if there is one, as wrong usage.
func usage(err error) error {
	if err == nil {
		return nil
	}
	return usageError{err}
}

// atMostOne finds wrong usage where flags that exclude each other were given together.
func atMostOne(cmd *cobra.Command, flags ...string) error {
	var given []string
	for _, flag := range flags {
		if cmd.Flags().Changed(flag) {
			given = append(given, "--"+flag)
		}
	}
	if len(given) > 1 {
		return usage(fmt.Errorf("%s cannot go together: choose one", words.List(given, "and")))
	}
	return nil
}

// jsonFlag adds --json to a command.
func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print JSON, in the API's shapes")
}

// isOn reads a boolean flag.
func isOn(cmd *cobra.Command, flag string) bool { return cmd.Flag(flag).Value.String() == "true" }

func printJSON(cmd *cobra.Command, value any) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// printReport prints a value as JSON if --json was given, and otherwise some text.
func printReport(cmd *cobra.Command, value any, text string) error {
	if isOn(cmd, "json") {
		return printJSON(cmd, value)
	}
	return printText(cmd, text)
}

func painter(cmd *cobra.Command) paint.Painter { return paint.For(cmd.OutOrStdout()) }

func printText(cmd *cobra.Command, text string) error {
	_, err := fmt.Fprint(cmd.OutOrStdout(), text)
	return err
}
