package solver

import (
	"math"

	"codebreaker.example/codebreaker.git/internal/game"
)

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

func (r *relabelling) apply(b *board, c code) (image code) {
	pegs := code{pegs: r.pegs(b, c)}
	for nibble := b.Pegs - 1; nibble >= 0; nibble-- {
		image = b.push(image, pegs.color(nibble))
	}
	return image
}

// A key names a set, whatever its order, by a hash too long for two sets to share by chance.
type key struct{ slot, check uint64 }

// key names the image of a set.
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
		if pegs >>= 16; len(terms) > 4 {
			image |= table[4][pegs&15] | table[5][pegs>>4&15] | table[6][pegs>>8&15] | table[7][pegs>>12&15]
		}
		h := mix(uint64(image))
		k.slot += h
		k.check += h * (h >> 29)
	}
	return k
}

// mix scatters the bits of a number, as the SplitMix64 generator does.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// A census counts a set's codes by nibble and colour.
type census [game.MaxPegs][16]uint32

func (c *census) take(b *board, set []code) {
	for i := range set {
		pegs := set[i].pegs
		c[0][pegs&15]++
		c[1][pegs>>4&15]++
		c[2][pegs>>8&15]++
		c[3][pegs>>12&15]++
		for nibble := 4; nibble < b.Pegs; nibble++ {
			c[nibble&7][set[i].color(nibble)]++
		}
	}
}

// Sets of at least thoroughFrom codes are relabelled in up to mostOrders ways, in search of their standard form.
const (
	thoroughFrom = 24
	mostOrders   = 24
)

// standardise gives the key of a set's standard form. Sets that are images of each other nearly always have
// the same form, so that one search serves them all; when they do not, only time is lost.
func (b *board) standardise(set []code) (least key) {
	least.slot = math.MaxUint64
	b.orderings(set, func(r relabelling) {
		if k := r.key(b, set); k.slot <= least.slot {
			least = k
		}
	})
	return least
}

// symmetries appends relabellings that move places and leave a set as it is. There may be others.
func (b *board) symmetries(found []relabelling, set []code) []relabelling {
	var (
		own  key
		back relabelling
	)
	b.orderings(set, func(r relabelling) {
		switch k := r.key(b, set); own {
		case key{}:
			own, back = k, r.inverse(b)
		case k:
			found = append(found, r.then(&back))
		}
	})
	return found
}

// orderings visits the relabellings that sort a set's places by what its census says of them,
// and then its colours by their counts in those places. There are several where places tie.
func (b *board) orderings(set []code, visit func(relabelling)) {
	var counts census
	counts.take(b, set)
	var colorTraits [game.MaxColors]uint64
	for nibble := range b.Pegs {
		for color, count := range counts[nibble][:b.Colors] {
			colorTraits[color] += uint64(count) * uint64(count+64)
		}
	}
	var order [game.MaxPegs]uint64 // a trait, then the nibble that has it
	for nibble := range b.Pegs {
		var trait uint64
		for color, count := range counts[nibble][:b.Colors] {
			x := colorTraits[color]*0x9e3779b1 + uint64(count)*0x85ebca6b9
			trait += x * (x >> 7) * uint64(count)
		}
		order[nibble] = trait<<4 | uint64(nibble)
	}
	sortFew(order[:b.Pegs])

	for tried := 0; tried == 0 || len(set) >= thoroughFrom && tried < mostOrders && nextOrder(order[:b.Pegs]); tried++ {
		var (
			r      relabelling
			colors [game.MaxColors]uint64 // likewise a trait, then the colour
		)
		for to, from := range order[:b.Pegs] {
			r.nibble[from&7] = uint8(to)
			for color, count := range counts[from&7][:b.Colors] {
				colors[color] = colors[color]*1021 + uint64(count)
			}
		}
		for color := range b.Colors {
			colors[color] = ^colors[color]<<4 | uint64(color)
		}
		sortFew(colors[:b.Colors])
		for to, from := range colors[:b.Colors] {
			r.color[from&15] = uint8(to)
		}
		visit(r)
	}
}

func sortFew(few []uint64) {
	for i := 1; i < len(few); i++ {
		for j := i; j > 0; j-- {
			few[j-1], few[j] = min(few[j-1], few[j]), max(few[j-1], few[j])
		}
	}
}

// nextOrder steps through the orders of nibbles that keep their traits sorted, and reports whether there was another.
func nextOrder(order []uint64) bool {
	for end := len(order); end > 0; {
		start := end - 1
		for start > 0 && order[start-1]>>4 == order[start]>>4 {
			start--
		}
		run := order[start:end]
		for i := len(run) - 2; i >= 0; i-- {
			if run[i] < run[i+1] {
				j := len(run) - 1
				for run[j] < run[i] {
					j--
				}
				run[i], run[j] = run[j], run[i]
				sortFew(run[i+1:])
				return true
			}
		}
		sortFew(run)
		end = start
	}
	return false
}
