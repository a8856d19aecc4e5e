// This file makes moves one at a time, and queues the keys that are typed meanwhile.

package tui

import (
	"context"
	"fmt"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A moveQueue keeps moves in order. A move changes a game or chooses one, so what a later key means
// depends on it: one is made at a time, and the keys wait. Any other call is a [lookup].
type moveQueue struct {
	move    func() reply // the move under way, if any; it runs once, however often it is called
	slow    bool         // it has taken long enough to say so
	queue   []tea.Msg    // input that came meanwhile
	held    []tea.Msg    // input that was waiting behind a move that failed
	failure error        // why the last move failed, until the next one or a change of screen
}

// slowMoveDelay is how long a move can take before the player is told of the wait.
const slowMoveDelay = 250 * time.Millisecond

// makeMove makes a move, which leaving does not stop. The work must read nothing that changes.
// Its reply runs unless it gives an error, which is told after ifFailed.
func (m *model) makeMove(ifFailed string, work func(context.Context) (reply, error)) {
	ctx, done := context.WithoutCancel(m.ctx), false
	move := sync.OnceValue(func() reply {
		then, err := work(ctx)
		return func() {
			done, m.move, m.slow, m.failure = true, nil, false, nil
			if _, refused := game.Refused(err); refused {
				m.refusal = err
			} else if err != nil {
				m.failure = fmt.Errorf("%s: %w", ifFailed, err)
				m.held, m.queue = m.queue, nil // the keys typed ahead were meant to follow it
			} else {
				then()
			}
		}
	})
	m.move = move
	m.schedule(func() tea.Msg { return move() })
	m.schedule(tea.Tick(slowMoveDelay, func(time.Time) tea.Msg { return reply(func() { m.slow = m.slow || !done }) }))
}

// enqueue lets held keys go on if the move that they follow is tried again, and otherwise forgets them.
func (m *model) enqueue(input tea.Msg) {
	m.queue = append(m.queue, input)
	if name, _ := describeInput(input); name == "enter" {
		m.queue = append(m.queue, m.held...)
	}
	m.held = nil
}

// processQueue takes input in order, until it runs out or has to wait for a move.
func (m *model) processQueue() {
	for m.move == nil && len(m.queue) > 0 {
		input := m.queue[0]
		m.queue = m.queue[1:]
		m.handleInput(input)
	}
}

// finishMoves finishes, with the screen gone, the moves that were made or typed before the player left.
func (m *model) finishMoves() error {
	waiting := time.AfterFunc(4*slowMoveDelay, func() { fmt.Fprintln(m.Out, "Saving...") })
	defer waiting.Stop()
	for m.move != nil {
		m.move()()
		m.processQueue()
	}
	return m.failure
}
