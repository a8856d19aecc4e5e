package service

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

func TestTheGateBoundsAnalysis(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			g                   = newGate()
			working, busy, left atomic.Int32
			release             = make(chan struct{})
		)
		ask := func(ctx context.Context, times int) {
			for range times {
				go func() {
					_, err := analyse(ctx, g, func() (int, error) { working.Add(1); <-release; return 0, nil })
					if errors.Is(err, play.Busy) {
						busy.Add(1)
					} else if errors.Is(err, context.Canceled) {
						left.Add(1)
					}
				}()
			}
			synctest.Wait()
		}
		check := func(when string, wantBusy, wantLeft int) {
			synctest.Wait()
			if int(working.Load()) != cap(g.working) || int(busy.Load()) != wantBusy || int(left.Load()) != wantLeft {
				t.Errorf("%s: %d working, %d busy and %d left, want %d, %d and %d",
					when, working.Load(), busy.Load(), left.Load(), cap(g.working), wantBusy, wantLeft)
			}
		}
		leaving, leave := context.WithCancel(t.Context())
		ask(t.Context(), cap(g.admitted)-1)
		ask(leaving, 1)
		ask(t.Context(), 3)
		check("when full", 3, 0)
		leave()
		check("once a client leaves", 3, 1)
		time.Sleep(longestWait)
		check("after the longest wait", 3+cap(g.admitted)-1-cap(g.working), 1)
		close(release)
	})
}
