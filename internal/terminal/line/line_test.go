//go:build unix

package line_test

import (
	"context"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/terminal/line"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
)

// A slowCoach is a real player whose reviews wait to be released.
type slowCoach struct {
	play.Player
	release chan struct{}
}

func (c slowCoach) Review(ctx context.Context, id string) (play.Review, error) {
	select {
	case <-c.release:
		return c.Player.Review(ctx, id)
	case <-ctx.Done():
		return play.Review{}, ctx.Err()
	}
}

func TestASlowCoachHoldsUpNeitherTheResultNorTheAnswer(t *testing.T) {
	t.Setenv("TERM", "xterm")
	s, err := engines.Open(t.Context(), engines.Memory)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	player := slowCoach{service.New(s, service.Config{}).Local(), make(chan struct{})}
	g, fresh, err := player.Start(t.Context(), play.Setup{Rules: game.Classic(), Secret: new("AABC")})
	if err != nil {
		t.Fatal(err)
	}
	terminal, ended := termtest.New(t, 80, 24), make(chan error)
	go func() {
		ended <- line.Session{Player: player, Prompter: prompt.New(terminal.TTY, terminal.TTY), Now: time.Now}.Play(t.Context(), g, fresh)
	}()

	terminal.Type("aabc", termtest.Enter, "ye")
	terminal.Shows("Score: 100", "(Y/N)? ye")
	player.release <- struct{}{}
	terminal.Shows("Skill 100 out of 100.", "every time. YOU WIN, do you want to play again (Y/N)? ye")
	terminal.Type("s", termtest.Enter, "give up", termtest.Enter, "n", termtest.Enter) // this review is never released
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
