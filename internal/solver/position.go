// This file is the Position type: the candidates that some clues leave, and simple facts about them.

package solver

import (
	"context"
	"math/bits"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// MaxCodes is the size of the largest board that the solver takes.
const MaxCodes = 1_000_000

// TooLarge refuses a board of more than [MaxCodes] codes.
const TooLarge game.Reason = "board-too-large"

func checkSize(rules game.Rules) error {
	if rules.Codes() > MaxCodes {
		return TooLarge.Because("This board has %d codes, and the solver takes up to %d.", rules.Codes(), MaxCodes)
	}
	return nil
}

// A Position is what some clues leave open. It is a value: no method changes it.
type Position struct {
	board *board
	set   []code // in the alphabet's order
}

// Start is the position before any guess, or a [TooLarge] refusal. Callers on the same board share its memory.
func Start(rules game.Rules) (Position, error) {
	if err := checkSize(rules); err != nil {
		return Position{}, err
	}
	b := newBoard(rules)
	all, err := sharedCodes.get(context.Background(), shapeOf(rules), func() ([]code, int) {
		return b.enumerate(colorSymmetry{}), rules.Codes() * codeBytes
	})
	return Position{b, all}, err
}

// After is the position once more clues are known.
func (p Position) After(clues ...game.Clue) Position {
	for _, clue := range clues {
		guess, answer := p.board.pack(clue.Guess), slices.Index(p.board.feedback, clue.Feedback)
		if answer < 0 {
			return Position{board: p.board}
		}
		count := p.board.partSizes(p.set, guess)[answer]
		if count == len(p.set) {
			continue
		}
		fitting := make([]code, 0, count)
		for _, c := range p.set {
			if p.board.answer(c, guess) == answer {
				fitting = append(fitting, c)
			}
		}
		p.set = fitting
	}
	return p
}

// Count is the number of candidates: the codes that fit every clue.
func (p Position) Count() int { return len(p.set) }

// Codes lists the candidates in the alphabet's order.
func (p Position) Codes() []game.Code {
	codes := make([]game.Code, len(p.set))
	for i, c := range p.set {
		codes[i] = p.board.unpack(c)
	}
	return codes
}

// Possible gives the colours that each place can still hold.
func (p Position) Possible() []string {
	var counts pegCounts
	counts.add(p.board, p.set)
	possible := make([]string, p.board.Pegs)
	for peg := range possible {
		for color, letter := range p.board.Symbols() {
			if counts[p.board.Pegs-1-peg][color] > 0 {
				possible[peg] += string(letter)
			}
		}
	}
	return possible
}

// A Range is the fewest and the most of something.
type Range struct{ Least, Most int }

// Copies tells how many pegs of each colour a candidate can have, in the alphabet's order.
func (p Position) Copies() []Range {
	b := p.board
	inAll, inAny := ^uint64(0), uint64(0)
	for _, c := range p.set {
		inAll, inAny = inAll&c.counts, inAny|c.counts
	}
	copies := make([]Range, b.Colors)
	for color := range copies {
		field := uint64(1<<b.countBits-1) << (color * b.countBits)
		copies[color] = Range{bits.OnesCount64(inAll & inAny & field), bits.OnesCount64(inAny & field)}
	}
	return copies
}

// Absent gives the colours that no candidate has.
func (p Position) Absent() (colors string) {
	for color, copies := range p.Copies() {
		if copies.Most == 0 {
			colors += p.board.Symbols()[color : color+1]
		}
	}
	return colors
}

// Split counts the candidates by the answer that each would give to a guess.
func (p Position) Split(guess game.Code) map[game.Feedback]int {
	parts := map[game.Feedback]int{}
	for answer, size := range p.board.partSizes(p.set, p.board.pack(guess)) {
		if size > 0 {
			parts[p.board.feedback[answer]] = size
		}
	}
	return parts
}
