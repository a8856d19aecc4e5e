package deduce

import (
	"cmp"
	"slices"
)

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
	listing   = 7
	supposing = 7 // and that of the moves inside
)

// listMoves gives every move that proves facts, suppositions aside, easiest first.
func (b *board) listMoves(rows []*row) []*move {
	l := moveList{rows: rows}
	mixed := func(r *row) bool { return r.found() > 0 && r.found() < b.pegs && r.used.size() > 1 }
	byExacts := func(r *row) bool { return !b.rules.Positions && r.exact > 0 }
	shown := func(*row) bool { return b.rules.Positions }

	l.eachRow(move{rule: allFound, effort: reading}, func(r *row) bool { return r.found() == 0 })
	l.eachRow(move{rule: shownExact, effort: reading}, shown)
	l.eachRow(move{rule: rearranged, effort: reading}, func(r *row) bool { return r.found() == b.pegs && r.near > 0 })
	l.eachRow(move{rule: oneColor, effort: reading}, func(r *row) bool { return r.found() > 0 && r.used.size() == 1 })
	l.eachRow(move{rule: mustBeExact, effort: easy}, byExacts)
	l.eachColor(onlyPlace, b.colors)
	l.add(move{rule: onlyColor, effort: easy, trimmed: true})
	l.eachRow(move{rule: mustBeIn, effort: easy}, mixed)
	l.eachRow(move{rule: allFound, effort: easy}, mixed)
	l.eachRow(move{rule: shownWrong, effort: reading, trimmed: true}, shown)
	l.eachRow(move{rule: exactFound, effort: reading, trimmed: true}, func(r *row) bool { return !b.rules.Positions && r.exact == 0 })
	l.eachRow(move{rule: exactFound, effort: easy, trimmed: true}, byExacts)
	l.eachRepeat(move{rule: copiesNeeded, effort: easy}, mixed)
	l.eachRepeat(move{rule: copiesLimited, effort: easy}, mixed)
	l.add(move{rule: missedKnown, effort: easy, trimmed: true})
	l.eachColor(noPlace, b.colors)
	l.add(move{rule: missedNeeded, effort: easy})

	for _, none := range []bool{true, false} {
		applies := func(r *row) bool { return r.found() > 0 && (r.near == 0) == none }
		l.eachRow(move{rule: nearAbsent, effort: moderate, trimmed: true}, applies)
		l.eachRow(move{rule: nearExact, effort: moderate, trimmed: true}, applies)
	}
	l.eachRow(move{rule: missedKnown, effort: moderate, trimmed: true}, mixed)
	l.eachRow(move{rule: missedNeeded, effort: moderate}, mixed)
	l.eachRow(move{rule: nearSpare, effort: moderate, trimmed: true}, func(r *row) bool { return mixed(r) && r.exact > 0 })

	pairs := len(l.moves)
	l.eachPair(move{rule: compareColors, effort: twoRows}, func(r, other *row) bool { return r.used&other.used != 0 })
	l.eachPair(move{rule: comparePlaces, effort: twoRows, trimmed: true}, func(r, other *row) bool {
		return !b.rules.Positions && b.differing(r, other) != b.places
	})
	// Guesses that are nearly alike are the easiest to compare.
	slices.SortStableFunc(l.moves[pairs:], func(m, n *move) int { return distance(m.rows) - distance(n.rows) })
	l.eachPair(move{rule: missedKnown, effort: twoRows, trimmed: true}, inOrder)
	l.eachPair(move{rule: missedNeeded, effort: twoRows}, inOrder)
	l.eachPair(move{rule: addPlaces, effort: twoRows, trimmed: true}, func(r, other *row) bool { return inOrder(r, other) && byExacts(r) && byExacts(other) })
	return l.moves
}

// listClashes gives every move that can end a supposition, easiest first.
func listClashes(rows []*row) []*move {
	l := moveList{rows: rows}
	always := func(*row) bool { return true }
	l.eachRow(move{rule: exactClash, effort: easy}, always)
	l.eachRow(move{rule: foundClash, effort: easy}, always)
	l.add(move{rule: codeClash, effort: easy})
	l.add(move{rule: missedClash, effort: easy})
	l.eachRow(move{rule: nearClash, effort: moderate}, always)
	l.eachRow(move{rule: missedClash, effort: moderate}, always)
	l.eachPair(move{rule: missedClash, effort: twoRows}, inOrder)
	return l.moves
}

// A moveList binds rules to the rows of a game.
type moveList struct {
	rows  []*row
	moves []*move
}

func (l *moveList) add(m move, rows ...*row) {
	m.rows, m.about = rows, cmp.Or(m.about, anything)
	l.moves = append(l.moves, &m)
}

func (l *moveList) eachColor(rule rule, colors set) {
	for color := range colors.all() {
		l.add(move{rule: rule, about: single(color), effort: easy})
	}
}

func (l *moveList) eachRow(m move, applies func(*row) bool) {
	for _, r := range l.rows {
		if applies(r) {
			l.add(m, r)
		}
	}
}

// eachRepeat binds a move to each colour that a guess repeats.
func (l *moveList) eachRepeat(m move, applies func(*row) bool) {
	for _, r := range l.rows {
		for color := range r.used.all() {
			if applies(r) && r.copies[color] > 1 {
				m.about = single(color)
				l.add(m, r)
			}
		}
	}
}

func (l *moveList) eachPair(m move, applies func(a, b *row) bool) {
	for _, a := range l.rows {
		for _, b := range l.rows {
			if a != b && applies(a, b) {
				l.add(m, a, b)
			}
		}
	}
}

func inOrder(a, b *row) bool { return a.index < b.index }

// distance counts the pegs of one of two guesses that the other lacks.
func distance(pair []*row) (pegs int) {
	for color := range pair[0].used.all() {
		pegs += int(max(0, pair[0].copies[color]-pair[1].copies[color]))
	}
	return pegs
}
