package tui

import (
	"context"
	"fmt"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A reply is what is left to do, on the screen's thread, once the player has answered a call.
type reply func()

// errands keep moves in order. A move changes a game or chooses one, so what a later key means
// depends on it: one is made at a time, and the keys wait. Any other call is a [lookup].
type errands struct {
	move    func() reply // the move under way, if any; it runs once, however often it is called
	slow    bool         // it has taken long enough to say so
	queue   []tea.Msg    // input that came meanwhile
	held    []tea.Msg    // input that was waiting behind a move that failed
	failure error        // why the last move failed, until the next one or a change of screen
}

// patience is how long a move can take before the player is told of the wait.
const patience = 250 * time.Millisecond

// makeMove makes a move, which leaving does not stop. The work must not touch the model; its reply may.
func (m *model) makeMove(work func(context.Context) reply) {
	ctx, done := context.WithoutCancel(m.ctx), false
	move := sync.OnceValue(func() reply {
		then := work(ctx)
		return func() {
			done, m.move, m.slow, m.failure = true, nil, false, nil
			then()
		}
	})
	m.move = move
	m.later(func() tea.Msg { return move() })
	m.later(tea.Tick(patience, func(time.Time) tea.Msg { return reply(func() { m.slow = m.slow || !done }) }))
}

// stumble tells of a move that was not made. If it failed, the keys typed ahead were meant to follow it, so they are held back.
func (m *model) stumble(what string, err error) {
	if _, refused := game.Refused(err); refused {
		m.refusal = err
		return
	}
	m.failure = fmt.Errorf("%s: %w", what, err)
	m.held, m.queue = m.queue, nil
}

// enqueue lets held keys go on if the move that they follow is tried again, and otherwise forgets them.
func (m *model) enqueue(input tea.Msg) {
	m.queue = append(m.queue, input)
	if name, _ := read(input); name == "enter" {
		m.queue = append(m.queue, m.held...)
	}
	m.held = nil
}

// catchUp takes input in order, until it runs out or has to wait for a move.
func (m *model) catchUp() {
	for m.move == nil && len(m.queue) > 0 {
		input := m.queue[0]
		m.queue = m.queue[1:]
		m.take(input)
	}
}

// settle finishes, with the screen gone, the moves that were made or typed before the player left.
func (m *model) settle() error {
	waiting := time.AfterFunc(4*patience, func() { fmt.Fprintln(m.Out, "Saving...") })
	defer waiting.Stop()
	for m.move != nil {
		m.move()()
		m.catchUp()
	}
	return m.failure
}

// A lookup is something asked of the player that no key waits for.
type lookup[T any] struct {
	value T
	err   error
	ready bool               // the value has come
	stop  context.CancelFunc // nil unless it is being waited for
}

// ask starts a lookup, in place of any that is under way. Like a move's work, the question must not touch the model.
func (l *lookup[T]) ask(m *model, question func(context.Context) (T, error), then func()) {
	l.forget()
	ctx, stop := context.WithCancel(m.ctx)
	l.stop = stop
	m.later(func() tea.Msg {
		value, err := question(ctx)
		return reply(func() {
			if ctx.Err() != nil {
				return
			}
			stop()
			if *l = (lookup[T]{value: value, err: err, ready: err == nil}); then != nil {
				then()
			}
		})
	})
}

func (l *lookup[T]) waiting() bool { return l.stop != nil }

// forget drops the answer, and stops any work on it.
func (l *lookup[T]) forget() {
	if l.waiting() {
		l.stop()
	}
	*l = lookup[T]{}
}

// meanwhile stands in for an answer that has not come: some words to wait by, or why it will not.
func (l *lookup[T]) meanwhile(look look, words string, width int) block {
	switch {
	case l.err != nil:
		return wrap(report.Sentence(l.err), width, look.Bad)
	case l.waiting():
		return wrap(words, width, look.Faint)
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
