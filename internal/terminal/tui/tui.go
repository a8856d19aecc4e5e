// Package tui is the game on the full screen of a terminal.
//
// A [model] shows one [screen] at a time, with the [gameScreen] beneath them all. It never blocks on
// its player: every call runs in a goroutine of its own, and comes back as a [reply].
package tui

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// A Session is one run of the full screen: a player, and the terminal that they play on.
type Session struct {
	Player  play.Player
	In, Out *os.File // a terminal
	Painter paint.Painter
	Now     func() time.Time // in the player's own zone
	Notices []string         // shown beside the first game until a guess is made
	Warning string           // shown beside every game
	Matches match.Store      // keeps the match for two
}

// Play plays a game, which is fresh or resumed, and then whatever else the player likes.
// Leaving, by any way, is no error, and waits for the moves that were made to be saved.
func (s Session) Play(ctx context.Context, g play.Game, fresh bool) error {
	return s.run(ctx, func(m *model) { m.setFirstGame(g, fresh) })
}

// run shows the screens that open puts on a new model, until the player leaves. Open must set a game or open a screen.
func (s Session) run(ctx context.Context, open func(*model)) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT) // which would otherwise leave the terminal raw
	defer stop()
	lookups, stopLookups := context.WithCancel(ctx)
	defer stopLookups()
	m := newModel(lookups, s)
	open(m)

	_, err := tea.NewProgram(m,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithInput(keyboard{s.In, stop}), tea.WithOutput(s.Out),
		tea.WithColorProfile(max(s.Painter.Profile, colorprofile.ASCII)), tea.WithFPS(120),
	).Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	if _, isOpen := paint.Terminal(s.Out); !isOpen || ctx.Err() != nil {
		err = nil
	}
	stopLookups()
	return errors.Join(err, m.finishMoves())
}

// A keyboard reports the end of its input, after which Bubble Tea would wait for ever.
type keyboard struct {
	*os.File
	onEnd func()
}

func (k keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	if err != nil {
		k.onEnd()
	}
	return n, err
}
