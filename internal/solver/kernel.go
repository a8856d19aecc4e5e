package solver

import (
	"math"
	"slices"
)

//go:generate go run -C asm . -out ../kernel_amd64.s -pkg solver

const (
	tallyGroup = 7              // marks that tallyAVX2 counts at once
	mostLoaded = math.MaxUint16 // candidates that a kernel takes: the size of a part must fit its counter
)

// A kernel scores a set of candidates against the guesses of a panel. It has three ways, with the same results:
// from the panel's table with AVX2, from the table in plain Go, and pair by pair where there is no table.
type kernel struct {
	*board
	set   []code
	panel *panel
	rows  []rows

	// For AVX2:
	used    []uint16 // the rows to fetch ahead, where the table is too large for the cache
	scratch []byte
	wanted  []uint8 // the board's marks, in whole groups

	// For plain Go:
	seen     *[1 << 8 * lanes]uint8 // a row for each mark; zero between calls
	markRows []uint16               // by answer: the offset of its row in seen
	counts   *[1 << 8][lanes]uint16 // by mark; zero between calls
	seenBy   []int                  // by answer: the last guess that got it

	// For each guess of the block last tallied:
	sizes           [][lanes]uint16 // by answer
	largest, excess [lanes]uint16   // once folded
}

func newKernel(b *board) *kernel {
	padded := (len(b.feedback) + tallyGroup - 1) / tallyGroup * tallyGroup
	k := &kernel{board: b, wanted: make([]uint8, padded), sizes: make([][lanes]uint16, padded), seenBy: make([]int, padded)}
	copy(k.wanted, b.marks)
	if !b.vector {
		k.seen, k.counts = new([1 << 8 * lanes]uint8), new([1 << 8][lanes]uint16)
		for _, mark := range b.marks {
			k.markRows = append(k.markRows, uint16(mark)*lanes)
		}
	}
	return k
}

// load sets the guesses and the candidates: at least one, and at most [mostLoaded].
func (k *kernel) load(p *panel, set []code) {
	const cached = 256 << 10 // bytes
	if k.panel, k.set = p, set; p.table == nil {
		return
	}
	k.rows, k.scratch, k.used = resize(k.rows, len(set)), resize(k.scratch, len(set)*lanes), k.used[:0]
	for i, c := range set {
		k.rows[i] = k.rowsOf(c)
	}
	if k.vector && len(p.table) > cached {
		var listed [math.MaxUint16/lanes + 1]bool
		for i := range k.rows {
			for _, row := range k.rows[i][:k.Pegs] {
				if !listed[row/lanes] {
					listed[row/lanes], k.used = true, append(k.used, row)
				}
			}
		}
	}
}

// merits rates the guesses of some blocks, each in its place in out, and gives the best rating. A guess's merit
// is twice the number of its parts, plus 1 if it is a candidate; 255 stands for that or more.
func (k *kernel) merits(from, to int, out []uint8) (top uint8) {
	switch p := k.panel; {
	case p.table == nil:
		return k.meritsByPairs(p.guesses[from*lanes:min(to*lanes, len(p.guesses))], out[from*lanes:])
	case !k.vector:
		for block := from; block < to; block++ {
			top = max(top, k.meritsByWords(block, (*[lanes]uint8)(out[block*lanes:])))
		}
		return top
	default:
		win, groups := k.marks[k.win()], slices.Max(k.marks[:k.win()])/16+1
		bonus := uint8(1)
		if win/16 >= groups {
			bonus += 2 // the win is not counted as a part
		}
		return meritsAVX2(&p.table[from*k.stride()], k.stride(), to-from, k.used,
			&k.rows[0], len(k.rows), k.Pegs, int(groups), win, bonus, &k.scratch[0], &out[from*lanes : to*lanes][0])
	}
}

// tally finds the sizes of the parts for each guess of one block.
func (k *kernel) tally(block int) {
	switch {
	case k.panel.table == nil:
		k.tallyByPairs(k.panel.block(block))
	case !k.vector:
		k.tallyByWords(block)
	default:
		k.tallyMarks(block, k.wanted)
	}
}

func (k *kernel) tallyMarks(block int, marks []uint8) {
	clear(k.sizes[:len(marks)])
	table, used := &k.panel.table[block*k.stride()], k.used
	for rows := range slices.Chunk(k.rows, math.MaxUint8) {
		tallyAVX2(table, k.stride(), used, &rows[0], len(rows), k.Pegs, &marks[0], len(marks)/tallyGroup, &k.scratch[0], &k.sizes[0])
		used = nil
	}
}

// fold finds, for each guess last tallied, its largest part and the sum of what its parts hold over a limit.
func (k *kernel) fold(limit int) {
	if k.vector {
		foldAVX2(&k.sizes[0], len(k.feedback), limit, &k.largest, &k.excess)
		return
	}
	k.largest, k.excess = [lanes]uint16{}, [lanes]uint16{}
	for answer := range k.feedback {
		for lane, size := range &k.sizes[answer] {
			k.largest[lane] = max(k.largest[lane], size)
			k.excess[lane] += size - min(size, uint16(limit))
		}
	}
}

// overflows reports whether every guess of a block is sure to have a part over a limit.
// It is a quick test for AVX2 and a panel with a table, which looks at only one group of marks.
func (k *kernel) overflows(block int, marks *[tallyGroup]uint8, limit int64) bool {
	k.tallyMarks(block, marks[:])
	return int64(foldAVX2(&k.sizes[0], tallyGroup, 0, &k.largest, &k.excess)) > limit
}

// weigh gives, for each guess last tallied, the sum of its parts' weights, which go by their sizes.
func (k *kernel) weigh(weights []int64) (sums [lanes]int64) {
	for answer := range k.feedback {
		for lane, size := range &k.sizes[answer] {
			sums[lane] += weights[size]
		}
	}
	return sums
}

// meritWork is the work of [kernel.merits] for one candidate and one block.
func (b *board) meritWork() int {
	if b.marks == nil {
		return lanes
	}
	return 1 + int(b.marks[b.win()-1])/24
}

// tallyWork is the work of [kernel.tally] and of reading its result.
func (b *board) tallyWork(candidates int) int {
	if b.marks == nil {
		return lanes*candidates + 16*len(b.feedback)
	}
	return (candidates + 16) * (1 + len(b.feedback)/5)
}
