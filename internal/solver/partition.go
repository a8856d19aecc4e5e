// This file divides a set into parts, by each code's answer to a guess.

package solver

import "slices"

// partSizes counts a set's codes by their answer to a guess.
func (b *board) partSizes(set []code, guess code) []int {
	sizes := make([]int, len(b.feedback))
	for _, secret := range set {
		sizes[b.answer(secret, guess)]++
	}
	return sizes
}

// A partition is a set sorted into parts. Its memory is reused from one set to the next.
type partition struct {
	sizes   []int    // by answer
	ends    []int    // by answer: where its part ends in codes
	answers []uint16 // by index in the set
	codes   []code
}

// countParts finds the sizes of the parts, which is often all that is needed.
func (p *partition) countParts(b *board, set []code, guess code) {
	p.sizes, p.answers = resize(p.sizes, len(b.feedback)), resize(p.answers, len(set))
	sizes, answers := p.sizes, p.answers[:len(set)]
	clear(sizes)
	for i, secret := range set {
		answer := b.answer(secret, guess)
		answers[i] = uint16(answer)
		sizes[answer]++
	}
}

// fillParts sorts the set that was counted into its parts, each in the set's order.
func (p *partition) fillParts(set []code) {
	p.ends, p.codes = resize(p.ends, len(p.sizes)), resize(p.codes, len(set))
	ends, codes, start := p.ends, p.codes, 0
	for answer, size := range p.sizes {
		ends[answer] = start
		start += size
	}
	for i, answer := range p.answers {
		codes[ends[answer]] = set[i]
		ends[answer]++
	}
}

// part is the codes that give an answer, once the parts are filled.
func (p *partition) part(answer int) []code {
	return p.codes[p.ends[answer]-p.sizes[answer] : p.ends[answer]]
}

// parts divides a set by a guess, in new memory. The result is indexed by answer, and leaves out the win.
func (b *board) parts(set []code, guess code) [][]code {
	var p partition
	p.countParts(b, set, guess)
	p.fillParts(set)
	parts := make([][]code, b.win())
	for answer := range parts {
		parts[answer] = p.part(answer)
	}
	return parts
}

// resize returns a slice of the given length, in the old memory if that is enough. Its contents are unspecified.
func resize[T any](old []T, length int) []T {
	return slices.Grow(old[:0], length)[:length]
}
