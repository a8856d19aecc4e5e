package deduce

import "slices"

// A move is a rule bound to its rows. Unlike a step it can be played again on other
// knowledge, which is how a chain finds out what it can do without.
type move struct {
	rule     rule
	rows     []*row
	about    set  // the colours or places to draw conclusions about
	trimmed  bool // conclusions that nothing needs are left out, since they are tedious to read
	effort   int  // how hard it is to see and to read
	supposed *supposition
}

// anything is the widest value of move.about.
const anything = ^set(0)

// The effort of each kind of move.
const (
	reading   = 1
	easy      = 2
	moderate  = 3
	twoRows   = 5
	supposing = 6 // and that of the moves inside
)

// listMoves gives every move but suppositions, easiest first.
func listMoves(b *board, rows []*row, positions bool) []*move {
	var moves []move
	each := func(items set, rule rule) {
		for item := range items.all() {
			moves = append(moves, move{rule: rule, about: single(item), effort: easy})
		}
	}
	eachRow := func(m move, applies func(*row) bool) {
		for i, r := range rows {
			if applies(r) {
				m.rows, m.about = rows[i:i+1], anything
				moves = append(moves, m)
			}
		}
	}
	eachRepeat := func(rule rule, effort int) {
		for i, r := range rows {
			for color := range r.used.all() {
				if r.copies[color] > 1 {
					moves = append(moves, move{rule: rule, rows: rows[i : i+1], about: single(color), effort: effort})
				}
			}
		}
	}
	eachPair := func(m move, applies func(a, b *row) bool) {
		for _, a := range rows {
			for _, b := range rows {
				if a != b && applies(a, b) {
					m.rows, m.about, m.effort = []*row{a, b}, anything, twoRows
					moves = append(moves, m)
				}
			}
		}
	}
	always := func(*row) bool { return true }

	each(b.colors, tooMany)
	eachRow(move{rule: allFound, effort: reading}, func(r *row) bool { return r.found() == 0 })
	if positions {
		eachRow(move{rule: shownExact, effort: reading}, always)
	} else {
		eachRow(move{rule: mustBeExact, effort: easy}, func(r *row) bool { return r.exact > 0 })
	}
	each(b.colors, onlyPlace)
	each(b.places, onlyColor)
	eachRow(move{rule: mustBeIn, effort: easy}, func(r *row) bool { return r.found() > 0 })
	eachRow(move{rule: allFound, effort: easy}, func(r *row) bool { return r.found() > 0 })
	if positions {
		eachRow(move{rule: shownWrong, effort: reading, trimmed: true}, always)
	} else {
		eachRow(move{rule: exactFound, effort: reading, trimmed: true}, func(r *row) bool { return r.exact == 0 })
		eachRow(move{rule: exactFound, effort: easy, trimmed: true}, func(r *row) bool { return r.exact > 0 })
	}
	eachRepeat(count, easy)
	moves = append(moves, move{rule: leftoversKnown, about: anything, effort: easy, trimmed: true})
	each(b.colors, noPlace)
	moves = append(moves, move{rule: leftoversNeeded, about: anything, effort: easy})

	for _, none := range []bool{true, false} {
		applies := func(r *row) bool { return r.found() > 0 && (r.near == 0) == none }
		eachRow(move{rule: nearAbsent, effort: moderate, trimmed: true}, applies)
		eachRow(move{rule: nearExact, effort: moderate, trimmed: true}, applies)
	}
	eachRow(move{rule: leftoversKnown, effort: moderate, trimmed: true}, always)
	eachRow(move{rule: leftoversNeeded, effort: moderate}, always)
	eachRepeat(nearConfined, moderate)

	pairs := len(moves)
	eachPair(move{rule: compareColors, trimmed: true}, func(a, b *row) bool { return a.used&b.used != 0 })
	if !positions {
		eachPair(move{rule: comparePlaces, trimmed: true}, func(r, other *row) bool { return b.differing(r, other) != b.places })
	}
	// Guesses that are nearly alike are the easiest to compare.
	slices.SortStableFunc(moves[pairs:], func(m, n move) int { return b.distance(m.rows) - b.distance(n.rows) })
	inOrder := func(a, b *row) bool { return a.number < b.number }
	eachPair(move{rule: leftoversKnown, trimmed: true}, inOrder)
	eachPair(move{rule: leftoversNeeded}, inOrder)
	if !positions {
		eachPair(move{rule: addPlaces, trimmed: true}, func(a, b *row) bool { return inOrder(a, b) && a.exact > 0 && b.exact > 0 })
	}
	list := make([]*move, len(moves))
	for i := range moves {
		list[i] = &moves[i]
	}
	return list
}

// distance counts the pegs of one of two guesses that the other lacks.
func (b *board) distance(pair []*row) (pegs int) {
	for color := range pair[0].used.all() {
		pegs += int(max(0, pair[0].copies[color]-pair[1].copies[color]))
	}
	return pegs
}
