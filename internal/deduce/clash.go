package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce/why"
)

// This file has the rules that end a supposition, by finding that what is known cannot be.

// foundClash finds a guess that would have found more or fewer pegs than it did.
func foundClash(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	pegs := pegsOf(r)
	switch least, most := k.bounds(&pegs); {
	case least > r.found() && d.markClash():
		d.Why = why.TooManyFound{Known: k.spell(&pegs, &k.least)}
	case most < r.found() && d.markClash():
		d.Why = why.TooFewFound{Able: k.spell(&pegs, &k.most)}
	}
}

// exactClash finds a guess that would have had more or fewer exacts than it did, or others than the board shows.
func exactClash(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	able := k.mayBeExact(r)
	sure, wrong, allowed, needed := able&k.settled, k.places&^able, r.exact, r.exact
	if k.rules.Positions {
		sure, wrong, allowed, needed = sure&^r.shown, wrong&r.shown, 0, k.pegs
	}
	switch {
	case sure.size() > allowed && d.markClash():
		d.Why, d.places = why.TooManyExact{Places: sure.list()}, sure
	case k.pegs-wrong.size() < needed && d.markClash():
		d.Why, d.places = why.TooFewExact{Wrong: wrong.list()}, wrong
	}
}

// nearClash finds a guess that would have had more nears than it did.
func nearClash(k *knowledge, m *move, d *draft) {
	if _, nears := k.sureNears(m.rows[0]); nears > m.rows[0].near && d.markClash() {
		d.Why = why.TooManyNear{Nears: k.spellNears(m.rows[0])}
	}
}

// missedClash finds too many or too few pegs for what none, one or two guesses missed.
func missedClash(k *knowledge, m *move, d *draft) {
	rest := k.remainder(m.rows)
	switch least, most := k.bounds(&rest.pegs); {
	case k.undecided(&rest.shared) != 0:
	case least > rest.number && d.markClash():
		d.Why = why.TooManyPegs{Both: k.spell(&rest.shared, &k.most), Known: k.spell(&rest.pegs, &k.least)}
	case most < rest.number && d.markClash():
		d.Why = why.TooFewPegs{Both: k.spell(&rest.shared, &k.most), Able: k.spell(&rest.pegs, &k.most)}
	}
}

// codeClash finds a colour with too many places or too few, or a place with no colour.
func codeClash(k *knowledge, _ *move, d *draft) {
	empty := k.places
	for color := range k.colors.all() {
		empty &^= k.open[color]
		switch {
		case k.least[color] > k.most[color] && d.markClash():
			d.Why = why.TooManyCopies{Symbol: k.symbol(color), Most: int(k.most[color])}
		case k.open[color].size() < int(k.least[color]) && d.markClash():
			d.Why = why.NoRoom{Pegs: strings.Repeat(k.symbol(color), int(k.least[color]))}
		}
	}
	if empty != 0 && d.markClash() {
		d.Why = why.NoColor{Place: empty.first()}
	}
}
