//go:build unix

package tui_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
	"codebreaker.example/codebreaker.git/internal/terminal/tui"
)

const (
	enter, tab, esc       = termtest.Enter, termtest.Tab, termtest.Esc
	up, down, left, right = termtest.Up, termtest.Down, termtest.Left, termtest.Right
)

// A session is the board on a terminal of 80 by 24, in plain ASCII, over a real store.
type session struct {
	*termtest.Terminal
	t      *testing.T
	player *flakyPlayer
	game   play.Game
	ended  chan error
}

func newPlayer(t *testing.T) *flakyPlayer {
	t.Helper()
	s, err := engines.Open(t.Context(), engines.Memory)
	check(t, err)
	t.Cleanup(func() { s.Close() })
	return &flakyPlayer{Player: service.New(s, service.Config{}).Local(), abandoned: make(chan struct{}, 10)}
}

func practice(rules game.Rules, secret string) play.Setup {
	return play.Setup{Rules: rules, Secret: &secret}
}

// rainbow starts a new player on a game whose secret is RGIV.
func rainbow(t *testing.T) *session {
	t.Helper()
	return startSession(t, newPlayer(t), practice(game.Rainbow(), "RGIV"))
}

func startSession(t *testing.T, player *flakyPlayer, setup play.Setup) *session {
	t.Helper()
	t.Parallel()
	g, fresh, err := player.Start(t.Context(), setup)
	check(t, err)
	s := &session{Terminal: termtest.New(t, 80, 24), t: t, player: player, game: g, ended: make(chan error, 1)}
	go func() {
		defer close(s.ended)
		s.ended <- tui.Session{Player: player, In: s.TTY, Out: s.TTY, Now: time.Now}.Play(t.Context(), g, fresh)
	}()
	t.Cleanup(func() {
		player.resume()
		<-s.ended
	})
	s.Listening()
	return s
}

func (s *session) end() error {
	s.t.Helper()
	select {
	case err := <-s.ended:
		return err
	case <-time.After(time.Minute):
		s.t.Fatalf("the session should have ended:\n%s", s.Shows())
		return nil
	}
}

// saved checks the guesses that the store has for the first game.
func (s *session) saved(want ...game.Code) {
	s.t.Helper()
	g, err := s.player.Game(s.t.Context(), s.game.ID)
	check(s.t, err)
	same := len(g.Clues) == len(want)
	for i := 0; same && i < len(want); i++ {
		same = g.Clues[i].Guess == want[i]
	}
	if !same {
		s.t.Fatalf("the store has %v, want the guesses %v", g.Clues, want)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var errDown = errors.New("the server at example.org is down")

// A flakyPlayer is a real player whose calls can stall or break.
type flakyPlayer struct {
	play.Player
	stalled            atomic.Pointer[chan struct{}]
	down, dropsReplies atomic.Bool // calls do not arrive; or they do, and their replies do not
	panics             atomic.Bool
	abandoned          chan struct{} // gets each stalled call whose context ends
}

func (d *flakyPlayer) stall() { d.stalled.Store(new(make(chan struct{}))) }

func (d *flakyPlayer) resume() {
	if stalled := d.stalled.Swap(nil); stalled != nil {
		close(*stalled)
	}
}

func call[T any](ctx context.Context, d *flakyPlayer, do func() (T, error)) (answer T, err error) {
	if stalled := d.stalled.Load(); stalled != nil {
		select {
		case <-*stalled:
		case <-ctx.Done():
			d.abandoned <- struct{}{}
			return answer, ctx.Err()
		}
	}
	switch {
	case d.panics.Load():
		panic("as the test asked")
	case d.down.Load():
		return answer, errDown
	case d.dropsReplies.Load():
		_, err = do()
		return answer, errors.Join(err, errDown)
	}
	return do()
}

func (d *flakyPlayer) Guess(ctx context.Context, id, entry string) (play.Game, error) {
	return call(ctx, d, func() (play.Game, error) { return d.Player.Guess(ctx, id, entry) })
}

func (d *flakyPlayer) Hint(ctx context.Context, id string) (play.Advice, error) {
	return call(ctx, d, func() (play.Advice, error) { return d.Player.Hint(ctx, id) })
}

func (d *flakyPlayer) Review(ctx context.Context, id string) (play.Review, error) {
	return call(ctx, d, func() (play.Review, error) { return d.Player.Review(ctx, id) })
}

func (d *flakyPlayer) Stats(ctx context.Context, name string) (play.Stats, error) {
	return call(ctx, d, func() (play.Stats, error) { return d.Player.Stats(ctx, name) })
}
