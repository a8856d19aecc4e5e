package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/words"
)

// joinFlags are the flags with which play takes up a challenge.
type joinFlags struct {
	cmd             *cobra.Command
	challenge, name string
	site            string // the server that the challenge's link chose
	newKey          string // of a player made there for the link, not yet saved
}

func addJoinFlags(cmd *cobra.Command) *joinFlags {
	f := &joinFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.challenge, "challenge", "", "take up the challenge with this `ID`, join code or link")
	cmd.Flags().StringVar(&f.name, "name", "", "show this `NAME`, and your game, to a round's maker")
	return f
}

// parse gives the challenge's id, which is empty if none was asked for, or finds wrong usage.
// A link also chooses its server, unless --server does.
func (f *joinFlags) parse() (id string, err error) {
	if !f.cmd.Flags().Changed("challenge") {
		if f.cmd.Flags().Changed("name") {
			return "", usage(errors.New("--name goes with --challenge"))
		}
		return "", nil
	}
	if _, err := play.ParseName(f.name); err != nil {
		return "", usage(err)
	}
	if strings.HasSuffix(play.TrimLink(f.challenge), play.JoinPath) {
		return "", usage(errors.New("that is the address at which a browser asks for a join code.\n" + words.JoinCommand))
	}
	address, id := play.ParseChallengeLink(f.challenge)
	if id == "" {
		return "", usage(errors.New("--challenge needs a challenge's id, join code or link"))
	}
	if address == "" || f.cmd.Flag("server").Changed {
		return id, nil
	}
	f.site, err = client.ParseSite(address)
	if err != nil {
		return "", usage(err)
	}
	return id, f.cmd.Flags().Set("server", f.site)
}

// enroll makes a player on the link's server, unless there is no link or a key is saved for it.
func (f *joinFlags) enroll(ctx context.Context) error {
	if f.site == "" {
		return nil
	}
	saved, err := keyFile(f.site).read()
	if err == nil && saved == "" {
		f.newKey, err = client.Register(ctx, f.site)
	}
	return err
}

// start joins a challenge. It tries without a name first, so that a name goes only to a round that asks for one.
// A new player's key is saved once they have a game.
func (f *joinFlags) start(ctx context.Context, player play.Player, id string) (g play.Game, fresh bool, err error) {
	setup := play.Setup{Challenge: id}
	g, fresh, err = player.Start(ctx, setup)
	if errors.Is(err, play.NameNeeded) {
		setup.Name, err = f.askName(ctx, play.Printable(err.Error()))
		if err != nil {
			return g, false, err
		}
		g, fresh, err = player.Start(ctx, setup)
	}
	if err == nil && f.newKey != "" {
		err = keyFile(f.site).write(f.newKey)
	}
	return g, fresh, err
}

// askName tells the player what the round's maker will see, and takes a name from the flag or else the keyboard.
func (f *joinFlags) askName(ctx context.Context, terms string) (string, error) {
	in, out := f.cmd.InOrStdin(), f.cmd.OutOrStdout()
	_, typed := paint.Terminal(in)
	switch {
	case f.name != "":
		f.cmd.PrintErrln(terms)
		return f.name, nil
	case !typed:
		return "", usage(fmt.Errorf("%s\nGive it with --name", terms))
	}
	prompter := prompt.New(in, out)
	fmt.Fprintln(prompter, paint.For(out).Wrap(0, terms))
	for {
		entry, err := prompter.Ask(ctx, "Your name: ")
		if err != nil {
			return "", err
		}
		name, err := play.ParseName(entry)
		if err != nil {
			fmt.Fprintln(prompter, err)
		}
		if name != "" {
			return name, nil
		}
	}
}
