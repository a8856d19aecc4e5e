// This file tests the shared cache, and that like positions share one search.

package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"

	"codebreaker.example/codebreaker.git/internal/game"
)

// relabel renames a code's places and colours.
func relabel(rules game.Rules, c game.Code, places, colors []int) game.Code {
	b := newBoard(rules)
	r := identity()
	for from, to := range places {
		r.nibble[from] = uint8(to)
	}
	for from, to := range colors {
		r.color[from] = uint8(to)
	}
	return b.unpack(r.apply(b, b.pack(c)))
}

func TestLikePositionsShareOneSearchAndGetTheirOwnAnswers(t *testing.T) {
	rules, random := game.Bulls(), rand.New(rand.NewPCG(13, 14))
	start, _ := Start(rules)
	var (
		positions [30]Position
		alone     [30]Outlook
	)
	for i := range positions {
		places, colors := random.Perm(rules.Pegs), random.Perm(rules.Colors)
		positions[i] = start.After(
			game.Clue{Guess: relabel(rules, "0123", places, colors), Feedback: game.Feedback{Near: 2}},
			game.Clue{Guess: relabel(rules, "1045", places, colors), Feedback: game.Feedback{Exact: 1, Near: 1}})
		ClearCaches()
		alone[i], _ = positions[i].Best(t.Context(), 8)
	}

	ClearCaches()
	var players sync.WaitGroup
	for i, p := range positions {
		players.Go(func() {
			if got, err := p.Best(t.Context(), 8); got != alone[i] || !got.Proven || err != nil {
				t.Errorf("player %d got %v, %v, but alone %v", i, got, err, alone[i])
			}
		})
	}
	players.Wait()
	if searches := len(sharedResults.entries); searches != 1 {
		t.Errorf("%d searches, want 1", searches)
	}
}

func TestTheCacheDropsTheLeastRecentlyUsed(t *testing.T) {
	c, computed := newCache[rune, bool](25*entryBytes), ""
	for _, key := range "abacab" {
		_, _ = c.get(t.Context(), key, func() (bool, int) {
			computed += string(key)
			return true, 9 * entryBytes
		})
	}
	if computed != "abcb" || c.bytes != 20*entryBytes {
		t.Errorf("computed %s and holds %d bytes, want abcb and two values", computed, c.bytes)
	}
}

func TestCallersOfTheCacheLeaveIndependently(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCache[int, string](1000)
		type reply struct {
			value string
			err   error
		}
		ask := func(compute func(context.Context) string) (chan reply, context.CancelFunc) {
			ctx, cancel := context.WithCancel(t.Context())
			replies := make(chan reply, 1)
			go func() {
				value, err := c.get(ctx, 1, func() (string, int) { return compute(ctx), 1 })
				replies <- reply{value, err}
			}()
			synctest.Wait()
			return replies, cancel
		}
		whole := func(context.Context) string { return "whole" }
		first, cancelFirst := ask(func(ctx context.Context) string {
			<-ctx.Done()
			return "partial"
		})
		second, cancelSecond := ask(whole)
		third, _ := ask(whole)

		cancelSecond()
		if got := <-second; !errors.Is(got.err, context.Canceled) {
			t.Errorf("a waiting caller that left got %v", got)
		}
		cancelFirst()
		if got := <-first; !errors.Is(got.err, context.Canceled) {
			t.Errorf("the computing caller that left got %v", got)
		}
		if got := <-third; got != (reply{"whole", nil}) {
			t.Errorf("the caller that stayed got %v", got)
		}
	})
}
