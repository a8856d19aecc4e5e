package stress

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/wire"
)

const (
	connections = 64
	roundTime   = 3 * time.Second
)

var databases = []struct {
	name     string
	location func(testing.TB) string
}{{"sqlite", storetest.SQLite}, {"postgres", storetest.Postgres}}

// A sample is the requests that count, over all the rounds of one side of a comparison.
type sample struct {
	took    times
	elapsed time.Duration
}

func (t *sample) rate() float64 { return float64(len(t.took)) / t.elapsed.Seconds() }

// round has every bot make one request after another. A request reports whether it counts.
func (t *sample) round(b *testing.B, bots []*bot, request func(*bot, context.Context) (bool, error)) {
	var (
		began = time.Now()
		took  = make([]times, len(bots))
		group errgroup.Group
	)
	for i, player := range bots {
		group.Go(func() error {
			for sent := time.Now(); sent.Sub(began) < roundTime; sent = time.Now() {
				if counts, err := request(player, b.Context()); err != nil {
					return err
				} else if counts {
					took[i] = append(took[i], time.Since(sent))
				}
			}
			return nil
		})
	}
	must(b, group.Wait())
	t.elapsed += time.Since(began)
	for _, some := range took {
		t.took = append(t.took, some...)
	}
}

func (b *bot) ping(ctx context.Context) (bool, error) {
	return true, b.call(ctx, "POST", "/games/1/guesses", `{"code":"ABCD"}`, &struct{}{})
}

// BenchmarkLoad sets durable guesses beside a bare handler's replies. Starting games is work too, but does not count.
func BenchmarkLoad(b *testing.B) {
	for _, database := range databases {
		b.Run(database.name, func(b *testing.B) {
			var (
				pingers    = newBots(b, listening(b, command(b, "bare")).site, connections)
				players    = newBots(b, serve(b, database.location(b)).site, connections)
				bare, ours sample
			)
			for b.Loop() {
				bare.round(b, pingers, (*bot).ping)
				ours.round(b, players, (*bot).move)
			}
			report(b, map[string]float64{
				"bare/s": bare.rate(), "guesses/s": ours.rate(), "%-of-bare": 100 * ours.rate() / bare.rate(),
				"p50-ms": ours.took.ms(50), "p99-ms": ours.took.ms(99),
			})
		})
	}
}

// BenchmarkFullStore sets play on a store of 1,000,000 games beside play on one of 10,000.
// In each round, the server has just started and is clearing away a hundredth of them: seven hours' worth.
func BenchmarkFullStore(b *testing.B) {
	var (
		sizes  = []int{10_000, 1_000_000}
		stores []string
		played [2]sample
	)
	for _, games := range sizes {
		stores = append(stores, filled(b, storetest.SQLite(b), games, games/50))
	}
	for b.Loop() {
		for i, location := range stores {
			db := storetest.SQL(b, location)
			_, err := db.Exec(`UPDATE games SET expires_at = 1 WHERE id IN (SELECT id FROM games ORDER BY id LIMIT $1)`, sizes[i]/100)
			must(b, errors.Join(err, db.Close()))
			server := serve(b, location)
			played[i].round(b, newBots(b, server.site, connections), (*bot).move)
			server.kill()
		}
	}
	report(b, map[string]float64{"small/s": played[0].rate(), "full/s": played[1].rate(), "%-of-small": 100 * played[1].rate() / played[0].rate()})
}

// BenchmarkManyConnections has 2,000 players all play at once.
func BenchmarkManyConnections(b *testing.B) {
	var (
		server  = serve(b, storetest.SQLite(b))
		players = newBots(b, server.site, 2000)
		played  sample
	)
	for b.Loop() {
		played.round(b, players, (*bot).move)
	}
	report(b, map[string]float64{"guesses/s": played.rate(), "p99-ms": played.took.ms(99), "peak-MB": server.peakMB(b)})
}

// BenchmarkBusyCoach sets play beside play while more hints on a large board are asked for than the coach takes.
func BenchmarkBusyCoach(b *testing.B) {
	var (
		server          = serve(b, storetest.SQLite(b))
		players, askers = newBots(b, server.site, connections), newBots(b, server.site, connections)
		quiet, busy     sample
		hints, refusals atomic.Int64
	)
	for _, asker := range askers {
		var g wire.Game
		must(b, asker.call(b.Context(), "POST", "/games", `{"pegs": 6, "colors": 10, "secret": "ABCDEF"}`, &g))
		must(b, asker.call(b.Context(), "POST", "/games/"+g.ID+"/guesses", `{"code": "AABBGG"}`, &g))
		asker.game = g.ID
	}
	for b.Loop() {
		quiet.round(b, players, (*bot).move)
		ctx, leave := context.WithCancel(b.Context())
		var asking sync.WaitGroup
		for _, asker := range askers {
			asking.Go(func() {
				for ctx.Err() == nil {
					switch err := asker.call(ctx, "POST", "/games/"+asker.game+"/hints", "", &struct{}{}); {
					case err == nil:
						hints.Add(1)
					case errors.Is(err, status(http.StatusServiceUnavailable)):
						refusals.Add(1)
						time.Sleep(time.Second) // as Retry-After says
					case ctx.Err() == nil:
						b.Error(err)
						return
					}
				}
			})
		}
		busy.round(b, players, (*bot).move)
		leave()
		asking.Wait()
	}
	report(b, map[string]float64{
		"quiet/s": quiet.rate(), "busy/s": busy.rate(), "%-of-quiet": 100 * busy.rate() / quiet.rate(),
		"hints": float64(hints.Load()), "turned-away": float64(refusals.Load()), "peak-MB": server.peakMB(b),
	})
}

// BenchmarkExpiry sets the time for each player when 200,000 are due beside the same when 20,000 are.
// Each has one game, finished or abandoned by turns.
func BenchmarkExpiry(b *testing.B) {
	for _, database := range databases {
		b.Run(database.name, func(b *testing.B) {
			var each [2]times
			for b.Loop() {
				for i, players := range []int{20_000, 200_000} {
					location := filled(b, database.location(b), players, players)
					_, err := storetest.SQL(b, location).Exec(`UPDATE games SET expires_at = id;
						UPDATE games SET status = 'in_progress', guesses = 'ROYG' WHERE id % 2 = 0;
						UPDATE players SET expires_at = id WHERE id > 0; DELETE FROM results; ANALYZE`)
					must(b, err)
					svc, began := service.New(storetest.Open(b, location), service.Config{}), time.Now()
					must(b, svc.Expire(b.Context()))
					each[i] = append(each[i], time.Since(began)/time.Duration(players))
				}
			}
			report(b, map[string]float64{"few-ms": each[0].ms(50), "many-ms": each[1].ms(50), "x-few": each[1].ms(50) / each[0].ms(50)})
		})
	}
}
