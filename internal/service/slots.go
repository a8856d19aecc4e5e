package service

import (
	"context"
	"slices"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// slotWait is how long a call waits for a slot.
const slotWait = 10 * time.Second

// slots limits the transfers of one kind that run at once. A transfer keeps its slot for as long as its client takes,
// so no player or address may have them all.
type slots struct {
	total, perAddress, perPlayer int

	mu      sync.Mutex
	holders []requester
	freed   chan struct{} // closed when a slot is released; nil until someone waits
}

// acquire waits for a slot, which the caller must release, or gives a [play.Busy] refusal.
func (s *slots) acquire(ctx context.Context, a *Account) (release func(), err error) {
	who, timeout := requester{Address(ctx), a.id}, time.After(slotWait)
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
func (s *slots) take(who requester) (freed <-chan struct{}, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var atAddress, own int
	for _, holder := range s.holders {
		if holder.address == who.address {
			atAddress++
		}
		if holder.player == who.player {
			own++
		}
	}
	if len(s.holders) < s.total && atAddress < s.perAddress && own < s.perPlayer {
		s.holders = append(s.holders, who)
		return nil, true
	}
	if s.freed == nil {
		s.freed = make(chan struct{})
	}
	return s.freed, false
}

func (s *slots) release(who requester) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.holders, who)
	s.holders = slices.Delete(s.holders, i, i+1)
	if s.freed != nil {
		close(s.freed)
		s.freed = nil
	}
}
