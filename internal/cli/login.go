package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
)

const siteArg = "the server's URL, such as https://example.org"

func loginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "login URL",
		Short: "Become a player on a server",
		Long: `Login makes a player on a server, or takes the key from your game page there,
and saves the key for you alone. After that, --server URL uses that player.`,
		Example: `  codebreaker login https://example.org
  codebreaker --server https://example.org
  codebreaker login https://example.org --show-key    to sign in a browser`,
		Args: oneArg(siteArg),
	}
	key := cmd.Flags().String("key", "", "the player's `KEY`; it is asked for if this is not given")
	show := cmd.Flags().Bool("show-key", false, "print the key that is saved")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		site, err := client.ParseSite(args[0])
		if err := cmp.Or(usage(err), atMostOne(cmd, "key", "show-key")); err != nil {
			return err
		}
		saved, err := savedKey(site)
		switch {
		case err != nil:
			return err
		case *show && saved == "":
			return fmt.Errorf("you are not logged in to %s", site)
		case *show:
			return printText(cmd, saved+"\n")
		case cmd.Flags().Changed("key") && strings.TrimSpace(*key) == "":
			return usage(errors.New("--key is empty"))
		}
		return login(cmd, site, strings.TrimSpace(*key), saved)
	}
	return cmd
}

// login never replaces a saved key that works with a new player's, which would lose the old one's games.
func login(cmd *cobra.Command, site, key, saved string) (err error) {
	ctx := cmd.Context()
	if key == "" && saved != "" {
		if err := client.New(site, saved).Check(ctx); errors.Is(err, client.ErrKeyRefused) {
			saved = ""
		} else if err != nil {
			return err
		}
	}
	if key == "" {
		if key, err = askForKey(cmd, saved != ""); err != nil {
			return err
		}
	}
	done := "Logged in to " + site + "."
	switch {
	case key != "":
		if err = client.New(site, key).Check(ctx); err == nil && saved != "" && saved != key {
			err = confirmForgetting(cmd, site)
		}
	case saved != "":
		key, done = saved, "You are already logged in to "+site+"."
	default:
		key, err = client.Register(ctx, site)
		done = "Logged in to " + site + " as a new player."
	}
	if err != nil {
		return err
	}
	if err := saveKey(site, key); err != nil {
		return fmt.Errorf("saving the key: %w", err)
	}
	return printText(cmd, fmt.Sprintf("%s\nTo play there: codebreaker --server %s\n", done, site))
}

// enrol makes a player on a site, unless a key is saved for it.
func enrol(ctx context.Context, site string) error {
	key, err := savedKey(site)
	if err != nil || key != "" {
		return err
	}
	if key, err = client.Register(ctx, site); err != nil {
		return err
	}
	return saveKey(site, key)
}

// confirmForgetting asks a person, though not a script, before the only way to some games is lost.
func confirmForgetting(cmd *cobra.Command, site string) error {
	if !prompt.Interactive(cmd.InOrStdin(), cmd.OutOrStdout()) {
		return nil
	}
	cmd.PrintErrf("Only the saved key reaches your games there. To copy it first, run:\n  codebreaker login %s --show-key\n", site)
	answer, _ := prompt.New(cmd.InOrStdin(), cmd.OutOrStdout()).Ask(cmd.Context(), "Forget that key (Y/N)? ") // no answer is no
	if answer = game.Fold(answer); answer != "Y" && answer != "YES" {
		return errors.New("the saved key was kept")
	}
	return nil
}

// askForKey gives an empty key where the player has none to give.
func askForKey(cmd *cobra.Command, loggedIn bool) (string, error) {
	question := "Paste the key from your game page, or press Enter for a new player: "
	if loggedIn {
		question = "Paste another key, or press Enter to keep the one you have: "
	}
	key, err := prompt.New(cmd.InOrStdin(), cmd.ErrOrStderr()).AskSecret(cmd.Context(), question)
	if _, typed := paint.Terminal(cmd.InOrStdin()); errors.Is(err, prompt.ErrLeft) && !typed {
		return "", cmd.Context().Err() // a script with nothing to say
	}
	return strings.TrimSpace(key), err
}

func logoutCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "logout URL",
		Short: "Forget the key for a server",
		Long: `Logout forgets the key that login saved. The games stay on the server, but only
that key reaches them: copy it first with login --show-key.`,
		Example: "  codebreaker logout https://example.org",
		Args:    oneArg(siteArg),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := client.ParseSite(args[0])
			if err != nil {
				return usage(err)
			}
			if saved, err := savedKey(site); err == nil && saved == "" {
				return printText(cmd, "You were not logged in to "+site+".\n")
			}
			if err := confirmForgetting(cmd, site); err != nil {
				return err
			}
			if err := forgetKey(site); err != nil {
				return err
			}
			return printText(cmd, "Logged out of "+site+".\n")
		},
	}
}
