//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"

	"codebreaker.example/codebreaker.git/internal/solver"
)

// timeSlice is how long the coach works before it lets other requests in. It is less than one frame of a screen.
const timeSlice = 8 * time.Millisecond

// pauseKey is the key in a request's context of its Question's pause function.
type pauseKey struct{}

// pace makes the coach let other requests run after each time slice.
// WebAssembly has one thread and no preemption, so a guess would otherwise wait for a whole search.
func pace(ctx context.Context) context.Context {
	pause, resumed := ctx.Value(pauseKey{}).(js.Value), time.Now()
	return solver.WithPause(ctx, func() {
		if time.Since(resumed) >= timeSlice {
			await(pause.Invoke())
			resumed = time.Now()
		}
	})
}
