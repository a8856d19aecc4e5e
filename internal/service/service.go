// Package service implements [play.Player] on a store: it starts games, makes moves, and keeps statistics.
package service

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"codebreaker.example/codebreaker.git/internal/ratelimit"
	"codebreaker.example/codebreaker.git/internal/store"
)

// DefaultKeep is how long a server keeps a game after its last move, unless told otherwise.
const DefaultKeep = 30 * 24 * time.Hour

const (
	coachBusy     = "The coach is busy with other players. Try again in a moment."
	transfersBusy = "The server is busy with other files. Try again in a minute."
)

// Config is what a [Service] takes from outside. Its zero value is ready to use.
type Config struct {
	Keep   time.Duration    // [DefaultKeep] where zero; the local player's games never expire
	Now    func() time.Time // [time.Now] where nil
	Random io.Reader        // a cryptographic source where nil; like that, it must never fail

	DailyKey string // what dailies are derived from; where empty, a random key that the store keeps
	// Pace, where set, takes the place of the coach's queue: costly work starts at once, under the context that Pace returns.
	Pace func(context.Context) context.Context
}

// A Service is all the players of one store. It is safe for concurrent use.
type Service struct {
	store  *store.Store
	config Config

	wrongJoinCodes *ratelimit.Limiter
	importedGames  *ratelimit.Limiter
	coach          limiter
	imports        limiter
	largeImports   limiter // beside their turn in imports
	exports        limiter
	bulk           sync.Mutex                 // see [Account.bulkUpdate]
	storeID        atomic.Pointer[string]     // nil until it has been read
	lastHint       atomic.Pointer[gameAdvice] // nil until the first
}

// New serves the players of a store.
func New(s *store.Store, config Config) *Service {
	if config.Keep == 0 {
		config.Keep = DefaultKeep
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Random == nil {
		config.Random = rand.Reader
	}
	workers := max(1, runtime.GOMAXPROCS(0)/2) // so that guesses go on however many players ask the coach
	return &Service{
		store: s, config: config,
		coach:          limiter{total: workers, perAddress: workers, perPlayer: workers, busy: coachBusy},
		wrongJoinCodes: newJoinLimiter(),
		importedGames:  ratelimit.New(1, maxImported), // one more game a second
		// A transfer keeps its turn for as long as its client takes, so no player or address may have them all.
		imports:      limiter{total: 128, perAddress: 4, perPlayer: 1, busy: transfersBusy},
		largeImports: limiter{total: 4, perAddress: 1, perPlayer: 1, busy: transfersBusy},
		exports:      limiter{total: 128, perAddress: 4, perPlayer: 2, busy: transfersBusy},
	}
}

// Keep is how long games and challenges are kept.
func (s *Service) Keep() time.Duration { return s.config.Keep }

// Now is the service's time, to the precision that the store keeps.
func (s *Service) Now() time.Time { return s.config.Now().UTC().Truncate(time.Millisecond) }

// Ready checks that the store can save a move.
func (s *Service) Ready(ctx context.Context) error { return s.store.Check(ctx) }

// Unavailable reports whether an error is the store's own, which may pass by itself.
func Unavailable(err error) bool {
	_, ok := errors.AsType[*store.Failure](err)
	return ok
}
