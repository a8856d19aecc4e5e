//go:build js

package main

import (
	"context"
	"syscall/js"
	"time"
)

// timeSlice is how long the coach works before it lets other requests in. It is less than one frame of a screen.
const timeSlice = 8 * time.Millisecond

// pauseKey is the key in a request's context of its Question's pause function.
type pauseKey struct{}

// A pacedContext lets other requests run when the coach asks it whether to stop, which the coach does often.
// WebAssembly has one thread and no preemption, so a guess would otherwise wait for a whole search.
type pacedContext struct {
	context.Context
	resumed time.Time
}

func pace(ctx context.Context) context.Context { return &pacedContext{ctx, time.Now()} }

func (c *pacedContext) Err() error {
	if time.Since(c.resumed) >= timeSlice {
		await(c.Value(pauseKey{}).(js.Value).Invoke())
		c.resumed = time.Now()
	}
	return c.Context.Err()
}
