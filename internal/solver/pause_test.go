package solver

import (
	"context"
	"errors"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestASearchPausesOftenAndMayBeStoppedThere(t *testing.T) {
	rules := game.Classic()
	rules.Colors = 7 // which has no book
	start, _ := Start(rules)
	p := start.After(game.Clue{Guess: "AABC", Feedback: game.Feedback{Near: 1}})

	ClearCaches()
	const enough = 20
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	pauses := 0
	_, err := p.Best(WithPause(ctx, func() {
		pauses++
		if pauses == enough {
			cancel()
		}
	}), Unlimited)
	if !errors.Is(err, context.Canceled) || pauses != enough {
		t.Errorf("got %v after %d pauses, want a search that stops at pause %d", err, pauses, enough)
	}
}
