package server

import (
	"net/netip"
	"testing"
	"time"
)

func TestTheLimiterIsBoundedAndRemembersTheBusy(t *testing.T) {
	l, now, busy := newLimiter(1), time.Now(), netip.MustParseAddr("192.0.2.1")
	allowed := 0
	for i, stranger := 0, netip.MustParseAddr("10.0.0.0"); i < 3*maxClients; i, stranger = i+1, stranger.Next() {
		l.allow(stranger, now)
		if l.allow(busy, now) {
			allowed++
		}
	}
	if kept := len(l.newer) + len(l.older); kept > 2*maxClients || allowed != burstSeconds {
		t.Errorf("it keeps %d buckets, and let the busy client make %d requests", kept, allowed)
	}
}
