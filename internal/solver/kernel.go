// This file is the inner loop: it scores many candidates against many guesses, in assembly or in plain Go.

package solver

import (
	"math"
	"slices"
)

//go:generate go run -C asm . -out ../kernel_amd64.s -pkg solver

const (
	answersPerPass = 7              // the answers that partSizesAVX2 counts at once, which takes every register
	maxKernelSet   = math.MaxUint16 // the most candidates that a kernel takes: a part's size must fit its counter
	maxRating      = math.MaxUint8  // stands for that rating or more
)

// A kernel scores a set of candidates against a guess table. It has four ways, with the same results:
// from the table's terms with AVX2, from its terms or its planes in plain Go, and pair by pair where there are no terms.
type kernel struct {
	*board
	set   []code
	table *guessTable
	rows  []rowOffsets // by candidate

	// For AVX2:
	scratch     []byte
	paddedBytes []uint8 // the board's answer bytes, padded to whole passes

	// For plain Go:
	planes   []planeIndexes         // by candidate
	seen     *[1 << 8 * lanes]uint8 // a row for each answer byte; zero between calls
	seenRows []uint16               // by answer: the offset of its row in seen
	counts   *[1 << 8][lanes]uint16 // by answer byte; zero between calls
	seenBy   []int                  // by answer: the last guess that got it

	sizes [][lanes]uint16 // by answer, for each guess of the block last counted
}

func newKernel(b *board) *kernel {
	padded := (len(b.feedback) + answersPerPass - 1) / answersPerPass * answersPerPass
	k := &kernel{board: b, paddedBytes: make([]uint8, padded), sizes: make([][lanes]uint16, padded), seenBy: make([]int, padded)}
	copy(k.paddedBytes, b.answerBytes)
	if !b.useAVX2 {
		k.seen, k.counts = new([1 << 8 * lanes]uint8), new([1 << 8][lanes]uint16)
		for _, answerByte := range b.answerBytes {
			k.seenRows = append(k.seenRows, uint16(answerByte)*lanes)
		}
	}
	return k
}

// load sets the guesses and the candidates, of which there must be from 1 to [maxKernelSet].
func (k *kernel) load(t *guessTable, set []code) {
	k.table, k.set = t, set
	if t.terms == nil {
		return
	}
	k.rows, k.scratch = resize(k.rows, len(set)), resize(k.scratch, len(set)*lanes)
	for i, c := range set {
		k.rows[i] = k.rowsOf(c)
	}
	if k.useBits() {
		k.planes = resize(k.planes, len(set))
		for i, c := range set {
			k.planes[i] = k.planesOf(c)
		}
	}
}

// rate writes the rating of each guess in some blocks at its index in out, and returns the highest.
// A guess's rating is twice the number of its parts, plus 1 if it is a candidate.
func (k *kernel) rate(from, to int, out []uint8) (top uint8) {
	t := k.table
	switch {
	case t.terms == nil:
		return k.rateByPairs(t.guesses[from*lanes:min(to*lanes, len(t.guesses))], out[from*lanes:])
	case !k.useAVX2:
		rateBlock := k.rateByWords
		if k.useBits() {
			rateBlock = k.rateByBits
		}
		for block := from; block < to; block++ {
			top = max(top, rateBlock(block, (*[lanes]uint8)(out[block*lanes:])))
		}
		return top
	default:
		const groupSize = 16 // the answer bytes that one byte shuffle can look up
		win, groups := k.answerBytes[k.win()], slices.Max(k.answerBytes[:k.win()])/groupSize+1
		bonus := uint8(1)
		if win/groupSize >= groups {
			bonus += 2 // the win is in no group, so it is not counted as a part
		}
		return rateAVX2(&t.terms[from*k.blockBytes()], k.blockBytes(), to-from,
			&k.rows[0], len(k.rows), k.Pegs, int(groups), win, bonus, &k.scratch[0], &out[from*lanes : to*lanes][0])
	}
}

// countBlock finds the sizes of the parts for each guess of one block.
func (k *kernel) countBlock(block int) {
	switch {
	case k.table.terms == nil:
		k.countByPairs(k.table.block(block))
	case !k.useAVX2:
		k.countByWords(block)
	default:
		clear(k.sizes)
		for rows := range slices.Chunk(k.rows, math.MaxUint8) { // the assembly counts in bytes
			partSizesAVX2(&k.table.terms[block*k.blockBytes()], &rows[0], len(rows), k.Pegs,
				&k.paddedBytes[0], len(k.paddedBytes)/answersPerPass, &k.scratch[0], &k.sizes[0])
		}
	}
}

// sumWeights gives, for each guess last counted, the sum of its parts' weights, which are indexed by size.
func (k *kernel) sumWeights(weights []int64) (sums [lanes]int64) {
	for answer := range k.feedback {
		for lane, size := range &k.sizes[answer] {
			sums[lane] += weights[size]
		}
	}
	return sums
}

// rateWork is the work of [kernel.rate] for one candidate and one block.
func (b *board) rateWork() int {
	if b.answerBytes == nil {
		return lanes
	}
	const bytesPerUnit = 24 // the range of answer bytes that takes about as long as adding the rows
	return 1 + int(b.answerBytes[b.win()-1])/bytesPerUnit
}

// countWork is the work of [kernel.countBlock] and of reading its result.
func (b *board) countWork(candidates int) int {
	const (
		readWork       = 16 // reading the sizes takes about as long as counting so many candidates
		answersPerUnit = 5  // counting so many answers takes about as long as adding the rows
	)
	if b.answerBytes == nil {
		return lanes*candidates + readWork*len(b.feedback)
	}
	return (candidates + readWork) * (1 + len(b.feedback)/answersPerUnit)
}
