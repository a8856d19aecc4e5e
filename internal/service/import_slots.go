package service

import (
	"context"
	"slices"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

const (
	// maxImports is how many imports a service runs at once, since each holds its games in memory.
	maxImports = 4
	// maxAddressImports is how many of them may be for one address, where each player has one.
	maxAddressImports = 2
	// importWait is how long one more waits for its turn.
	importWait = 10 * time.Second
)

// importSlots limits the imports that run at once. An import keeps its slot while its file arrives,
// so no player or address may have them all. The zero value is ready to use.
type importSlots struct {
	mu      sync.Mutex
	holders []requester
	freed   chan struct{} // closed when a slot is released; nil until someone waits
}

// acquire waits for a slot, which the caller must release, or gives a [play.Busy] refusal.
func (s *importSlots) acquire(ctx context.Context, who requester) (release func(), err error) {
	timeout := time.After(importWait)
	for {
		freed, ok := s.take(who)
		if ok {
			return func() { s.release(who) }, nil
		}
		select {
		case <-freed:
		case <-timeout:
			return nil, play.Busy.Because("The server is busy with other files. Try again in a minute.")
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// take takes a slot, or else gives a channel that tells when to try again.
func (s *importSlots) take(who requester) (freed <-chan struct{}, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	atAddress := 0
	for _, holder := range s.holders {
		if holder.address == who.address {
			atAddress++
		}
	}
	if len(s.holders) < maxImports && atAddress < maxAddressImports && !slices.Contains(s.holders, who) {
		s.holders = append(s.holders, who)
		return nil, true
	}
	if s.freed == nil {
		s.freed = make(chan struct{})
	}
	return s.freed, false
}

func (s *importSlots) release(who requester) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holders = slices.DeleteFunc(s.holders, func(holder requester) bool { return holder == who })
	if s.freed != nil {
		close(s.freed)
		s.freed = nil
	}
}
