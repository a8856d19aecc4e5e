package solver

import (
	"sync"

	"codebreaker.example/codebreaker.git/internal/game"
)

// lanes is the number of guesses in a block, which are scored at once.
const lanes = 64

// A panel is a list of guesses, laid out so that a candidate can be scored against a block at a time.
//
// A candidate's mark is a sum over its pegs: a weight if the guess has the same colour in that place,
// and 1 if this is the candidate's nth peg of the colour and the guess has at least n. So each block
// has a row of such terms for every place, colour and n, and scoring is adding up one row for each peg.
type panel struct {
	guesses []code
	table   []byte // nil where the guesses are scored one by one
}

// rows are the offsets of a candidate's rows within a block. Those past its pegs are of a row of zeros.
type rows = [game.MaxPegs]uint16

func (p *panel) blocks() int { return (len(p.guesses) + lanes - 1) / lanes }

// block is the guesses of one block.
func (p *panel) block(i int) []code { return p.guesses[i*lanes : min((i+1)*lanes, len(p.guesses))] }

// row is the offset of the row for a peg that has some earlier ones of its colour.
func (b *board) row(nibble, color, earlier int) int {
	if b.Repeats {
		nibble = nibble*(nibble+1)/2 + earlier
	}
	return (1 + nibble*b.Colors + color) * lanes
}

// stride is the size of a block's table.
func (b *board) stride() int { return b.row(b.Pegs, 0, 0) }

func (b *board) rowsOf(c code) (r rows) {
	var seen uint64 // a count in each colour's nibble
	for nibble := range b.Pegs {
		color := c.color(nibble)
		r[nibble&7] = uint16(b.row(nibble, color, int(seen>>(4*color&63)&15)))
		seen += 1 << (4 * color & 63)
	}
	return r
}

// layOut builds the table for the panel's guesses, where the board has marks.
// The last block is filled up with its first guess.
func (p *panel) layOut(b *board) {
	if b.marks == nil {
		p.table = nil
		return
	}
	p.table = resize(p.table, p.blocks()*b.stride())
	var holds [game.MaxPegs][game.MaxColors][lanes]byte // 1 where a guess has more than so many of a colour
	for i := range p.blocks() {
		table, guesses := p.table[i*b.stride():], p.block(i)
		var block [lanes]code
		for lane := copy(block[:], guesses); lane < lanes; lane++ {
			block[lane] = guesses[0]
		}
		clear(holds[:b.field])
		for lane, guess := range block {
			var seen [16]uint8
			for nibble := range b.Pegs {
				color := guess.color(nibble)
				holds[seen[color]][color][lane] = 1
				seen[color]++
			}
		}
		clear(table[:lanes])
		for nibble := range b.Pegs {
			weight := byte(b.weights[nibble])
			for earlier := range min(nibble+1, b.field) {
				terms := table[b.row(nibble, 0, earlier):]
				for color := range b.Colors {
					*(*[lanes]byte)(terms[color*lanes:]) = holds[earlier][color]
				}
				for lane := range block {
					terms[block[lane].color(nibble)*lanes+lane] += weight
				}
			}
		}
	}
}

// A rack keeps the panel of all the guesses for each likeness, within a limit on memory. It is safe for concurrent use.
type rack struct {
	board       *board
	mostGuesses int // in one panel
	room        int // bytes; once they are used, sets make do with a panel that is longer than they need

	mu     sync.Mutex
	panels map[likeness]func() *panel
}

func newRack(b *board, mostGuesses, room int) *rack {
	return &rack{board: b, mostGuesses: mostGuesses, room: room, panels: map[likeness]func() *panel{}}
}

// panel gives a panel with a guess from every class, or one with no guesses if it would be too long.
func (r *rack) panel(alike likeness) (p *panel, built bool) {
	r.mu.Lock()
	for r.panels[alike] == nil && r.room <= 0 && alike != (likeness{}) {
		alike = alike.finer()
	}
	get := r.panels[alike]
	if built = get == nil; built {
		get = r.builder(alike)
		r.panels[alike] = get
	}
	r.mu.Unlock()
	return get(), built
}

func (r *rack) builder(alike likeness) func() *panel {
	return sync.OnceValue(func() *panel {
		const codeBytes = 16
		p := new(panel)
		if alike.classes(r.board) <= r.mostGuesses {
			p.guesses = r.board.enumerate(alike)
		}
		p.layOut(r.board)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.room -= p.blocks() * (r.board.stride() + lanes*codeBytes)
		return p
	})
}
