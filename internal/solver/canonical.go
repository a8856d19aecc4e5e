// This file puts a set into a canonical form, which its relabellings share, and finds the symmetries that move places.

package solver

import (
	"math"

	"codebreaker.example/codebreaker.git/internal/game"
)

const (
	// minSymmetricSize is the smallest set for which several orders of the places are tried.
	// A smaller one is quicker to search again than to examine for symmetry.
	minSymmetricSize = 24

	// countsHashBase combines one colour's counts into a hash. It is a prime above most counts.
	countsHashBase = 1021
)

// maxPlaceOrders caps the orders of the places that are tried for a set, each of which takes a pass over it.
func maxPlaceOrders(size int) int {
	const (
		fourPlaces, fivePlaces = 24, 120 // every order of so many
		maxSmallSize           = 48      // covers super's ABCDE=1,4, where every place and five colours tie
	)
	switch {
	case size < minSymmetricSize:
		return 1
	case size <= maxSmallSize:
		return fivePlaces
	default:
		return fourPlaces
	}
}

// pegCounts counts a set's codes by nibble and colour.
type pegCounts [game.MaxPegs][16]uint32

func (c *pegCounts) add(b *board, set []code) {
	for i := range set {
		pegs := set[i].pegs
		c[0][pegs&15]++ // the first four are unrolled for speed
		c[1][pegs>>4&15]++
		c[2][pegs>>8&15]++
		c[3][pegs>>12&15]++
		for nibble := 4; nibble < b.Pegs; nibble++ {
			c[nibble&7][set[i].color(nibble)]++
		}
	}
}

// canonicalForm gives the key of a set's canonical form, and the relabelling that leads there. Sets that are images
// of each other nearly always have the same form, so one search serves them all. Sets that are not never do.
func (b *board) canonicalForm(set []code) (least key, to relabelling) {
	least.slot = math.MaxUint64
	b.sortedRelabellings(set, func(r relabelling) {
		if k := r.key(b, set); k.slot <= least.slot {
			least, to = k, r
		}
	})
	return least, to
}

// appendPlaceSymmetries appends relabellings that move places and leave a set as it is. It may miss some.
func (b *board) appendPlaceSymmetries(found []relabelling, set []code) []relabelling {
	var (
		first key
		back  relabelling
	)
	b.sortedRelabellings(set, func(r relabelling) {
		k := r.key(b, set)
		switch first {
		case key{}:
			first, back = k, r.inverse(b)
		case k:
			found = append(found, r.then(&back))
		}
	})
	return found
}

// sortedRelabellings visits the relabellings that sort a set's places by a hash of their counts,
// and then its colours by their counts in those places. There are several where places tie.
//
// The hashes must not depend on how places and colours are numbered, so they are sums. Their constants are
// arbitrary: they only keep the terms from being linear in the counts, whose own sum is the same for every place.
func (b *board) sortedRelabellings(set []code, visit func(relabelling)) {
	var counts pegCounts
	counts.add(b, set)
	var colorHashes [game.MaxColors]uint64
	for nibble := range b.Pegs {
		for color, count := range counts[nibble][:b.Colors] {
			colorHashes[color] += uint64(count) * uint64(count+64)
		}
	}
	var places [game.MaxPegs]uint64 // a hash, then in the low four bits the nibble that has it
	for nibble := range b.Pegs {
		var hash uint64
		for color, count := range counts[nibble][:b.Colors] {
			x := colorHashes[color]*0x9e3779b1 + uint64(count)*0x85ebca6b9
			hash += x * (x >> 7) * uint64(count)
		}
		places[nibble] = hash<<4 | uint64(nibble)
	}
	sortShort(places[:b.Pegs])

	for tried := 1; ; tried++ {
		var (
			r      relabelling
			colors [game.MaxColors]uint64 // likewise a hash, then the colour
		)
		for to, from := range places[:b.Pegs] {
			r.nibble[from&7] = uint8(to)
			for color, count := range counts[from&7][:b.Colors] {
				colors[color] = colors[color]*countsHashBase + uint64(count)
			}
		}
		for color := range b.Colors {
			colors[color] = ^colors[color]<<4 | uint64(color)
		}
		sortShort(colors[:b.Colors])
		for to, from := range colors[:b.Colors] {
			r.color[from&15] = uint8(to)
		}
		visit(r)
		if tried == maxPlaceOrders(len(set)) {
			return
		}
		more := nextPlaceOrder(places[:b.Pegs])
		if !more {
			return
		}
	}
}

// sortShort is an insertion sort without branches, which beats slices.Sort on a dozen numbers.
func sortShort(numbers []uint64) {
	for i := 1; i < len(numbers); i++ {
		for j := i; j > 0; j-- {
			numbers[j-1], numbers[j] = min(numbers[j-1], numbers[j]), max(numbers[j-1], numbers[j])
		}
	}
}

// nextPlaceOrder steps to the next order of the places that keeps their hashes sorted, and reports whether there is one.
func nextPlaceOrder(places []uint64) bool {
	for end := len(places); end > 0; {
		start := end - 1
		for start > 0 && places[start-1]>>4 == places[start]>>4 {
			start--
		}
		tied := places[start:end]
		for i := len(tied) - 2; i >= 0; i-- { // the next permutation in lexicographic order
			if tied[i] < tied[i+1] {
				j := len(tied) - 1
				for tied[j] < tied[i] {
					j--
				}
				tied[i], tied[j] = tied[j], tied[i]
				sortShort(tied[i+1:])
				return true
			}
		}
		sortShort(tied)
		end = start
	}
	return false
}
