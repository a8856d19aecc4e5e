package service

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	// maxPending bounds one requester's calls, running or waiting. It leaves room for a class that has no keys.
	maxPending = 40
	// queueTimeout is how long a call waits for its turn.
	queueTimeout = 5 * time.Second
)

// withCoach runs costly work in the account's turn, or gives a [play.Busy] refusal.
// The work must not call withCoach itself, and no transaction may be open.
func withCoach[T any](ctx context.Context, a *Account, work func(context.Context) (T, error)) (none T, _ error) {
	if pace := a.service.config.Pace; pace != nil {
		return work(pace(ctx))
	}
	release, err := a.service.coach.acquire(ctx, requester{Address(ctx), a.id})
	if err != nil {
		return none, err
	}
	defer release()
	return work(ctx)
}

// anonymous stands for a visitor without a key in [withCoach]. All such visitors at one address share a turn.
func (s *Service) anonymous() *Account { return &Account{service: s, id: store.Nobody} }

// A coachQueue limits how much analysis runs at once, so that guesses go on however many players ask the coach.
// Addresses take turns, and so do the players at one address: neither many requests nor many keys delay others.
type coachQueue struct {
	mu        sync.Mutex
	idle      int       // workers
	waiting   []*ticket // in order of arrival
	turns     int64     // given so far
	addresses shares[netip.Addr]
	players   shares[requester]
}

type requester struct {
	address netip.Addr
	player  store.PlayerID
}

// A ticket is one call's place in the queue.
type ticket struct {
	address, player *share
	granted         chan struct{}
}

// A share is the use that an address or a player is making of the queue.
type share struct {
	pending  int // calls running or waiting
	lastTurn int64
}

// shares holds only those who have calls pending.
type shares[K comparable] map[K]*share

// join counts one more call. A newcomer may have just had a turn and been forgotten,
// so they go behind everyone who is waiting, except whoever has the present turn.
func (s shares[K]) join(key K, turn int64) *share {
	if s[key] == nil {
		s[key] = &share{lastTurn: turn - 1}
	}
	s[key].pending++
	return s[key]
}

func (s shares[K]) leave(key K) {
	s[key].pending--
	if s[key].pending == 0 {
		delete(s, key)
	}
}

func newCoachQueue(workers int) *coachQueue {
	return &coachQueue{idle: workers, addresses: shares[netip.Addr]{}, players: shares[requester]{}}
}

// acquire waits for a worker, which the caller must release.
func (q *coachQueue) acquire(ctx context.Context, who requester) (release func(), err error) {
	t, ok := q.join(who)
	if !ok {
		return nil, errBusy()
	}
	select {
	case <-t.granted:
		return func() { q.leave(who, t) }, nil
	case <-time.After(queueTimeout):
		err = errBusy()
	case <-ctx.Done():
		err = ctx.Err()
	}
	q.leave(who, t)
	return nil, err
}

func (q *coachQueue) join(who requester) (_ *ticket, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if own := q.players[who]; own != nil && own.pending >= maxPending {
		return nil, false
	}
	t := &ticket{address: q.addresses.join(who.address, q.turns), player: q.players.join(who, q.turns), granted: make(chan struct{})}
	q.waiting = append(q.waiting, t)
	q.grant()
	return t, true
}

// leave gives up a ticket's place in the queue, or its worker if it has one.
func (q *coachQueue) leave(who requester, t *ticket) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.addresses.leave(who.address)
	q.players.leave(who)
	if i := slices.Index(q.waiting, t); i >= 0 {
		q.waiting = slices.Delete(q.waiting, i, i+1)
		return
	}
	q.idle++
	q.grant()
}

// grant gives an idle worker to the address, and there the player, whose last turn was longest ago.
func (q *coachQueue) grant() {
	if q.idle == 0 || len(q.waiting) == 0 {
		return
	}
	next := slices.MinFunc(q.waiting, func(a, b *ticket) int {
		return cmp.Or(cmp.Compare(a.address.lastTurn, b.address.lastTurn), cmp.Compare(a.player.lastTurn, b.player.lastTurn))
	})
	q.waiting = slices.DeleteFunc(q.waiting, func(t *ticket) bool { return t == next })
	q.idle--
	q.turns++
	next.address.lastTurn, next.player.lastTurn = q.turns, q.turns
	close(next.granted)
}

func errBusy() error {
	return play.Busy.Because("The coach is busy with other players. Try again in a moment.")
}
