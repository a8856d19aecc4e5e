package server

import (
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// DefaultRateLimit lets a class of thirty behind one address all load a page at once.
	DefaultRateLimit = 100

	burstSeconds = 5
	maxClients   = 50_000 // in each generation
)

// A limiter gives each client address a bucket of requests. It keeps two generations of
// buckets and drops the older when the newer is full, which bounds its memory.
type limiter struct {
	perSecond int

	mu           sync.Mutex
	newer, older map[netip.Addr]*rate.Limiter
}

func newLimiter(perSecond int) *limiter {
	return &limiter{perSecond: perSecond, newer: map[netip.Addr]*rate.Limiter{}}
}

func (l *limiter) allow(client netip.Addr, now time.Time) bool {
	if l.perSecond == 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket := l.newer[client]
	if bucket == nil {
		bucket = l.older[client]
		if bucket == nil {
			bucket = rate.NewLimiter(rate.Limit(l.perSecond), burstSeconds*l.perSecond)
		}
		if len(l.newer) >= maxClients {
			l.older, l.newer = l.newer, map[netip.Addr]*rate.Limiter{}
		}
		l.newer[client] = bucket
	}
	return bucket.AllowN(now, 1)
}
