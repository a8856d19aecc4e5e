package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/match"

	"github.com/spf13/cobra"

	"codebreaker.example/codebreaker.git/internal/client"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/terminal/line"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/tui"
)

// playFlags choose the first game, and the front end to play it in.
type playFlags struct {
	*rulesFlags
	join                                *joinFlags
	fresh, daily, puzzle, drill, ladder bool
	id, secret, seed, date              string
	level, rung                         int
}

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Start or resume a game. Try --daily, --puzzle, --rules classic",
		Long: `Play resumes your game in progress under the same rules, or starts one. Every
guess is saved as you make it, so you can leave at any time.`,
		Example: `  codebreaker play --rules classic --hard
  codebreaker play --puzzle --level 1
  codebreaker play --seed "class 4B"   the same code for all who use this seed
  codebreaker play --plain             line by line, as suits a screen reader`,
		Args: noArgs,
	}
	f, flags := &playFlags{rulesFlags: addRulesFlags(cmd, game.Rainbow())}, cmd.Flags()
	flags.Bool("plain", false, "play line by line, and not on the full screen")
	flags.BoolVar(&f.fresh, "new", false, "start afresh, leaving any game in progress for later")
	flags.StringVar(&f.id, "game", "", "resume the game with this `ID`")
	flags.StringVar(&f.secret, "secret", "", "practise on this `CODE`")
	flags.StringVar(&f.seed, "seed", "", "practise on the code that this `TEXT` gives")
	flags.BoolVar(&f.daily, "daily", false, "play today's code")
	flags.StringVar(&f.date, "date", "", "practise on the daily of an earlier `DATE`: 2026-12-01")
	flags.BoolVar(&f.puzzle, "puzzle", false, "solve a puzzle: clues that leave just one code")
	flags.IntVar(&f.level, "level", 0, "a puzzle of level `N`, from 1 (easiest) to 5")
	flags.BoolVar(&f.drill, "drill", false, "start a drill: one of your own mistakes, to guess again")
	flags.BoolVar(&f.ladder, "ladder", false, "climb the ladder, against a codemaker that luck cannot beat")
	flags.IntVar(&f.rung, "rung", 0, "the ladder's rung `N`; by default, the lowest not yet won")
	f.join = addJoinFlags(cmd)
	cmd.RunE = f.run
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, _ []string) error {
	setup, err := f.setup()
	if err == nil {
		err = f.join.enroll(cmd.Context())
	}
	if err != nil {
		return err
	}
	if f.join.newKey != "" {
		warnOfUnusedDB(cmd)
		return f.play(client.New(f.join.site, f.join.newKey), setup, "")
	}
	err = withPlayer(cmd, func(player play.Player) error { return f.play(player, setup, "") })
	if !errors.Is(err, errNoFolder) {
		return err
	}
	warning := "This game will not be saved, because " + play.Printable(err.Error())
	unsaved, err := engines.Open(cmd.Context(), engines.Memory)
	if err != nil {
		return err
	}
	return withLocalPlayer(unsaved, func(player play.Player) error { return f.play(player, setup, warning) })
}

func (f *playFlags) play(player play.Player, setup play.Setup, warning string) error {
	ctx := f.cmd.Context()
	g, fresh, err := f.firstGame(ctx, player, setup)
	if errors.Is(err, prompt.ErrLeft) {
		return nil
	}
	if err != nil {
		return err
	}
	var notices []string
	if g.Rules != setup.Rules && f.chosen() && setup.Puzzle == nil {
		notices = append(notices, fmt.Sprintf("This game has its own rules: %s.", g.Rules.Title()))
	}
	if fresh && !f.chosen() && g.Kind.Ordinary() && player.Site() != "" {
		notices = append(notices, otherGameNotice(ctx, player, g)...)
	}
	return chooseFrontEnd(f.cmd, player, warning, notices...).Play(ctx, g, fresh)
}

// A frontEnd is the full screen or the line game.
type frontEnd interface {
	Play(ctx context.Context, g play.Game, fresh bool) error
	PlayMatch(ctx context.Context, last match.Match, usual game.Rules) error
}

