// This file packs codes into integers, numbers a board's answers, and scores one pair of codes.

package solver

import (
	"math/bits"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A code is a [game.Code] packed for scoring. Its colours are indexes in the board's alphabet.
type code struct {
	pegs   uint32 // a colour in each nibble, the first peg highest, so that codes compare in the alphabet's order
	counts uint64 // a bit field for each colour, with one bit set for each peg of that colour
}

// codeBytes is the size of a code in memory.
const codeBytes = 16

// A board is the rules in the form that scoring needs. It does not change once made.
//
// The answers to a guess are numbered from 0, and the win comes last.
type board struct {
	game.Rules
	countBits   int               // the width of each colour's field in a code's counts
	feedback    []game.Feedback   // by answer
	answerBase  [1 << 8]int16     // by the set of exact nibbles: the answer, less the number of colours in common
	exactWeight [game.MaxPegs]int // by nibble: what an exact peg adds to an answer byte
	answerBytes []uint8           // by answer: the sum that a [guessTable] gives for it; nil where sums would overflow a byte
	useAVX2     bool
}

func newBoard(rules game.Rules) *board {
	b := &board{Rules: rules, countBits: 1}
	if rules.Repeats {
		b.countBits = rules.Pegs
	}
	var exactNibbles []int // by answer: one set of exact nibbles that gives it
	for exact := range 1 << b.Pegs {
		answer := game.Feedback{Exact: bits.OnesCount(uint(exact))}
		if b.Positions {
			answer.Places = bits.Reverse8(uint8(exact)) >> (8 - b.Pegs)
		}
		at := slices.Index(b.feedback, answer)
		if at < 0 {
			at = len(b.feedback)
			for answer.Near = range b.maxNear(answer.Exact) + 1 {
				b.feedback, exactNibbles = append(b.feedback, answer), append(exactNibbles, exact)
			}
		}
		for unused := 0; unused < len(b.answerBase); unused += 1 << b.Pegs { // nibbles past the pegs always look exact
			b.answerBase[unused|exact] = int16(at - answer.Exact)
		}
	}
	b.chooseAnswerBytes(exactNibbles)
	b.useAVX2 = hasAVX2 && b.answerBytes != nil
	return b
}

// maxNear is the most near pegs that can go with some exact ones. A single peg left over cannot be near.
func (b *board) maxNear(exact int) int {
	if exact == b.Pegs-1 {
		return 0
	}
	return b.Pegs - exact
}

// chooseAnswerBytes finds small weights that give each answer a byte of its own: the weights of its
// exact pegs plus the number of colours in common. That is a sum over the pegs, so it is quick to compute.
func (b *board) chooseAnswerBytes(exactNibbles []int) {
	const maxShownPlaces = 5 // with more, the sums overflow a byte
	if b.Positions && b.Pegs > maxShownPlaces {
		return
	}
	// assign gives a byte to each answer with no exact peg above a nibble, and reports whether the bytes all differ.
	assign := func(nibble int) (distinct bool) {
		var taken [1 << 8]bool
		b.answerBytes = b.answerBytes[:0]
		for answer, exact := range exactNibbles {
			if exact >= 2<<nibble {
				break
			}
			sum := b.feedback[answer].Exact + b.feedback[answer].Near
			for i, weight := range b.exactWeight {
				sum += weight * (exact >> i & 1)
			}
			if taken[sum] {
				return false
			}
			taken[sum], b.answerBytes = true, append(b.answerBytes, uint8(sum))
		}
		return true
	}
	for nibble := range b.Pegs {
		b.exactWeight[nibble] = b.Pegs
		for !assign(nibble) {
			b.exactWeight[nibble]++
		}
	}
}

// A shape is the part of the rules that best play depends on. The alphabet and the preset's name are left out.
type shape struct {
	pegs, colors             int
	repeats, positions, hard bool
}

func shapeOf(rules game.Rules) shape {
	return shape{rules.Pegs, rules.Colors, rules.Repeats, rules.Positions, rules.Hard}
}

// win is the answer to a right guess, and so also the number of other answers.
func (b *board) win() int { return len(b.feedback) - 1 }

// answer scores one pair of codes.
func (b *board) answer(secret, guess code) int {
	differ := secret.pegs ^ guess.pegs
	differ |= differ >> 1
	same := ^(differ | differ>>2) & 0x11111111                // the low bit of each equal nibble
	exact := (same | same>>3) & 0x03030303 * 0x01041040 >> 24 // those eight bits: paired up, then moved into one byte by the product
	return int(b.answerBase[exact]) + bits.OnesCount64(secret.counts&guess.counts)
}

// color is the colour in one nibble of a code. Here and below, masking a shift spares the compiler a range check.
func (c code) color(nibble int) int { return int(c.pegs >> (4 * nibble & 31) & 15) }

// appendPeg adds a peg to the end of a code.
func (b *board) appendPeg(c code, color int) code {
	lowestBit := uint64(1) << (color * b.countBits & 63)
	return code{c.pegs<<4 | uint32(color), c.counts | (c.counts + lowestBit)}
}

// fromPegs is the code with the given nibbles.
func (b *board) fromPegs(pegs uint32) (c code) {
	for nibble := b.Pegs - 1; nibble >= 0; nibble-- {
		c = b.appendPeg(c, code{pegs: pegs}.color(nibble))
	}
	return c
}

func (b *board) pack(text game.Code) (c code) {
	for _, letter := range []byte(text) {
		c = b.appendPeg(c, strings.IndexByte(b.Alphabet, letter))
	}
	return c
}

func (b *board) unpack(c code) game.Code {
	text := make([]byte, b.Pegs)
	for peg := range text {
		text[peg] = b.Alphabet[c.color(b.Pegs-1-peg)]
	}
	return game.Code(text)
}
