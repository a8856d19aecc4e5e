// Package ratelimit limits how often each client address may do something, in bounded memory.
package ratelimit

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const maxClients = 50_000 // in each generation

// A Limiter gives each client address a bucket of tokens. It keeps two generations of
// buckets and drops the older when the newer is full. It is safe for concurrent use.
type Limiter struct {
	refill rate.Limit
	burst  int

	mu           sync.Mutex
	newer, older map[netip.Addr]*rate.Limiter
}

// New makes a limiter whose buckets hold burst tokens and refill at a rate.
func New(refill rate.Limit, burst int) *Limiter {
	return &Limiter{refill: refill, burst: burst, newer: map[netip.Addr]*rate.Limiter{}}
}

// Allow takes one of a client's tokens, and reports whether there was one.
func (l *Limiter) Allow(client netip.Addr, now time.Time) bool { return l.AllowN(client, now, 1) }

// AllowN takes n of a client's tokens if there are so many, and reports whether there were.
func (l *Limiter) AllowN(client netip.Addr, now time.Time, n int) bool {
	return l.bucket(client).AllowN(now, n)
}

// Empty reports whether a client has no token left. It takes none.
func (l *Limiter) Empty(client netip.Addr, now time.Time) bool {
	return l.bucket(client).TokensAt(now) < 1
}

func (l *Limiter) bucket(client netip.Addr) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if bucket, ok := l.newer[client]; ok {
		return bucket
	}
	bucket, ok := l.older[client]
	if !ok {
		bucket = rate.NewLimiter(l.refill, l.burst)
	}
	if len(l.newer) >= maxClients {
		l.older, l.newer = l.newer, map[netip.Addr]*rate.Limiter{}
	}
	l.newer[client] = bucket
	return bucket
}
