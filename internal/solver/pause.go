// This file is the hook through which a long search lets other work run.

package solver

import "context"

type pauseKey struct{}

// WithPause returns a context under which searches call pause at every [Checkpoint], and go on when it returns.
// Others who ask about the same position wait for the search that is paused.
func WithPause(ctx context.Context, pause func()) context.Context {
	return context.WithValue(ctx, pauseKey{}, pause)
}

// Checkpoint is what a long search calls between short runs of work. It pauses if [WithPause] asks, and gives the context's error.
func Checkpoint(ctx context.Context) error {
	if pause, ok := ctx.Value(pauseKey{}).(func()); ok {
		pause()
	}
	return ctx.Err()
}
