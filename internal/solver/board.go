package solver

import (
	"math/bits"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A code is a [game.Code] packed for scoring.
type code struct {
	pegs  uint32 // a colour in each nibble, the first peg highest, so that codes compare in the alphabet's order
	stock uint64 // a field for each colour, with a bit set for each peg of that colour
}

// A board is the rules in the form that scoring needs. It does not change once made.
//
// The answers to a guess are numbered from 0, and the win comes last.
type board struct {
	game.Rules
	field    int               // bits for each colour in a code's stock
	feedback []game.Feedback   // by answer
	first    [1 << 8]int16     // by exact nibbles: the answer, less the number of colours shared
	weights  [game.MaxPegs]int // by nibble: what an exact peg adds to a mark
	marks    []uint8           // by answer: its sum in a panel's table; nil where those would outgrow a byte
	vector   bool              // the AVX2 kernels are in use
}

func newBoard(rules game.Rules) *board {
	b := &board{Rules: rules, field: 1}
	if rules.Repeats {
		b.field = rules.Pegs
	}
	var nibbles []int // by answer: some exact nibbles that give it
	for exact := range 1 << b.Pegs {
		answer := game.Feedback{Exact: bits.OnesCount(uint(exact))}
		if b.Positions {
			answer.Places = bits.Reverse8(uint8(exact)) >> (8 - b.Pegs)
		}
		at := slices.Index(b.feedback, answer)
		if at < 0 {
			at = len(b.feedback)
			for answer.Near = range b.mostNear(answer.Exact) + 1 {
				b.feedback, nibbles = append(b.feedback, answer), append(nibbles, exact)
			}
		}
		for unused := 0; unused < len(b.first); unused += 1 << b.Pegs { // nibbles past the pegs always look exact
			b.first[unused|exact] = int16(at - answer.Exact)
		}
	}
	b.chooseMarks(nibbles)
	b.vector = vectorised && b.marks != nil
	return b
}

func (b *board) mostNear(exact int) int {
	if exact == b.Pegs-1 {
		return 0
	}
	return b.Pegs - exact
}

// chooseMarks finds small weights that give each answer a mark of its own: the weights of its
// exact pegs plus the colours shared. Being a sum over the pegs, a mark is quick to compute.
func (b *board) chooseMarks(nibbles []int) {
	const mostPlaces = 5 // with more, the marks outgrow a byte
	if b.Positions && b.Pegs > mostPlaces {
		return
	}
	markUpTo := func(nibble int) (distinct bool) {
		var taken [1 << 8]bool
		b.marks = b.marks[:0]
		for answer, exact := range nibbles {
			if exact >= 2<<nibble {
				break
			}
			mark := b.feedback[answer].Exact + b.feedback[answer].Near
			for i, weight := range b.weights {
				mark += weight * (exact >> i & 1)
			}
			if taken[mark] {
				return false
			}
			taken[mark], b.marks = true, append(b.marks, uint8(mark))
		}
		return true
	}
	for nibble := range b.Pegs {
		for b.weights[nibble] = b.Pegs; !markUpTo(nibble); {
			b.weights[nibble]++
		}
	}
}

// win is the answer to a right guess, and so the number of other answers.
func (b *board) win() int { return len(b.feedback) - 1 }

// answer scores one pair of codes.
func (b *board) answer(secret, guess code) int {
	differ := secret.pegs ^ guess.pegs
	differ |= differ >> 1
	same := ^(differ | differ>>2) & 0x11111111
	exact := (same | same>>3) & 0x03030303 * 0x01041040 >> 24 // a bit for each nibble
	return int(b.first[exact]) + bits.OnesCount64(secret.stock&guess.stock)
}

// color is the colour in one nibble of a code.
func (c code) color(nibble int) int { return int(c.pegs >> (4 * nibble & 31) & 15) }

// push adds a peg to the end of a code.
func (b *board) push(c code, color int) code {
	lowest := uint64(1) << (color * b.field & 63)
	return code{c.pegs<<4 | uint32(color), c.stock | (c.stock + lowest)}
}

func (b *board) pack(text game.Code) code {
	var c code
	for _, symbol := range []byte(text) {
		c = b.push(c, strings.IndexByte(b.Alphabet, symbol))
	}
	return c
}

// unpack spells a code's pegs.
func (b *board) unpack(c code) game.Code {
	text := make([]byte, b.Pegs)
	for peg := range text {
		text[peg] = b.Alphabet[c.color(b.Pegs-1-peg)]
	}
	return game.Code(text)
}

// sizes counts a set's codes by their answer to a guess.
func (b *board) sizes(set []code, guess code) []int {
	sizes := make([]int, len(b.feedback))
	for _, secret := range set {
		sizes[b.answer(secret, guess)]++
	}
	return sizes
}

// A split is a set sorted into parts by the answer to a guess. Its memory can be used again.
type split struct {
	sizes   []int // by answer
	ends    []int
	answers []uint16
	codes   []code
}

// measure finds the sizes of the parts, which is often all that is needed.
func (s *split) measure(b *board, set []code, guess code) {
	s.sizes, s.answers = resize(s.sizes, len(b.feedback)), resize(s.answers, len(set))
	sizes, answers := s.sizes, s.answers[:len(set)]
	clear(sizes)
	for i, secret := range set {
		answer := b.answer(secret, guess)
		answers[i] = uint16(answer)
		sizes[answer]++
	}
}

// deal sorts the set that was measured into its parts, each in the set's order.
func (s *split) deal(set []code) {
	s.ends, s.codes = resize(s.ends, len(s.sizes)), resize(s.codes, len(set))
	ends, codes, start := s.ends, s.codes, 0
	for answer, size := range s.sizes {
		ends[answer] = start
		start += size
	}
	for i, answer := range s.answers {
		codes[ends[answer]] = set[i]
		ends[answer]++
	}
}

// part is the codes that were dealt to an answer.
func (s *split) part(answer int) []code {
	return s.codes[s.ends[answer]-s.sizes[answer] : s.ends[answer]]
}

// resize gives a slice of a length, in the old memory if that is enough. Its contents are anything.
func resize[T any](old []T, length int) []T {
	return slices.Grow(old[:0], length)[:length]
}
