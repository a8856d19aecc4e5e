// This file is the kernel in plain Go, for processors without AVX2 and for guesses without terms. See also kernel_bits.go.

package solver

import "encoding/binary"

// addRows adds up some rows of a block. No sum overflows a byte, so one addition serves eight guesses.
func addRows(sum *[lanes]uint8, terms []byte, rows []uint16) {
	var a, b, c, d, e, f, g, h uint64
	words := binary.LittleEndian
	for _, at := range rows {
		row := (*[lanes]byte)(terms[at:])
		a, b, c, d = a+words.Uint64(row[0:]), b+words.Uint64(row[8:]), c+words.Uint64(row[16:]), d+words.Uint64(row[24:])
		e, f, g, h = e+words.Uint64(row[32:]), f+words.Uint64(row[40:]), g+words.Uint64(row[48:]), h+words.Uint64(row[56:])
	}
	words.PutUint64(sum[0:], a)
	words.PutUint64(sum[8:], b)
	words.PutUint64(sum[16:], c)
	words.PutUint64(sum[24:], d)
	words.PutUint64(sum[32:], e)
	words.PutUint64(sum[40:], f)
	words.PutUint64(sum[48:], g)
	words.PutUint64(sum[56:], h)
}

// rateByWords is [rateAVX2] for one block, on any processor.
func (k *kernel) rateByWords(block int, out *[lanes]uint8) (top uint8) {
	var sums [lanes]uint8
	terms, seen := k.table.terms[block*k.blockBytes():], k.seen
	for i := range k.rows {
		addRows(&sums, terms, k.rows[i][:k.Pegs])
		for lane := 0; lane <= lanes-4; lane += 4 { // unrolled for speed
			seen[int(sums[lane])*lanes+lane] = 1
			seen[int(sums[lane+1])*lanes+lane+1] = 1
			seen[int(sums[lane+2])*lanes+lane+2] = 1
			seen[int(sums[lane+3])*lanes+lane+3] = 1
		}
	}
	addRows(out, seen[:], k.seenRows)
	for lane, won := range seen[k.seenRows[k.win()]:][:lanes] {
		out[lane] = 2*out[lane] + won
		top = max(top, out[lane])
	}
	clear(seen[:k.seenRows[k.win()]+lanes])
	return top
}

// countByWords is [partSizesAVX2] on any processor.
func (k *kernel) countByWords(block int) {
	var sums [lanes]uint8
	terms, counts := k.table.terms[block*k.blockBytes():], k.counts
	for i := range k.rows {
		addRows(&sums, terms, k.rows[i][:k.Pegs])
		for lane := 0; lane <= lanes-4; lane += 4 { // unrolled for speed
			counts[sums[lane]][lane]++
			counts[sums[lane+1]][lane+1]++
			counts[sums[lane+2]][lane+2]++
			counts[sums[lane+3]][lane+3]++
		}
	}
	for answer, answerByte := range k.answerBytes {
		k.sizes[answer], counts[answerByte] = counts[answerByte], [lanes]uint16{}
	}
}

// rateByPairs rates guesses that have no terms.
func (k *kernel) rateByPairs(guesses []code, out []uint8) (top uint8) {
	seenBy := k.seenBy
	clear(seenBy)
	for i, guess := range guesses {
		rating := 0
		for _, secret := range k.set {
			answer := k.answer(secret, guess)
			if seenBy[answer] <= i {
				rating += 2
			}
			seenBy[answer] = i + 1
		}
		if seenBy[k.win()] > i {
			rating++
		}
		out[i] = uint8(min(rating, maxRating))
		top = max(top, out[i])
	}
	return top
}

// countByPairs counts the parts of guesses that have no terms.
func (k *kernel) countByPairs(guesses []code) {
	clear(k.sizes)
	for _, secret := range k.set {
		for lane, guess := range guesses {
			k.sizes[k.answer(secret, guess)][lane]++
		}
	}
}
