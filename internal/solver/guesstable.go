// This file lays out guesses so that the kernel can score 64 at once, and keeps the tables that a search has built.

package solver

import (
	"sync"

	"codebreaker.example/codebreaker.git/internal/game"
)

// lanes is the number of guesses in a block: a byte each in one cache line, or in two AVX2 registers.
const lanes = 64

// A guessTable is a list of guesses, laid out so that a candidate can be scored against a block at a time.
//
// An answer byte is a sum over the candidate's pegs: a weight if the guess has the same colour in that place,
// and 1 if this is the candidate's nth peg of the colour and the guess has at least n. So each block
// has a row of such terms for every place, colour and n, and scoring is adding up one row for each peg.
type guessTable struct {
	guesses []code
	terms   []byte   // nil where the guesses are scored one by one
	planes  []uint64 // beside the terms, where the board is rated by bits
}

// rowOffsets locate a candidate's rows within a block. Those past its pegs point to a row of zeros.
type rowOffsets = [game.MaxPegs]uint16

func (t *guessTable) blocks() int { return (len(t.guesses) + lanes - 1) / lanes }

// block is the guesses of one block.
func (t *guessTable) block(i int) []code {
	return t.guesses[i*lanes : min((i+1)*lanes, len(t.guesses))]
}

// bytes is about the memory that the table takes. It leaves out the planes, since it must be the same on every machine.
func (t *guessTable) bytes(b *board) int { return t.blocks() * (b.blockBytes() + lanes*codeBytes) }

// rowOffset locates the row for a peg that follows some earlier ones of its colour. Row 0 is the row of zeros.
func (b *board) rowOffset(nibble, color, earlier int) int {
	if b.Repeats {
		nibble = nibble*(nibble+1)/2 + earlier // nibble i has rows for 0 to i earlier pegs
	}
	return (1 + nibble*b.Colors + color) * lanes
}

// blockBytes is the size of one block's terms.
func (b *board) blockBytes() int { return b.rowOffset(b.Pegs, 0, 0) }

func (b *board) rowsOf(c code) (rows rowOffsets) {
	var seen uint64 // a count in each colour's nibble
	for nibble := range b.Pegs {
		color := c.color(nibble)
		rows[nibble&7] = uint16(b.rowOffset(nibble, color, int(seen>>(4*color&63)&15)))
		seen += 1 << (4 * color & 63)
	}
	return rows
}

// fillTerms computes the terms for the table's guesses, if the board's answers fit a byte.
// The last block is padded with its first guess.
func (t *guessTable) fillTerms(b *board) {
	if b.answerBytes == nil {
		t.terms = nil
		return
	}
	if b.useBits() {
		t.fillPlanes(b)
	}
	t.terms = resize(t.terms, t.blocks()*b.blockBytes())
	var hasMore [game.MaxPegs][game.MaxColors][lanes]byte // [n][colour][lane] is 1 if the guess has over n pegs of the colour
	for i := range t.blocks() {
		terms, guesses := t.terms[i*b.blockBytes():], t.block(i)
		var block [lanes]code
		for lane := copy(block[:], guesses); lane < lanes; lane++ {
			block[lane] = guesses[0]
		}
		clear(hasMore[:b.countBits])
		for lane, guess := range block {
			var seen [16]uint8
			for nibble := range b.Pegs {
				color := guess.color(nibble)
				hasMore[seen[color]][color][lane] = 1
				seen[color]++
			}
		}
		clear(terms[:lanes])
		for nibble := range b.Pegs {
			weight := byte(b.exactWeight[nibble])
			for earlier := range min(nibble+1, b.countBits) {
				rows := terms[b.rowOffset(nibble, 0, earlier):]
				for color := range b.Colors {
					*(*[lanes]byte)(rows[color*lanes:]) = hasMore[earlier][color]
				}
				for lane := range block {
					rows[block[lane].color(nibble)*lanes+lane] += weight
				}
			}
		}
	}
}

// newGuessTable builds the table of one guess from each class.
func (b *board) newGuessTable(sym colorSymmetry) *guessTable {
	t := &guessTable{guesses: b.enumerate(sym)}
	t.fillTerms(b)
	return t
}

// A tableCache holds the guess tables of one search, by colour symmetry. It is safe for concurrent use.
type tableCache struct {
	board *board
	build func(colorSymmetry) *guessTable

	mu        sync.Mutex
	bytesLeft int // once they are used up, a set gets the table of a weaker symmetry, which is longer than it needs
	tables    map[colorSymmetry]func() *guessTable
}

func newTableCache(b *board, maxBytes int, build func(colorSymmetry) *guessTable) *tableCache {
	return &tableCache{board: b, build: build, bytesLeft: maxBytes, tables: map[colorSymmetry]func() *guessTable{}}
}

// get returns a table with a guess from every class, and whether this search had not used it before.
func (c *tableCache) get(sym colorSymmetry) (t *guessTable, isNew bool) {
	c.mu.Lock()
	for c.tables[sym] == nil && c.bytesLeft <= 0 && sym != (colorSymmetry{}) {
		sym = sym.weaken()
	}
	load, ok := c.tables[sym]
	if !ok {
		load = sync.OnceValue(func() *guessTable { // which runs outside the lock
			t := c.build(sym)
			c.mu.Lock()
			defer c.mu.Unlock()
			c.bytesLeft -= t.bytes(c.board)
			return t
		})
		c.tables[sym] = load
	}
	c.mu.Unlock()
	return load(), !ok
}
