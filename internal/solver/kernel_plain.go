package solver

import (
	"encoding/binary"
	"math"
)

// words hold a byte for each guess of a block. No sum in them outgrows a byte, so one addition serves eight guesses.
type words [lanes / 8]uint64

func (w *words) add(row *[lanes]byte) {
	w[0] += binary.LittleEndian.Uint64(row[0:])
	w[1] += binary.LittleEndian.Uint64(row[8:])
	w[2] += binary.LittleEndian.Uint64(row[16:])
	w[3] += binary.LittleEndian.Uint64(row[24:])
	w[4] += binary.LittleEndian.Uint64(row[32:])
	w[5] += binary.LittleEndian.Uint64(row[40:])
	w[6] += binary.LittleEndian.Uint64(row[48:])
	w[7] += binary.LittleEndian.Uint64(row[56:])
}

// mark scores one candidate against a block.
func (k *kernel) mark(block, candidate int) (marks words) {
	table := k.panel.table[block*k.stride():]
	for _, row := range k.rows[candidate][:k.Pegs] {
		marks.add((*[lanes]byte)(table[row:]))
	}
	return marks
}

// meritsByWords is [meritsAVX2] for one block, on any processor.
func (k *kernel) meritsByWords(block int, out *[lanes]uint8) (top uint8) {
	seen := k.seen
	for candidate := range k.rows {
		for i, m := range k.mark(block, candidate) {
			lane := i * 8 & (lanes - 8)
			seen[uint8(m)][lane], seen[uint8(m>>8)][lane+1], seen[uint8(m>>16)][lane+2], seen[uint8(m>>24)][lane+3] = 2, 2, 2, 2
			seen[uint8(m>>32)][lane+4], seen[uint8(m>>40)][lane+5], seen[uint8(m>>48)][lane+6], seen[m>>56][lane+7] = 2, 2, 2, 2
		}
	}
	var merits words
	merits.add(&seen[k.marks[k.win()]])
	for i := range merits {
		merits[i] /= 2
	}
	for _, mark := range k.marks {
		merits.add(&seen[mark])
		seen[mark] = [lanes]byte{}
	}
	for i, word := range merits {
		binary.LittleEndian.PutUint64(out[i*8:], word)
	}
	for _, merit := range out {
		top = max(top, merit)
	}
	return top
}

// tallyByWords is [tallyAVX2] on any processor.
func (k *kernel) tallyByWords(block int) {
	counts := k.counts
	for candidate := range k.rows {
		for i, m := range k.mark(block, candidate) {
			lane := i * 8 & (lanes - 8)
			counts[uint8(m)][lane]++
			counts[uint8(m>>8)][lane+1]++
			counts[uint8(m>>16)][lane+2]++
			counts[uint8(m>>24)][lane+3]++
			counts[uint8(m>>32)][lane+4]++
			counts[uint8(m>>40)][lane+5]++
			counts[uint8(m>>48)][lane+6]++
			counts[m>>56][lane+7]++
		}
	}
	for answer, mark := range k.marks {
		k.sizes[answer], counts[mark] = counts[mark], [lanes]uint16{}
	}
}

// meritsByPairs rates guesses that have no table.
func (k *kernel) meritsByPairs(guesses []code, out []uint8) (top uint8) {
	seenBy := k.seenBy
	clear(seenBy)
	for i, guess := range guesses {
		merit := 0
		for _, secret := range k.set {
			answer := k.answer(secret, guess)
			if seenBy[answer] <= i {
				merit += 2
			}
			seenBy[answer] = i + 1
		}
		if seenBy[k.win()] > i {
			merit++
		}
		out[i] = uint8(min(merit, math.MaxUint8))
		top = max(top, out[i])
	}
	return top
}

// tallyByPairs tallies guesses that have no table.
func (k *kernel) tallyByPairs(guesses []code) {
	clear(k.sizes)
	for _, secret := range k.set {
		for lane, guess := range guesses {
			k.sizes[k.answer(secret, guess)][lane]++
		}
	}
}
