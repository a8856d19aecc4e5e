// This file renames places and colours, and hashes sets.

package solver

import "codebreaker.example/codebreaker.git/internal/game"

// A relabelling renames places and colours. Play on a set and on its image is the same.
type relabelling struct {
	nibble [game.MaxPegs]uint8 // where each nibble goes
	color  [16]uint8           // what each colour becomes
}

func identity() relabelling {
	return relabelling{[...]uint8{0, 1, 2, 3, 4, 5, 6, 7}, [...]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}}
}

func (r *relabelling) inverse(b *board) relabelling {
	back := identity()
	for from, to := range r.nibble[:b.Pegs] {
		back.nibble[to] = uint8(from)
	}
	for from, to := range r.color[:b.Colors] {
		back.color[to] = uint8(from)
	}
	return back
}

// then is this relabelling followed by another.
func (r *relabelling) then(next *relabelling) (both relabelling) {
	for from, to := range r.nibble {
		both.nibble[from] = next.nibble[to]
	}
	for from, to := range r.color {
		both.color[from] = next.color[to]
	}
	return both
}

// pegs is the image of a code's pegs.
func (r *relabelling) pegs(b *board, c code) (image uint32) {
	for _, to := range r.nibble[:b.Pegs] {
		image |= uint32(r.color[c.pegs&15]) << (4 * to & 31)
		c.pegs >>= 4
	}
	return image
}

// apply is the image of a code.
func (r *relabelling) apply(b *board, c code) code { return b.fromPegs(r.pegs(b, c)) }

// A key is a hash of a set, whatever its order. It is too long for two sets to share by chance.
type key struct {
	slot  uint64 // chooses a bucket of the memo
	check uint64 // tells apart the sets in a bucket
}

// key hashes the image of a set.
func (r *relabelling) key(b *board, set []code) (k key) {
	var table [game.MaxPegs][16]uint32 // what each peg adds to the image
	terms := table[:b.Pegs]
	for from := range terms {
		shift := 4 * r.nibble[from] & 31
		for color, to := range r.color[:b.Colors] {
			terms[from][color] = uint32(to) << shift
		}
	}
	for i := range set {
		pegs := set[i].pegs
		image := table[0][pegs&15] | table[1][pegs>>4&15] | table[2][pegs>>8&15] | table[3][pegs>>12&15]
		if len(terms) > 4 {
			image |= table[4][pegs>>16&15] | table[5][pegs>>20&15] | table[6][pegs>>24&15] | table[7][pegs>>28]
		}
		h := mix(uint64(image))
		k.slot += h
		k.check += h * (h >> 29) // not linear in h, so the two sums do not collide together
	}
	return k
}

// mix scatters the bits of a number. The constants are those of the SplitMix64 generator.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
