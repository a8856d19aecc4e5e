package service

import (
	"context"
	"runtime"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// A gate keeps analysis to half the processors, so that guesses go on however many players ask the coach.
type gate struct {
	admitted chan struct{} // working or waiting
	working  chan struct{}
}

const (
	waitingPerWorker = 32
	longestWait      = 5 * time.Second
)

func newGate() *gate {
	workers := max(1, runtime.GOMAXPROCS(0)/2)
	return &gate{admitted: make(chan struct{}, workers*(1+waitingPerWorker)), working: make(chan struct{}, workers)}
}

// analyse does some work once the gate has room, or gives a [play.Busy] refusal.
func analyse[T any](ctx context.Context, g *gate, work func() (T, error)) (none T, _ error) {
	select {
	case g.admitted <- struct{}{}:
		defer func() { <-g.admitted }()
	default:
		return none, errBusy()
	}
	select {
	case g.working <- struct{}{}:
		defer func() { <-g.working }()
		return work()
	case <-time.After(longestWait):
		return none, errBusy()
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

func errBusy() error {
	return play.Busy.Because("The coach is busy with other players. Try again in a moment.")
}
