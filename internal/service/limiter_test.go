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

func oneWorker() *Service { return &Service{coach: limiter{total: 1, perAddress: 1, perPlayer: 1}} }

func (l *limiter) acquireAs(ctx context.Context, who requester) (release func(), err error) {
	return l.acquire(WithAddress(ctx, who.address), &Account{id: who.player})
}

func TestCheapCallsDoNotWaitOnCostlyOnes(t *testing.T) {
	for name, heavy := range map[string][]requester{
		"elsewhere":    {{stranger, 1001}, {stranger.Next(), 1002}},
		"in the class": {{school, 1001}, {school, 1002}},
	} {
		synctest.Test(t, func(t *testing.T) {
			const costly, cheap = 2 * time.Second, 5 * time.Millisecond
			ctx, stop := context.WithCancel(t.Context())
			q := &oneWorker().coach
			var callers, pupils sync.WaitGroup
			for _, who := range heavy {
				callers.Go(func() {
					for ctx.Err() == nil {
						if release, err := q.acquireAs(ctx, who); err == nil {
							time.Sleep(costly)
							release()
						}
					}
				})
			}
			for pupil := range store.PlayerID(300) {
				pupils.Go(func() {
					time.Sleep(time.Duration(pupil) * 60 * time.Millisecond)
					for range 5 {
						asked := time.Now()
						release, err := q.acquireAs(ctx, requester{school, pupil + 1})
						if waited := time.Since(asked); err != nil || waited > 3*costly {
							t.Errorf("with heavy callers %s, a pupil waited %v: %v", name, waited, err)
							return
						}
						time.Sleep(cheap)
						release()
						time.Sleep(5 * time.Second)
					}
				})
			}
			pupils.Wait()
			stop()
			callers.Wait()
		})
	}
}

func TestAddressesAndTheirPlayersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := oneWorker()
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
			q, turns := &oneWorker().coach, map[store.PlayerID]int{}
			var callers sync.WaitGroup
			for _, who := range append(slices.Repeat([]requester{{school, store.Nobody}}, 10), lone[:]...) {
				callers.Go(func() {
					for ctx.Err() == nil {
						if release, err := q.acquireAs(ctx, who); err == nil {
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
		q, flooder := &oneWorker().coach, requester{school, store.Nobody}
		release, _ := q.acquireAs(t.Context(), flooder)
		refusals := make(chan error, 2*maxWaiting)
		ask := func(ctx context.Context, who requester, times int) {
			for range times {
				go func() {
					_, err := q.acquireAs(ctx, who)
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
		ask(t.Context(), flooder, maxWaiting+3)
		expect("past one requester's limit", play.Busy, 3)
		leaving, leave := context.WithCancel(t.Context())
		ask(leaving, requester{school, 1}, 1)
		expect("for another player", nil, 0)
		leave()
		expect("once they leave", context.Canceled, 1)
		time.Sleep(maxWait)
		expect("after the timeout", play.Busy, maxWaiting)
		release()
		if len(q.running)+len(q.waiting)+len(q.addresses.above)+len(q.players.above) != 0 {
			t.Errorf("the queue is left as %+v", q)
		}
	})
}
