// This file is the search's transposition table: the bounds found so far, by canonical set.

package solver

import "sync/atomic"

// A memo holds bounds in a fixed amount of memory. When it is full, the cheapest sets are dropped,
// as they are the quickest to search again. It is safe for concurrent use.
type memo []bucket

// A bucket fills one cache line. Each entry's check is stored XORed with its
// data, so that an entry torn by two writers matches no key, and no lock is needed.
type bucket [4]struct {
	check atomic.Uint64
	data  atomic.Uint64 // the cost, then the depth in the low byte
}

// newMemo makes a memo of 2^sizeLog2 bytes.
func newMemo(sizeLog2 int) memo {
	const bucketBytes = 64
	return make(memo, 1<<sizeLog2/bucketBytes)
}

// within is the key for the same set under a limit on guesses.
func (k key) within(guessesLeft int) key {
	if guessesLeft == Unlimited {
		return k
	}
	return key{k.slot + mix(uint64(guessesLeft)), k.check + mix(^uint64(guessesLeft))}
}

func (m memo) bucket(k key) *bucket { return &m[k.slot&uint64(len(m)-1)] }

func (m memo) get(k key) (bound, bool) {
	b := m.bucket(k)
	for i := range b {
		data := b[i].data.Load()
		if b[i].check.Load()^data == k.check {
			return bound{cost(data >> 8), int(data & 0xff)}, true
		}
	}
	return bound{}, false
}

// put stores a bound, unless the memo has a higher one for the same key.
func (m memo) put(k key, known bound) {
	b, data := m.bucket(k), uint64(known.cost)<<8|uint64(known.depth)
	victim := &b[0]
	for i := range b {
		old := b[i].data.Load()
		if b[i].check.Load()^old == k.check {
			if old >= data {
				return
			}
			victim = &b[i]
			break
		}
		if old < victim.data.Load() {
			victim = &b[i]
		}
	}
	victim.data.Store(data)
	victim.check.Store(k.check ^ data)
}
