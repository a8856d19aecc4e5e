// Package tui is the game on the full screen of a terminal.
//
// A [model] shows one [screen] at a time, with the [board] beneath them all. It never waits for
// its player: every call is made off the screen's thread, and comes back as a [reply].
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
	"golang.org/x/term"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// A Table is where a player sits down to play.
type Table struct {
	Player  play.Player
	In, Out *os.File // a terminal
	Painter paint.Painter
	Now     func() time.Time // in the player's own zone
	Notices []string         // shown beside the first game until a guess is made
	Warning string           // shown beside every game
}

// Play plays a game, which is fresh or resumed, and then whatever else the player likes.
// Leaving, by any way, is no error, and waits for the moves that were made to be saved.
func (t Table) Play(ctx context.Context, g play.Game, fresh bool) error {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT) // which would otherwise leave the terminal raw
	defer stop()
	reading, stopReading := context.WithCancel(ctx)
	defer stopReading()
	m := newModel(reading, t, g, fresh)
	m.width, m.height, _ = term.GetSize(int(t.Out.Fd())) // without it, the first frame is Bubble Tea's

	out := openWindow(t.Out, m.draw())
	_, err := tea.NewProgram(m,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithInput(keyboard{t.In, stop}), tea.WithOutput(out),
		tea.WithColorProfile(max(t.Painter.Profile, colorprofile.ASCII)), tea.WithFPS(120),
	).Run()
	out.release()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	if _, open := paint.Terminal(t.Out); !open || ctx.Err() != nil {
		err = nil
	}
	stopReading()
	return errors.Join(err, m.settle())
}
