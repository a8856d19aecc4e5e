// This file runs a read in the background, so that no key waits for it.

package tui

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A lookup is a call to the [play.Player] that no key waits for.
type lookup[T any] struct {
	value T
	err   error
	ready bool               // the value has come
	stop  context.CancelFunc // nil unless it is being waited for
}

// start begins a lookup, in place of any that is under way. Like a move's work, the call must not touch the model.
func (l *lookup[T]) start(m *model, call func(context.Context) (T, error), then func()) {
	l.cancel()
	ctx, stop := context.WithCancel(m.ctx)
	l.stop = stop
	m.schedule(func() tea.Msg {
		value, err := call(ctx)
		return reply(func() {
			if ctx.Err() != nil {
				return
			}
			stop()
			*l = lookup[T]{value: value, err: err, ready: err == nil}
			if then != nil {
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

// retryKey asks again after a failure.
func (l *lookup[T]) retryKey(again func()) []key {
	if l.err == nil {
		return nil
	}
	return []key{{names: "enter", label: "Enter", does: "try again", do: again}}
}
