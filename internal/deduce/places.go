package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce/why"
)

// This file has the rules about places: those that count exacts, and those that need no clue.

// shownExact reads the exact places off a board that shows them.
func shownExact(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	d.places = r.shown & k.mayBeExact(r) &^ k.settled & m.about
	d.right(k, r, d.places)
	d.Technique, d.Why = Shown, why.ShownExact{}
}

// shownWrong reads the places that are not exact off a board that shows those that are.
func shownWrong(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	d.places = k.mayBeExact(r) &^ r.shown &^ k.settled & m.about
	d.wrong(k, r, d.places)
	if d.wantsArgument() {
		d.Technique, d.Why = Shown, why.ShownWrong{Places: d.places.list()}
	}
}

// exactFound makes a guess wrong in its other places once settled ones make up all its exacts.
func exactFound(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	able := k.mayBeExact(r)
	sure := able & k.settled
	if sure.size() == r.exact {
		d.places = able & (m.about | sure)
		d.wrong(k, r, d.places&^sure)
	}
	switch {
	case !d.wantsArgument():
	case r.exact == 0:
		d.Technique, d.Why = NoExact, why.NoExact{}
	default:
		d.Technique, d.Why = ExactFound, why.ExactsKnown{Places: sure.list()}
	}
}

// mustBeExact settles a guess's places when it needs all that can be exact.
func mustBeExact(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	able := k.mayBeExact(r)
	if able.size() == r.exact {
		d.right(k, r, able&^k.settled&m.about)
	}
	if d.wantsArgument() {
		d.Technique, d.Why, d.places = MustBeExact, why.ExactsNeeded{Wrong: (k.places &^ able).list()}, able
	}
}

// differing gives the places where two guesses have different colours.
func (b *board) differing(r, other *row) set {
	places := b.places
	for color := range r.used.all() {
		places &^= r.where[color] & other.where[color]
	}
	return places
}

// comparePlaces explains the difference between two guesses' exacts by the places in which they differ.
func comparePlaces(k *knowledge, m *move, d *draft) {
	a, b := m.rows[0], m.rows[1]
	differ := k.differing(a, b)
	first, rivals := k.mayBeExact(a)&differ, k.mayBeExact(b)&differ
	second := rivals & k.settled
	tight := first.size()-second.size() == a.exact-b.exact
	d.Technique, d.places = ComparePlaces, differ
	switch {
	case tight && first&^k.settled != 0:
		d.right(k, a, first&^k.settled&m.about)
		if d.wantsArgument() {
			d.Why = why.ChangeNeeded{First: first.list(), Second: second.list()}
		}
	case tight:
		d.wrong(k, b, rivals&^k.settled&m.about)
		if d.wantsArgument() {
			d.Why = why.ChangeKnown{First: first.list(), Second: second.list()}
		}
	case a.exact == b.exact && first == rivals && first.size() == 1 && first&m.about != 0:
		place := first.first()
		d.add(k.oneOf(place, k.colors&^single(a.guess[place])&^single(b.guess[place])))
		d.Why = why.ChangeNeither{Place: place}
	}
}

// addPlaces gives each place to one of two guesses, when their exacts together need every place that can give one.
func addPlaces(k *knowledge, m *move, d *draft) {
	a, b := m.rows[0], m.rows[1]
	able := k.mayBeExact(a) | k.mayBeExact(b)
	both := able &^ k.differing(a, b)
	if able.size()+both.size() != a.exact+b.exact {
		return
	}
	for place := range (able &^ k.settled & m.about).all() {
		if either := single(a.guess[place]) | single(b.guess[place]); k.possible(place)&^either != 0 {
			d.add(k.oneOf(place, either))
		}
	}
	if d.wantsArgument() {
		d.Technique, d.Why, d.places = AddPlaces, why.ExactsAdded{Either: (able &^ both).list(), Both: both.list()}, able
	}
}

// onlyPlace places a colour that has just as many places left as it has pegs.
func onlyPlace(k *knowledge, m *move, d *draft) {
	color := m.about.first()
	open, least := k.open[color], int(k.least[color])
	if open.size() != least {
		return
	}
	for place := range (open &^ k.settled).all() {
		d.add(k.at(place, color))
	}
	if d.wantsArgument() {
		d.Technique, d.Why = OnlyPlace, why.OnlyPlaces{Pegs: strings.Repeat(k.symbol(color), least), Places: open.list()}
	}
}

// noPlace limits a colour to as many pegs as it has places left.
func noPlace(k *knowledge, m *move, d *draft) {
	color := m.about.first()
	if room := k.open[color].size(); int(k.least[color]) <= room && room < int(k.most[color]) {
		d.add(k.atMost(color, room))
	}
	if d.wantsArgument() {
		d.Technique, d.Why = NoPlace, why.NoPlace{Places: k.open[color].list()}
	}
}

// onlyColor settles the places that have one colour left.
func onlyColor(k *knowledge, m *move, d *draft) {
	for place := range (k.places &^ k.settled & m.about).all() {
		if left := k.possible(place); left.size() == 1 {
			d.add(k.at(place, left.first()))
		}
	}
	d.Technique, d.Why = OnlyColor, why.OnlyColor{}
}
