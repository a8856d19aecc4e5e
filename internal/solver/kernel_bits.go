// This file rates guesses with one bit for each, so that a machine word holds a block. Without AVX2, and above all in
// WebAssembly, that is several times quicker than a byte for each. It is written out for up to five pegs, with no places shown.

package solver

import "encoding/binary"

const (
	maxBitPegs = 5
	lowBits    = 0x0101010101010101 // the lowest bit of each byte
)

// planeIndexes locate a code's planes within a block. Those past its pegs point to an empty one. A plane is a word with
// a bit for each guess: bit i of byte j is lane 8i+j, so that one shift and mask gives eight neighbouring lanes a byte each.
type planeIndexes struct{ exact, common [maxBitPegs]uint8 }

// useBits reports whether the board is rated this way.
func (b *board) useBits() bool { return !b.useAVX2 && !b.Positions && b.Pegs <= maxBitPegs }

// blockPlanes is the number of planes in a block.
func (b *board) blockPlanes() int { return 1 + 2*b.Pegs*b.Colors }

// planesOf gives two planes for each peg of a code: that of the guesses with its colour in its place,
// and, for the code's nth peg of a colour, that of the guesses with at least n.
func (b *board) planesOf(c code) (planes planeIndexes) {
	var seen [16]int
	for nibble := range b.Pegs {
		color := c.color(nibble)
		planes.exact[nibble] = uint8(1 + nibble*b.Colors + color)
		planes.common[nibble] = uint8(1 + (b.Pegs+seen[color])*b.Colors + color)
		seen[color]++
	}
	return planes
}

// fillPlanes computes the planes for the table's guesses. The lanes past the last guess stay empty.
func (t *guessTable) fillPlanes(b *board) {
	t.planes = resize(t.planes, t.blocks()*b.blockPlanes()+1<<8) // so that any byte is an index in any block
	clear(t.planes)
	for i, guess := range t.guesses {
		block, lane, planes := t.planes[i/lanes*b.blockPlanes():], i%lanes, b.planesOf(guess)
		bit := uint64(1) << (lane%8*8 + lane/8)
		for nibble := range b.Pegs {
			block[planes.exact[nibble]] |= bit
			block[planes.common[nibble]] |= bit
		}
	}
}

// addBits adds three bits in each lane.
func addBits(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// splitBySum gives the lanes in which a bit and two carries add up to 0, to 1, and so on.
func splitBySum(odd, a, b uint64) (_, _, _, _, _, _ uint64) {
	return ^(a | b | odd), odd &^ (a | b), (a ^ b) &^ odd, (a ^ b) & odd, a & b &^ odd, a & b & odd
}

// rateByBits is [rateAVX2] for one block.
func (k *kernel) rateByBits(block int, out *[lanes]uint8) (top uint8) {
	planes := (*[1 << 8]uint64)(k.table.planes[block*k.blockPlanes():])
	var seen [20]uint64 // by exact pegs, then pegs in common: the guesses that get that answer from some candidate
	for i := range k.planes {
		exact, common := &k.planes[i].exact, &k.planes[i].common
		sum, a := addBits(planes[exact[0]], planes[exact[1]], planes[exact[2]])
		sum, b := addBits(sum, planes[exact[3]], planes[exact[4]])
		e0, e1, e2, e3, e4, e5 := splitBySum(sum, a, b)
		sum, a = addBits(planes[common[0]], planes[common[1]], planes[common[2]])
		sum, b = addBits(sum, planes[common[3]], planes[common[4]])
		c0, c1, c2, c3, c4, c5 := splitBySum(sum, a, b)

		seen[0], seen[1], seen[2] = seen[0]|c0, seen[1]|e0&c1, seen[2]|e0&c2
		seen[3], seen[4], seen[5] = seen[3]|e0&c3, seen[4]|e0&c4, seen[5]|e0&c5
		seen[6], seen[7], seen[8], seen[9], seen[10] = seen[6]|e1&c1, seen[7]|e1&c2, seen[8]|e1&c3, seen[9]|e1&c4, seen[10]|e1&c5
		seen[11], seen[12], seen[13], seen[14] = seen[11]|e2&c2, seen[12]|e2&c3, seen[13]|e2&c4, seen[14]|e2&c5
		seen[15], seen[16], seen[17] = seen[15]|e3&c3, seen[16]|e3&c4, seen[17]|e3&c5
		seen[18], seen[19] = seen[18]|e4, seen[19]|e5
	}
	won := seen[[...]int{2: 11, 3: 15, 4: 18, 5: 19}[k.Pegs]]

	var ones, twos, fours, eights, sixteens uint64 // the number of parts, in binary
	for i := 0; i < len(seen); i += 2 {
		var carry uint64
		ones, carry = addBits(ones, seen[i], seen[i+1])
		twos, fours, eights, sixteens = twos^carry, fours^twos&carry, eights^fours&twos&carry, sixteens|eights&fours&twos&carry
	}
	for i := range uint(8) {
		binary.LittleEndian.PutUint64(out[8*i:], won>>i&lowBits|ones>>i&lowBits<<1|twos>>i&lowBits<<2|
			fours>>i&lowBits<<3|eights>>i&lowBits<<4|sixteens>>i&lowBits<<5)
	}
	highest := ^uint64(0) // the guesses whose rating agrees with top so far
	for _, digit := range [...]uint64{sixteens, eights, fours, twos, ones, won} {
		top *= 2
		if highest&digit != 0 {
			top, highest = top+1, highest&digit
		}
	}
	return top
}
