//go:build unix

package tui_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

func TestKeysTypedAheadAreTakenInOrder(t *testing.T) {
	s := rainbow(t)
	s.player.stall()
	s.Type("royg", enter, "royg", enter, "bbbb", enter, "rgiv", enter)
	s.Shows("Still saving", "Lives: 8")
	s.player.resume()
	s.Shows("YOU WIN")
	s.saved("ROYG", "BBBB", "RGIV")
}

func TestTheBossKeyHidesTheGameAtOnceAndThenWaitsForIt(t *testing.T) {
	s := rainbow(t)
	s.player.stall()
	s.Type("royg", enter, "bbbb", enter, "0", "vvvv", enter)
	s.Restored()
	s.Shows("Saving...")
	s.saved()
	s.player.resume()
	check(t, s.end())
	s.saved("ROYG", "BBBB")
}

func TestAGuessThatIsLostOnLeavingIsReported(t *testing.T) {
	s := rainbow(t)
	s.player.down.Store(true)
	s.Type("royg", enter, "0")
	if err := s.end(); !errors.Is(err, errDown) || !strings.Contains(err.Error(), "ROYG") {
		t.Errorf("got %v, want the failure and the guess", err)
	}
}

func TestAFailedGuessIsKeptWithTheKeysAfterIt(t *testing.T) {
	s := rainbow(t)
	s.player.stall()
	s.player.down.Store(true)
	s.Type("royg", enter, "bbbb", enter)
	s.Shows("Still saving")
	s.player.resume()
	s.Shows("example.org", ">1 (R) (O) (Y) (G)", "Lives: 8")
	s.player.down.Store(false)
	s.Type(enter)
	s.Shows("Lives: 6")
	s.saved("ROYG", "BBBB")
}

func TestAGuessWhoseReplyWasLostIsPlayedOnce(t *testing.T) {
	s := rainbow(t)
	s.player.dropsReplies.Store(true)
	s.Type("royg", enter)
	s.Shows("example.org")
	s.player.dropsReplies.Store(false)
	s.Type(enter)
	s.Shows("Lives: 7", "moved on")
	s.saved("ROYG")
}

func TestAGameFinishedElsewhere(t *testing.T) {
	s := rainbow(t)
	_, err := s.player.Guess(t.Context(), s.game.ID, "RGIV")
	check(t, err)
	s.Type("bbbb", enter)
	s.Shows("YOU WIN", "moved on")
	s.saved("RGIV")
}

func TestTheCoachNeverFreezesTheScreen(t *testing.T) {
	s := rainbow(t)
	s.player.stall()
	s.Type("?", "ro")
	s.Shows("The coach is thinking", "(R) (O) [_]")
	s.Type("!y")
	s.Shows("YOU LOSE")
	s.Type("?")
	s.Shows("review of game", "The coach is thinking")
	s.Type(esc)
	s.Shows("YOU LOSE")
	for range 2 { // the hint and the review, neither of which is wanted now
		select {
		case <-s.player.abandoned:
		case <-time.After(time.Minute):
			t.Fatal("the coach was left working")
		}
	}
}

func TestALookupThatFailsCanBeTriedAgain(t *testing.T) {
	s := rainbow(t)
	s.player.down.Store(true)
	s.Type(tab, "s")
	s.Shows("The server at example.org is down.", "Enter try again")
	s.player.down.Store(false)
	s.Type(enter)
	s.Shows("No games to count")
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	s := rainbow(t)
	s.player.panics.Store(true)
	s.Type("royg", enter)
	if err := s.end(); !errors.Is(err, tea.ErrProgramPanic) {
		t.Errorf("got %v, want a panic's error", err)
	}
	s.Restored()
}

func TestATerminalThatClosesWithNoSignal(t *testing.T) {
	s := rainbow(t)
	s.player.stall()
	s.Type("royg", enter)
	s.Shows("Saving...")
	s.Close()
	s.player.resume()
	check(t, s.end())
	s.saved("ROYG")
}
