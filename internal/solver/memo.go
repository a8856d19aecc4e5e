package solver

import "sync/atomic"

// A memo remembers what is known of the sets that were searched, in a fixed amount of memory.
// When it is full, small sets make way. It is safe for concurrent use.
type memo []bucket

// A bucket fills a cache line. Each entry's check is stored mixed with its
// data, so that an entry torn by two writers matches no key and needs no lock.
type bucket [4]struct{ check, data atomic.Uint64 }

// newMemo makes a memo of 2^power bytes.
func newMemo(power int) memo { return make(memo, 1<<power/64) }

// with names a set that has to be solved within some lives.
func (k key) with(lives int) key {
	if lives == Unlimited {
		return k
	}
	return key{k.slot + mix(uint64(lives)), k.check + mix(^uint64(lives))}
}

func (m memo) bucket(k key) *bucket { return &m[k.slot&uint64(len(m)-1)] }

func (m memo) get(k key) (bound, bool) {
	b := m.bucket(k)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^data == k.check {
			return bound{cost(data >> 8), int(data & 0xff)}, true
		}
	}
	return bound{}, false
}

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
