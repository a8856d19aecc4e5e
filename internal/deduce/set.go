package deduce

import (
	"iter"
	"math/bits"
	"slices"
)

// A set holds colours or places, by their index from 0.
type set uint16

func single(i int) set { return 1 << i }
func firstN(n int) set { return 1<<n - 1 }

func (s set) has(i int) bool { return s&single(i) != 0 }
func (s set) size() int      { return bits.OnesCount16(uint16(s)) }
func (s set) first() int     { return bits.TrailingZeros16(uint16(s)) }

// all yields the members in rising order.
func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(s.first()) {
			s &= s - 1
		}
	}
}

func (s set) list() []int { return slices.Collect(s.all()) }
