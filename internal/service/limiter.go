package service

import (
	"cmp"
	"context"
	"maps"
	"net/netip"
	"slices"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	// maxWaiting bounds one requester's waiting calls. It leaves room for a hall of visitors who have no keys.
	maxWaiting = 500
	// maxWait is how long a call waits for its turn.
	maxWait = 10 * time.Second
)

// A limiter bounds how many calls of one kind run at once. The next turn goes to the address, and there the player,
// whose calls have taken the least time: so neither many calls, nor many keys, nor costly calls delay others.
type limiter struct {
	total, perAddress, perPlayer int
	busy                         string // what a call that gets no turn is told

	mu        sync.Mutex
	running   []*call
	waiting   []*call // in order of arrival
	addresses usage[netip.Addr]
	players   usage[requester]
}

// A requester is a player at an address. All who have no key at one address are one requester.
type requester struct {
	address netip.Addr
	player  store.PlayerID
}

type call struct {
	requester
	granted chan struct{}
	began   time.Time
}

// acquire waits for a turn, which the caller must release, or gives a [play.Busy] refusal.
func (l *limiter) acquire(ctx context.Context, a *Account) (release func(), err error) {
	c := &call{requester: requester{Address(ctx), a.id}, granted: make(chan struct{})}
	if !l.join(c) {
		return nil, play.Busy.Because("%s", l.busy)
	}
	select {
	case <-c.granted:
		return func() { l.leave(c) }, nil
	case <-time.After(maxWait):
		err = play.Busy.Because("%s", l.busy)
	case <-ctx.Done():
		err = ctx.Err()
	}
	l.leave(c)
	return nil, err
}

func (l *limiter) join(c *call) (ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, own := countCalls(l.waiting, c.requester); own >= maxWaiting {
		return false
	}
	l.waiting = append(l.waiting, c)
	l.grant()
	return true
}

// leave gives up a call's place in the queue, or its turn if it has one.
func (l *limiter) leave(c *call) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.Index(l.waiting, c); i >= 0 {
		l.waiting = slices.Delete(l.waiting, i, i+1)
		return
	}
	l.running = slices.DeleteFunc(l.running, func(other *call) bool { return other == c })
	took := time.Since(c.began)
	l.addresses.add(c.address, took, len(l.waiting))
	l.players.add(c.requester, took, len(l.waiting))
	l.grant()
}

// grant starts as many waiting calls as the limits allow.
func (l *limiter) grant() {
	for len(l.running) < l.total {
		allowed := slices.DeleteFunc(slices.Clone(l.waiting), func(c *call) bool {
			atAddress, own := countCalls(l.running, c.requester)
			return atAddress >= l.perAddress || own >= l.perPlayer
		})
		if len(allowed) == 0 {
			return
		}
		next := slices.MinFunc(allowed, func(a, b *call) int {
			return cmp.Or(
				cmp.Compare(l.addresses.of(a.address), l.addresses.of(b.address)),
				cmp.Compare(l.players.of(a.requester), l.players.of(b.requester)),
			)
		})
		l.waiting = slices.DeleteFunc(l.waiting, func(c *call) bool { return c == next })
		l.running = append(l.running, next)
		next.began = time.Now()
		close(next.granted)
	}
}

// countCalls tells how many of some calls come from a requester's address, and how many are that player's own.
func countCalls(calls []*call, who requester) (atAddress, own int) {
	for _, c := range calls {
		if c.address == who.address {
			atAddress++
		}
		if c.player == who.player && (c.address == who.address || c.player != store.Nobody) {
			own++
		}
	}
	return atAddress, own
}

// A usage is the time that each address or player has had, as in start-time fair queueing.
// Nobody counts as below the floor, so that a newcomer starts level with whoever was served last.
type usage[K comparable] struct {
	floor time.Duration
	above map[K]time.Duration
}

func (u *usage[K]) of(key K) time.Duration { return max(u.floor, u.above[key]) }

// add charges for a call that kept so many others waiting. The floor rises by an even share, so a call that delayed nobody is free.
func (u *usage[K]) add(key K, took time.Duration, others int) {
	if u.above == nil {
		u.above = map[K]time.Duration{}
	}
	before := u.of(key)
	u.above[key] = before + took
	u.floor = before + took/time.Duration(others+1)
	maps.DeleteFunc(u.above, func(_ K, used time.Duration) bool { return used <= u.floor })
}
