// This file runs a read in the background, so that no key waits for it.

package tui

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A lookup is a call to the [play.Player] that no key waits for.
type lookup[T any] struct {
	value T
	err   error
	ready bool               // the value has come
	stop  context.CancelFunc // nil unless it is being waited for
	again func()             // starts it afresh
}

// start begins a lookup, in place of any that is under way. It stops when the screen in view is closed.
// Like a move's work, the call must read nothing that changes.
func (l *lookup[T]) start(m *model, call func(context.Context) (T, error), then func()) {
	l.cancel()
	ctx, stop := context.WithCancel(m.top().ctx)
	l.stop, l.again = stop, func() { l.start(m, call, then) }
	m.schedule(func() tea.Msg {
		value, err := call(ctx)
		return reply(func() {
			if ctx.Err() != nil {
				return
			}
			stop()
			l.value, l.err, l.ready, l.stop = value, err, err == nil, nil
			if l.ready && then != nil {
				then()
			}
		})
	})
}

func (l *lookup[T]) waiting() bool { return l.stop != nil }

// cancel drops the answer, and stops any work on it.
func (l *lookup[T]) cancel() {
	if l.waiting() {
		l.stop()
	}
	*l = lookup[T]{}
}

// placeholder stands in for an answer that has not come: a message while it is awaited, or why it will not.
func (l *lookup[T]) placeholder(theme theme, words string, width int) block {
	switch {
	case l.err != nil:
		return wrap(report.Sentence(l.err), width, theme.Bad)
	case l.waiting():
		return wrap(words, width, theme.Faint)
	default:
		return block{}
	}
}

// body is that of a [page] which reports the answer.
func (l *lookup[T]) body(t theme, waiting string, write func(paint.Painter, T) string) func(width int) block {
	return func(width int) block {
		if !l.ready {
			return l.placeholder(t, waiting, width)
		}
		return text(write(t.narrowed(width), l.value))
	}
}

// retryKey asks again after a failure.
func (l *lookup[T]) retryKey() []key {
	if l.err == nil {
		return nil
	}
	return []key{{names: "enter", does: "try again", do: l.again}}
}

// reviewOf is the call that looks a review up.
func (m *model) reviewOf(g play.Game) func(context.Context) (play.Review, error) {
	return func(ctx context.Context) (play.Review, error) { return m.Player.Review(ctx, g.ID) }
}
