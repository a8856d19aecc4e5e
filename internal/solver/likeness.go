package solver

import (
	"math/bits"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A likeness tells which colours a set does not tell apart, so that only one of each class of guesses need be tried.
type likeness struct {
	twins uint16 // a bit for each colour that can be swapped with the one below it
	spare uint16 // a bit for each colour that no guess needs, since another is just as absent
}

// finer is a likeness that holds wherever this one does, and for more sets.
func (l likeness) finer() likeness {
	if l.twins != 0 {
		return likeness{l.twins & (l.twins - 1), l.spare}
	}
	return likeness{}
}

// open is the colours that the lowest code of a class may have next, once it has used some: it brings in twins in order.
func (l likeness) open(b *board, used uint16) uint16 {
	open := (^l.twins | used<<1) &^ l.spare & (1<<b.Colors - 1)
	if !b.Repeats {
		open &^= used
	}
	return open
}

// classes counts the classes of codes.
func (l likeness) classes(b *board) (count int) {
	var ways [1 << game.MaxColors]int32 // to begin a code, by the colours used
	ways[0] = 1
	for range b.Pegs {
		count = 0
		for used := 1<<b.Colors - 1; used >= 0; used-- {
			so := ways[used]
			ways[used] = 0
			for open := l.open(b, uint16(used)); so > 0 && open != 0; open &= open - 1 {
				ways[used|int(open&-open)] += so
				count += int(so)
			}
		}
	}
	return count
}

// enumerate lists the lowest code of each class, in the alphabet's order.
func (b *board) enumerate(alike likeness) []code {
	codes := make([]code, 0, alike.classes(b))
	var extend func(c code, pegs int, used uint16)
	extend = func(c code, pegs int, used uint16) {
		for open := alike.open(b, used); open != 0; open &= open - 1 {
			color := bits.TrailingZeros16(open)
			if next := b.push(c, color); pegs == 1 {
				codes = append(codes, next)
			} else {
				extend(next, pegs-1, used|1<<color)
			}
		}
	}
	extend(code{}, b.Pegs, 0)
	return codes
}

// lowest is the pegs of the lowest code that differs from the given one only by swapping twins.
func (l likeness) lowest(b *board, pegs uint32) (lowest uint32) {
	if l.twins == 0 {
		return pegs
	}
	var (
		renamed [16]uint8 // one more than what each colour has become
		used    uint16
	)
	for nibble := b.Pegs - 1; nibble >= 0; nibble-- {
		color := code{pegs: pegs}.color(nibble)
		if renamed[color] == 0 {
			first := bits.Len16(^l.twins&(2<<color-1)) - 1
			free := first + bits.TrailingZeros16(^used>>first)
			renamed[color], used = uint8(free+1), used|1<<free
		}
		lowest = lowest<<4 | uint32(renamed[color]-1)
	}
	return lowest
}

// gather finds the colours that can be swapped without changing a set, and relabels them to be neighbours: the smallest
// classes first and the absent colours last, so that few panels serve every set. Within a class the order is kept.
func (b *board) gather(set []code) (r relabelling, alike likeness) {
	var counts census
	counts.take(b, set)
	r = identity()
	var (
		columns [game.MaxColors]uint64 // a hash of each colour's counts; 0 if it is absent
		leader  [game.MaxColors]int    // the lowest colour of its class
		size    [game.MaxColors]uint64 // by leader
		own     key
	)
	for nibble := range b.Pegs {
		for color, count := range counts[nibble][:b.Colors] {
			columns[color] = columns[color]*1021 + uint64(count)
		}
	}
	swappable := func(one, other int) bool {
		if own == (key{}) {
			own = r.key(b, set)
		}
		swap := r
		swap.color[one], swap.color[other] = uint8(other), uint8(one)
		return swap.key(b, set) == own
	}
	for color := range b.Colors {
		leader[color] = color
		for other := range color {
			if leader[other] == other && columns[other] == columns[color] && (columns[color] == 0 || swappable(other, color)) {
				leader[color] = other
				break
			}
		}
		size[leader[color]]++
	}

	var order [game.MaxColors]uint64
	for color, first := range leader[:b.Colors] {
		if columns[color] == 0 {
			size[first] = game.MaxColors + 1
		}
		order[color] = size[first]<<8 | uint64(first<<4|color)
	}
	sortFew(order[:b.Colors])
	for to, entry := range order[:b.Colors] {
		color := int(entry & 15)
		r.color[color] = uint8(to)
		switch {
		case leader[color] == color:
		case columns[color] == 0 && b.Repeats:
			alike.spare |= 1 << to
		default:
			alike.twins |= 1 << to
		}
	}
	return r, alike
}
