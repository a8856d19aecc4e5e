package deduce

import "strings"

// A span is a group of pegs that may be in the code: of each colour, those after the first
// from, up to the to-th. A guess with two As is the span from 0 to 2 of A, and the As that it
// cannot have found are the span from 2 on. An answer tells how many pegs of a span are in the code.
type span struct {
	colors   set // those with a peg in the span
	from, to counts
}

func newSpan(colors set, from, to counts) span {
	s := span{from: from, to: to}
	for color := range colors.all() {
		if to[color] > from[color] {
			s.colors |= single(color)
		}
	}
	return s
}

// pegsOf is the pegs of a guess.
func pegsOf(r *row) span { return span{colors: r.used, to: r.copies} }

// ownPegs is the pegs of one guess that another lacks.
func ownPegs(r, other *row) span { return newSpan(r.used, other.copies, r.copies) }

// sharedPegs is the pegs that two guesses have in common, in any order.
func sharedPegs(a, b *row) span {
	var to counts
	for color := range (a.used & b.used).all() {
		to[color] = min(a.copies[color], b.copies[color])
	}
	return span{colors: a.used & b.used, to: to}
}

// otherPegs is the pegs that none of some guesses has.
func (b *board) otherPegs(rows []*row) span {
	var from, to counts
	for color := range b.colors.all() {
		to[color] = int8(b.maxCopies)
		for _, r := range rows {
			from[color] = max(from[color], r.copies[color])
		}
	}
	return newSpan(b.colors, from, to)
}

// part is how many pegs of one colour of the span a code with so many of that colour has.
func (s *span) part(color int, copies int8) int {
	return int(max(0, min(copies, s.to[color])-s.from[color]))
}

// bounds gives the fewest and the most pegs of the span that the code can have.
func (k *knowledge) bounds(s *span) (least, most int) {
	for color := range s.colors.all() {
		least += s.part(color, k.least[color])
		most += s.part(color, k.most[color])
	}
	return least, most
}

// undecided gives the colours with a peg in the span that may or may not be in the code.
func (k *knowledge) undecided(s *span) (colors set) {
	for color := range s.colors.all() {
		if s.part(color, k.least[color]) < s.part(color, k.most[color]) {
			colors |= single(color)
		}
	}
	return colors
}

// spell lists the span's pegs that a code with so many of each colour has: "AAB".
func (b *board) spell(s *span, copies *counts) string {
	var pegs strings.Builder
	for color := range s.colors.all() {
		pegs.WriteString(strings.Repeat(b.symbol(color), s.part(color, copies[color])))
	}
	return pegs.String()
}
