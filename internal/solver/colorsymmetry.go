// This file finds the colours that a set does not tell apart, and lists one guess from each class of equivalent ones.

package solver

import (
	"math/bits"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A colorSymmetry says which colours can be exchanged without changing a set. Guesses that differ only by such
// exchanges form a class and are equally good, so only the lowest is tried. The zero value is no symmetry.
type colorSymmetry struct {
	swappable uint16 // a bit for each colour that can be swapped with the one below it
	redundant uint16 // a bit for each absent colour but the first: a guess can use the first in its place
}

// weaken drops part of the symmetry. The result is true of more sets, and has more classes.
func (sym colorSymmetry) weaken() colorSymmetry {
	if sym.swappable != 0 {
		return colorSymmetry{sym.swappable & (sym.swappable - 1), sym.redundant}
	}
	return colorSymmetry{}
}

// nextColors is the colours that may come next in the lowest code of a class, given
// those used so far. Such a code brings in swappable colours in ascending order.
func (sym colorSymmetry) nextColors(b *board, used uint16) uint16 {
	next := (^sym.swappable | used<<1) &^ sym.redundant & (1<<b.Colors - 1)
	if !b.Repeats {
		next &^= used
	}
	return next
}

// countClasses is the length of what [board.enumerate] would list.
func (sym colorSymmetry) countClasses(b *board) (count int) {
	var prefixes [1 << game.MaxColors]int32 // the ways to begin a code, by the colours used
	prefixes[0] = 1
	for range b.Pegs {
		count = 0
		for used := 1<<b.Colors - 1; used >= 0; used-- {
			ways := prefixes[used]
			prefixes[used] = 0
			for next := sym.nextColors(b, uint16(used)); ways > 0 && next != 0; next &= next - 1 {
				prefixes[used|int(next&-next)] += ways
				count += int(ways)
			}
		}
	}
	return count
}

// enumerate lists the lowest code of each class, in the alphabet's order.
func (b *board) enumerate(sym colorSymmetry) []code {
	codes := make([]code, 0, sym.countClasses(b))
	var extend func(prefix code, pegsLeft int, used uint16)
	extend = func(prefix code, pegsLeft int, used uint16) {
		for next := sym.nextColors(b, used); next != 0; next &= next - 1 {
			color := bits.TrailingZeros16(next)
			longer := b.appendPeg(prefix, color)
			if pegsLeft == 1 {
				codes = append(codes, longer)
			} else {
				extend(longer, pegsLeft-1, used|1<<color)
			}
		}
	}
	extend(code{}, b.Pegs, 0)
	return codes
}

// lowest is the pegs of the lowest code that differs from the given one only in swappable colours.
func (sym colorSymmetry) lowest(b *board, pegs uint32) (lowest uint32) {
	if sym.swappable == 0 {
		return pegs
	}
	var (
		renamed [16]uint8 // one more than what each colour has become
		used    uint16
	)
	for nibble := b.Pegs - 1; nibble >= 0; nibble-- {
		color := code{pegs: pegs}.color(nibble)
		if renamed[color] == 0 {
			first := bits.Len16(^sym.swappable&(2<<color-1)) - 1
			free := first + bits.TrailingZeros16(^used>>first)
			renamed[color], used = uint8(free+1), used|1<<free
		}
		lowest = lowest<<4 | uint32(renamed[color]-1)
	}
	return lowest
}

// lowestInClass returns a function that gives the lowest guess of the same class as another, for one set.
func (b *board) lowestInClass(set []code) func(guess code) code {
	r, sym := b.groupColors(set)
	back := r.inverse(b)
	for from, to := range r.color[:b.Colors] {
		if sym.redundant>>to&1 == 1 {
			r.color[from] = uint8(bits.TrailingZeros16(sym.redundant) - 1)
		}
	}
	return func(guess code) code { return back.apply(b, code{pegs: sym.lowest(b, r.pegs(b, guess))}) }
}

// groupColors finds a set's colour symmetry, with a relabelling that makes each group of swappable colours adjacent.
// The smallest groups come first and the absent colours last, so that a few guess tables serve every set.
// Within a group the order is kept.
func (b *board) groupColors(set []code) (r relabelling, sym colorSymmetry) {
	var counts pegCounts
	counts.add(b, set)
	r = identity()
	var (
		hashes    [game.MaxColors]uint64 // of each colour's counts; 0 if it is absent
		first     [game.MaxColors]int    // the lowest colour of its group
		groupSize [game.MaxColors]uint64 // by the group's first colour
		setKey    key
	)
	for nibble := range b.Pegs {
		for color, count := range counts[nibble][:b.Colors] {
			hashes[color] = hashes[color]*countsHashBase + uint64(count)
		}
	}
	canSwap := func(one, other int) bool {
		if setKey == (key{}) {
			setKey = r.key(b, set)
		}
		swap := r
		swap.color[one], swap.color[other] = uint8(other), uint8(one)
		return swap.key(b, set) == setKey
	}
	for color := range b.Colors {
		first[color] = color
		for other := range color {
			if first[other] == other && hashes[other] == hashes[color] && (hashes[color] == 0 || canSwap(other, color)) {
				first[color] = other
				break
			}
		}
		groupSize[first[color]]++
	}

	var order [game.MaxColors]uint64 // the group's size, then a nibble each for its first colour and the colour itself
	for color, group := range first[:b.Colors] {
		if hashes[color] == 0 {
			groupSize[group] = game.MaxColors + 1
		}
		order[color] = groupSize[group]<<8 | uint64(group<<4|color)
	}
	sortShort(order[:b.Colors])
	for to, entry := range order[:b.Colors] {
		color := int(entry & 15)
		r.color[color] = uint8(to)
		switch {
		case first[color] == color:
		case hashes[color] == 0 && b.Repeats:
			sym.redundant |= 1 << to
		default:
			sym.swappable |= 1 << to
		}
	}
	return r, sym
}
