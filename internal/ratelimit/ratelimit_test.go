package ratelimit

import (
	"net/netip"
	"testing"
	"time"
)

func TestTheLimiterIsBoundedAndRemembersTheBusy(t *testing.T) {
	l, now, busy := New(1, 5), time.Now(), netip.MustParseAddr("192.0.2.1")
	allowed := 0
	for i, stranger := 0, netip.MustParseAddr("10.0.0.0"); i < 3*maxClients; i, stranger = i+1, stranger.Next() {
		l.Allow(stranger, now)
		if l.Allow(busy, now) {
			allowed++
		}
	}
	if kept := len(l.newer) + len(l.older); kept > 2*maxClients || allowed != 5 {
		t.Errorf("it keeps %d buckets, and let the busy client make %d requests", kept, allowed)
	}
}

func TestEmptyTakesNoToken(t *testing.T) {
	l, now, client := New(1, 1), time.Now(), netip.MustParseAddr("192.0.2.1")
	if l.Empty(client, now) || !l.Allow(client, now) || !l.Empty(client, now) || l.Empty(client, now.Add(time.Second)) {
		t.Error("the bucket should be empty only between its one token and the refill")
	}
}
