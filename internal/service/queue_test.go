package service

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

var school, stranger = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func TestAddressesAndTheirPlayersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Service{coach: newCoachQueue(1)}
		served := make(chan store.PlayerID, 20)
		ask := func(address netip.Addr, players ...store.PlayerID) {
			for _, player := range players {
				go func() {
					_, _ = withCoach(WithAddress(t.Context(), address), &Account{service: s, id: player}, func(context.Context) (any, error) {
						served <- player
						time.Sleep(time.Millisecond)
						return nil, nil
					})
				}()
				synctest.Wait()
			}
		}
		ask(stranger, 91, 92, 93, 94) // one visitor with many keys
		ask(school, store.Nobody, store.Nobody, store.Nobody, 1, 1, 2)
		time.Sleep(time.Second)
		synctest.Wait()
		close(served)
		var got []store.PlayerID
		for player := range served {
			got = append(got, player)
		}
		if want := []store.PlayerID{91, store.Nobody, 92, 1, 93, 2, 94, store.Nobody, 1, store.Nobody}; !slices.Equal(got, want) {
			t.Errorf("served %v, want %v", got, want)
		}
	})
}

func TestThoseWhoComeBackDoNotPassThoseWhoWait(t *testing.T) {
	third := netip.MustParseAddr("192.0.2.3")
	for name, lone := range map[string][2]requester{
		"at other addresses":  {{stranger, 91}, {third, 92}},
		"at the same address": {{school, 91}, {school, 92}},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithTimeout(t.Context(), 300*time.Millisecond)
			defer stop()
			q, turns := newCoachQueue(1), map[store.PlayerID]int{}
			var callers sync.WaitGroup
			for _, who := range append(slices.Repeat([]requester{{school, store.Nobody}}, 10), lone[:]...) {
				callers.Go(func() {
					for ctx.Err() == nil {
						if release, err := q.acquire(ctx, who); err == nil {
							turns[who.player]++
							time.Sleep(time.Millisecond)
							release()
						}
					}
				})
			}
			callers.Wait()
			if min(turns[store.Nobody], turns[91], turns[92]) < 95 {
				t.Errorf("a class and two callers %s had %v of 300 turns", name, turns)
			}
		})
	}
}

func TestWaitingForTheCoachIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, flooder := newCoachQueue(1), requester{school, store.Nobody}
		release, _ := q.acquire(t.Context(), flooder)
		refusals := make(chan error, 2*maxPending)
		ask := func(ctx context.Context, who requester, times int) {
			for range times {
				go func() {
					_, err := q.acquire(ctx, who)
					refusals <- err
				}()
			}
			synctest.Wait()
		}
		expect := func(when string, want error, times int) {
			synctest.Wait()
			if len(refusals) != times {
				t.Fatalf("%s: %d calls ended, want %d", when, len(refusals), times)
			}
			for range times {
				if err := <-refusals; !errors.Is(err, want) {
					t.Errorf("%s: got %v, want %v", when, err, want)
				}
			}
		}
		ask(t.Context(), flooder, maxPending+2)
		expect("past one requester's limit", play.Busy, 3)
		leaving, leave := context.WithCancel(t.Context())
		ask(leaving, requester{school, 1}, 1)
		expect("for another player", nil, 0)
		leave()
		expect("once they leave", context.Canceled, 1)
		time.Sleep(queueTimeout)
		expect("after the timeout", play.Busy, maxPending-1)
		release()
		if q.idle != 1 || len(q.waiting)+len(q.addresses)+len(q.players) != 0 {
			t.Errorf("the queue is left as %+v", q)
		}
	})
}
