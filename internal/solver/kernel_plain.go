package solver

import (
	"encoding/binary"
	"math"
)

// addRows adds up some rows of a table. No sum outgrows a byte, so one addition serves eight guesses.
func addRows(sum *[lanes]uint8, table []byte, rows []uint16) {
	var a, b, c, d, e, f, g, h uint64
	words := binary.LittleEndian
	for _, at := range rows {
		row := (*[lanes]byte)(table[at:])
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

// meritsByWords is [meritsAVX2] for one block, on any processor.
func (k *kernel) meritsByWords(block int, out *[lanes]uint8) (top uint8) {
	var marks [lanes]uint8
	table, seen := k.panel.table[block*k.stride():], k.seen
	for i := range k.rows {
		addRows(&marks, table, k.rows[i][:k.Pegs])
		for lane := 0; lane <= lanes-4; lane += 4 {
			seen[int(marks[lane])*lanes+lane] = 1
			seen[int(marks[lane+1])*lanes+lane+1] = 1
			seen[int(marks[lane+2])*lanes+lane+2] = 1
			seen[int(marks[lane+3])*lanes+lane+3] = 1
		}
	}
	addRows(out, seen[:], k.markRows)
	for lane, won := range seen[k.markRows[k.win()]:][:lanes] {
		out[lane] = 2*out[lane] + won
		top = max(top, out[lane])
	}
	clear(seen[:k.markRows[k.win()]+lanes])
	return top
}

// tallyByWords is [tallyAVX2] on any processor.
func (k *kernel) tallyByWords(block int) {
	var marks [lanes]uint8
	table, counts := k.panel.table[block*k.stride():], k.counts
	for i := range k.rows {
		addRows(&marks, table, k.rows[i][:k.Pegs])
		for lane := 0; lane <= lanes-4; lane += 4 {
			counts[marks[lane]][lane]++
			counts[marks[lane+1]][lane+1]++
			counts[marks[lane+2]][lane+2]++
			counts[marks[lane+3]][lane+3]++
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
