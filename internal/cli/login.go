package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/words"
)

const siteArg = "the server's URL, such as https://example.org"

func loginCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "login URL",
		Short: "Become a player on a server",
		Long: `Login makes a player on a server, or takes the key from your game page there,
and saves the key for you alone. After that, --server URL uses that player.
If you had another key there, it offers to bring that key's games along.`,
		Example: `  codebreaker login https://example.org
  codebreaker --server https://example.org
  codebreaker login https://example.org --show-key    to sign in a browser
  codebreaker export | codebreaker import - --server https://example.org`,
		Args: oneArg(siteArg),
	}
	key := cmd.Flags().String("key", "", "the player's `KEY`; it is asked for if this is not given")
	show := cmd.Flags().Bool("show-key", false, "print the key that is saved")
	cmd.Flags().Bool("merge", false, "move the saved key's games to the new key, without asking")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		site, err := client.ParseSite(args[0])
		if err := cmp.Or(usage(err), atMostOne(cmd, "key", "show-key"), atMostOne(cmd, "merge", "show-key")); err != nil {
			return err
		}
		saved, err := keyFile(site).read()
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
	if saved != "" {
		err := client.New(site, saved).Check(ctx)
		if errors.Is(err, client.ErrKeyRefused) {
			saved = ""
		} else if err != nil {
			return err
		}
	}
	if key == "" {
		key, err = askForKey(cmd, saved != "")
		if err != nil {
			return err
		}
	}
	key = service.NormalizeKey(key)
	done, merged := "Logged in to "+site+".", false
	switch {
	case key != "":
		err = client.New(site, key).Check(ctx)
		if err == nil && saved != "" && service.NormalizeKey(saved) != key {
			merged, err = leaveSavedKey(cmd, site, saved, key)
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
	if merged {
		done += " The other key's games came along."
	}
	if err := keyFile(site).write(key); err != nil {
		return fmt.Errorf("saving the key: %w", err)
	}
	return printText(cmd, fmt.Sprintf("%s\nTo play there: codebreaker --server %s\n", done, site))
}

// leaveSavedKey moves the saved key's games to the new key if that is wanted, or else checks that they may be left behind.
func leaveSavedKey(cmd *cobra.Command, site, saved, key string) (merged bool, err error) {
	merge := isOn(cmd, "merge")
	if !cmd.Flags().Changed("merge") && prompt.Interactive(cmd.InOrStdin(), cmd.OutOrStdout()) {
		holdings, err := client.New(site, saved).Holdings(cmd.Context())
		if err != nil || holdings == (play.Holdings{}) {
			return false, err
		}
		cmd.PrintErrf("The saved key has %s.\n", words.Holdings(holdings))
		merge = askYesNo(cmd, "Bring them along (Y/N)? ")
	}
	if !merge {
		return false, confirmForgetting(cmd, site)
	}
	return true, client.New(site, key).Merge(cmd.Context(), saved)
}

// confirmForgetting asks a person, though not a script, before the only way to some games is lost.
func confirmForgetting(cmd *cobra.Command, site string) error {
	if !prompt.Interactive(cmd.InOrStdin(), cmd.OutOrStdout()) {
		return nil
	}
	cmd.PrintErrf("Only the saved key reaches your games there. To copy it first, run:\n  codebreaker login %s --show-key\n", site)
	if !askYesNo(cmd, "Forget that key (Y/N)? ") {
		return errors.New("the saved key was kept")
	}
	return nil
}

// askYesNo takes anything but yes, and no answer at all, for no.
func askYesNo(cmd *cobra.Command, question string) bool {
	answer, _ := prompt.New(cmd.InOrStdin(), cmd.OutOrStdout()).Ask(cmd.Context(), question)
	answer = game.Fold(answer)
	return answer == "Y" || answer == "YES"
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
			if saved, err := keyFile(site).read(); err == nil && saved == "" {
				return printText(cmd, "You were not logged in to "+site+".\n")
			}
			if err := confirmForgetting(cmd, site); err != nil {
				return err
			}
			if err := keyFile(site).remove(); err != nil {
				return err
			}
			return printText(cmd, "Logged out of "+site+".\n")
		},
	}
}
