package cli

import (
	"context"
	"errors"
	"fmt"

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

// start joins a challenge. It tries without a name first, so that a name goes only to a round that asks for one.
func (f *joinFlags) start(ctx context.Context, player play.Player, id string) (g play.Game, fresh bool, err error) {
	g, fresh, err = player.Start(ctx, play.Setup{Challenge: id})
	if !errors.Is(err, play.NameNeeded) {
		return g, fresh, err
	}
	name, err := f.askName(ctx, words.Printable(err.Error()))
	if err != nil {
		return g, false, err
	}
	return player.Start(ctx, play.Setup{Challenge: id, Name: name})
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
