package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

// challengeFlags choose what the challenge command does: make one, list them, or show, close or delete one.
type challengeFlags struct {
	*rulesFlags
	title                          string
	names, hints, random, ownCodes bool
	results, toClose, remove       string
	csv                            bool
}

func challengeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "challenge [CODE]",
		Short: "Set a code for a friend or a class, and see how they do",
		Long: `With a code, --random or --own-codes, challenge sets a game for others, with one
try each. On a server that gives a link and a join code. With none of them, it
lists the challenges that you set.`,
		Example: `  codebreaker challenge CAFE --server https://example.org
  export CODEBREAKER_SERVER=https://example.org
  codebreaker challenge --random --title "Year 7" --names --hints=false
  codebreaker challenge --results KQ7M3X
  codebreaker challenge --close KQ7M3X
  codebreaker challenge --results KQ7M3X --csv > results.csv`,
		Args: cobra.MaximumNArgs(1),
	}
	f, flags := &challengeFlags{rulesFlags: addRulesFlags(cmd, game.Classic())}, cmd.Flags()
	flags.BoolVar(&f.random, "random", false, "give everyone the same random code")
	flags.BoolVar(&f.ownCodes, "own-codes", false, "give each player a random code of their own")
	flags.StringVar(&f.title, "title", "", "call the round by this `TEXT`")
	flags.BoolVar(&f.names, "names", false, "ask each player for a name, and show you their game")
	flags.BoolVar(&f.hints, "hints", true, "allow hints; or --hints=false")
	flags.StringVar(&f.results, "results", "", "show the results for this `ID`, join code or link")
	flags.BoolVar(&f.csv, "csv", false, "with --results, print CSV for a spreadsheet")
	flags.StringVar(&f.toClose, "close", "", "close the challenge with this `ID`, which ends its games")
	flags.StringVar(&f.remove, "delete", "", "delete the challenge with this `ID`, and its names")
	jsonFlag(cmd)
	cmd.RunE = f.run
	return cmd
}

func (f *challengeFlags) run(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(atMostOne(cmd, "random", "own-codes", "results", "close", "delete"), atMostOne(cmd, "csv", "json")); err != nil {
		return err
	}
	anyOf := func(flags ...string) bool { return slices.ContainsFunc(flags, cmd.Flags().Changed) }
	switch {
	case len(args) > 0 && anyOf("random", "own-codes", "results", "close", "delete"):
		return usage(errors.New("a code cannot go with --random, --own-codes, --results, --close or --delete: choose one"))
	case f.csv && !anyOf("results"):
		return usage(errors.New("--csv goes with --results"))
	case len(args) > 0 || f.random || f.ownCodes:
		setup, err := f.setup(args)
		if err != nil {
			return err
		}
		return withPlayer(cmd, func(player play.Player) error { return f.set(player, setup) })
	case anyOf("title", "names", "hints"):
		return usage(errors.New("a round needs a code: give one, or use --random or --own-codes"))
	case anyOf("results"):
		return withPlayer(cmd, func(player play.Player) error { return f.show(player, player.Results, f.results) })
	case anyOf("close"):
		return withPlayer(cmd, func(player play.Player) error { return f.show(player, player.CloseChallenge, f.toClose) })
	case anyOf("delete"):
		return withPlayer(cmd, f.delete)
	default:
		return withPlayer(cmd, f.list)
	}
}

// setup finds wrong usage before anything is opened.
func (f *challengeFlags) setup(args []string) (play.ChallengeSetup, error) {
	rules, err := f.rules()
	setup := play.ChallengeSetup{Rules: rules, Round: play.Round{Title: f.title, Names: f.names, NoHints: !f.hints}}
	if err != nil {
		return setup, err
	}
	if _, err := play.ParseTitle(f.title); err != nil {
		return setup, usage(err)
	}
	switch {
	case len(args) > 0:
		if _, err := rules.ParseCode(args[0]); err != nil {
			return setup, usage(f.suggest(err, args[0]))
		}
		setup.Secret = &args[0]
	case f.random:
		secret, err := rules.RandomCode(rand.Reader)
		setup.Secret = new(string(secret))
		return setup, err
	}
	return setup, nil
}

func (f *challengeFlags) set(player play.Player, setup play.ChallengeSetup) error {
	challenge, err := player.SetChallenge(f.cmd.Context(), setup)
	if err != nil {
		return err
	}
	p, site := painter(f.cmd), player.Site()
	about, invitation := report.Invitation(challenge, site)
	return printReport(f.cmd, wire.NewChallenge(challenge, site), report.JoinCode(p, challenge, site)+p.Wrap(0, about)+"\n"+invitation+"\n")
}

func (f *challengeFlags) list(player play.Player) error {
	challenges, err := player.Challenges(f.cmd.Context())
	if err != nil {
		return err
	}
	text := "No challenges yet. Set one with codebreaker challenge CODE.\n"
	if len(challenges) > 0 {
		text = report.Challenges(painter(f.cmd), challenges) + "\nFor the link and the results of one, add --results and its join code.\n"
	}
	return printReport(f.cmd, wire.NewChallengeList(challenges, player.Site()), text)
}

// show prints the results that a call gives for an id.
func (f *challengeFlags) show(player play.Player, call func(context.Context, string) (play.Results, error), id string) error {
	results, err := call(f.cmd.Context(), id)
	switch {
	case err != nil:
		return err
	case f.csv:
		return printText(f.cmd, string(wire.ResultsCSV(results)))
	default:
		return printReport(f.cmd, wire.NewResults(results, player.Site()), report.Results(painter(f.cmd), results, player.Site(), time.Now()))
	}
}

func (f *challengeFlags) delete(player play.Player) error {
	err := player.DeleteChallenge(f.cmd.Context(), f.remove)
	if err != nil || isOn(f.cmd, "json") {
		return err
	}
	return printText(f.cmd, words.ChallengeDeleted+"\n")
}