// chooseFrontEnd takes the full screen where there is one, unless --plain was given.
func chooseFrontEnd(cmd *cobra.Command, player play.Player, warning string, notices ...string) frontEnd {
	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	if !isOn(cmd, "plain") && prompt.Interactive(in, out) {
		return tui.Session{
			Player: player, In: in.(*os.File), Out: out.(*os.File), Painter: painter(cmd), Now: time.Now, Matches: matchFile{},
			Notices: notices, Warning: warning,
		}
	}
	if warning != "" {
		cmd.PrintErrf("%s\n\n", warning)
	}
	for _, notice := range notices {
		cmd.PrintErrln(notice)
	}
	return line.Session{Player: player, Prompter: prompt.New(in, out), Painter: painter(cmd), Now: time.Now, Matches: matchFile{}}
}

// otherGameNotice tells of another game in progress, such as one begun in the browser, whose default rules are not the terminal's.
func otherGameNotice(ctx context.Context, player play.Player, begun play.Game) []string {
	page, _ := player.Games(ctx, play.Query{Status: game.InProgress, LastPlayed: true, Limit: 2}) // the game can go on without this
	for _, g := range page.Games {
		if g.ID != begun.ID {
			return []string{fmt.Sprintf("Game %s, %s, is in progress too: --game %s resumes it.", g.ID, g.Title(), g.ID)}
		}
	}
	return nil
}

// setup finds wrong usage before anything is opened.
func (f *playFlags) setup() (play.Setup, error) {
	if f.puzzle && !f.cmd.Flags().Changed("rules") {
		f.preset = game.Classic().Preset
	}
	rules, err := f.rules()
	if err := cmp.Or(err, atMostOne(f.cmd, "new", "game", "secret", "seed", "daily", "date", "challenge", "puzzle", "drill", "ladder")); err != nil {
		return play.Setup{}, err
	}
	setup := play.Setup{Rules: rules, Secret: given(f.cmd, "secret", &f.secret), Seed: given(f.cmd, "seed", &f.seed)}
	switch {
	case f.cmd.Flags().Changed("level") && !f.puzzle:
		return setup, usage(errors.New("--level goes with --puzzle"))
	case f.cmd.Flags().Changed("rung") && !f.ladder:
		return setup, usage(errors.New("--rung goes with --ladder"))
	case f.ladder:
		setup.Ladder = &play.Ladder{Rung: f.rung}
		if err := play.CheckRung(f.rung); err != nil && f.cmd.Flags().Changed("rung") {
			return setup, usage(err)
		}
	case setup.Secret != nil:
		if _, err := rules.ParseCode(f.secret); err != nil {
			return setup, usage(fmt.Errorf("--secret: %w", f.suggest(err, f.secret)))
		}
	case f.daily:
		setup.Daily = play.Today(time.Now())
	case f.cmd.Flags().Changed("date"):
		setup.Daily, setup.Practice = play.Date(strings.TrimSpace(f.date)), true
		if err := setup.Daily.CheckPast(time.Now()); err != nil {
			return setup, usage(fmt.Errorf("--date: %w", err))
		}
	case f.puzzle:
		if !f.chosen() {
			setup.Rules = game.Rules{} // for a board that suits the level
		}
		setup.Puzzle = &play.Puzzle{Level: f.level}
		if err := f.checkLevel(setup.Rules); err != nil {
			return setup, usage(err)
		}
	case f.drill:
		setup.Drill = &play.Drill{}
	}
	setup.Reuse = f.puzzle || f.drill || f.ladder || setup.Practice
	setup.Challenge, err = f.join.parse()
	return setup, err
}

// checkLevel refuses a board that has no puzzles, or none of the level that was asked for.
func (f *playFlags) checkLevel(rules game.Rules) error {
	if f.cmd.Flags().Changed("level") {
		return deduce.CheckLevel(play.PuzzleRules(rules, f.level), f.level)
	}
	return play.SheetRequest{Rules: rules, Count: 1}.Check()
}

func (f *playFlags) firstGame(ctx context.Context, player play.Player, setup play.Setup) (g play.Game, fresh bool, err error) {
	switch {
	case setup.Challenge != "":
		return f.join.start(ctx, player, setup.Challenge)
	case f.cmd.Flags().Changed("game"):
		g, err = player.Game(ctx, f.id)
		return g, false, err
	case f.fresh || setup != play.Setup{Rules: setup.Rules}:
		return player.Start(ctx, setup)
	default:
		return play.ResumeOrStart(ctx, player, setup.Rules)
	}
}
