package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce/why"
)

// This file has the rules that count colours, whatever their places.

// allFound rules out a guess's other pegs once known colours make up all that it found.
func allFound(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	pegs := pegsOf(r)
	if least, _ := k.bounds(&pegs); least == r.found() {
		d.allOut(k, &pegs, m.about)
	}
	switch {
	case !d.wantsArgument():
	case r.found() == 0:
		d.Technique, d.Why = NoMatch, why.NoMatch{}
	default:
		d.Technique, d.Why = AllFound, why.FoundKnown{Known: k.spell(&pegs, &k.least)}
	}
}

// mustBeIn puts a guess's pegs in the code when it needs all that can be.
func mustBeIn(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	pegs := pegsOf(r)
	if _, most := k.bounds(&pegs); most == r.found() {
		d.allIn(k, &pegs, m.about)
	}
	if d.wantsArgument() {
		d.Technique, d.Why, d.colors = MustBeIn, why.FoundNeeded{Able: k.spell(&pegs, &k.most)}, k.undecided(&pegs)
	}
}

// rearranged gives the code just the pegs of a guess that found them all.
func rearranged(k *knowledge, m *move, d *draft) {
	for color := range (k.colors & m.about).all() {
		d.exactly(k, color, m.rows[0].copies[color])
	}
	d.Technique, d.Why = MustBeIn, why.Rearranged{}
}

// oneColor counts the colour of a guess that has no other.
func oneColor(k *knowledge, m *move, d *draft) {
	d.exactly(k, m.rows[0].used.first(), int8(m.rows[0].found()))
	d.Technique, d.Why = Count, why.OneColor{}
}

// exactly adds the number of a colour's pegs, if that is open.
func (d *draft) exactly(k *knowledge, color int, copies int8) {
	if k.least[color] < k.most[color] && k.least[color] <= copies && copies <= k.most[color] {
		d.add(k.between(color, int(copies), int(copies)))
	}
}

// copiesNeeded puts a colour that a guess repeats in the code, when the guess's other colours cannot make up its answer.
func copiesNeeded(k *knowledge, m *move, d *draft) {
	r, color := m.rows[0], m.about.first()
	others := pegsOf(r)
	others.colors &^= m.about
	_, most := k.bounds(&others)
	if needed := r.found() - most; needed > int(k.least[color]) && needed <= int(min(k.most[color], r.copies[color])) {
		d.add(k.atLeast(color, needed))
	}
	if d.wantsArgument() {
		d.Technique, d.Why, d.colors = Count, why.CopiesNeeded{Symbol: k.symbol(color), Others: k.spell(&others, &k.most)}, m.about
	}
}

// copiesLimited limits a colour that a guess repeats to what its known colours leave of its answer.
func copiesLimited(k *knowledge, m *move, d *draft) {
	r, color := m.rows[0], m.about.first()
	others := pegsOf(r)
	others.colors &^= m.about
	least, _ := k.bounds(&others)
	limit := r.found() - least
	if limit >= int(k.least[color]) && limit < int(min(k.most[color], r.copies[color])) {
		d.add(k.atMost(color, limit))
	}
	if d.wantsArgument() {
		d.Technique, d.colors = Count, m.about
		d.Why = why.CopiesLimited{Copies: strings.Repeat(k.symbol(color), limit+1), Known: k.spell(&others, &k.least)}
	}
}

// compareColors explains the difference between what two guesses found by the pegs that they do not share.
func compareColors(k *knowledge, m *move, d *draft) {
	a, b := m.rows[0], m.rows[1]
	first, second := ownPegs(a, b), ownPegs(b, a)
	_, most := k.bounds(&first)
	least, _ := k.bounds(&second)
	lead := a.found() - b.found()
	if most-least != lead {
		return
	}
	decided := k.undecided(&first) == 0
	switch {
	case decided:
		d.allOut(k, &second, m.about)
	case lead == distance(m.rows): // the lead is plainly the whole swap
		d.allIn(k, &first, anything)
		d.allOut(k, &second, m.about)
	default: // the second guess's pegs wait for a step of their own
		d.allIn(k, &first, m.about)
	}
	if d.wantsArgument() {
		swap := why.SwapNeeded{First: k.spell(&first, &k.most), Second: k.spell(&second, &k.least)}
		d.Technique, d.Why, d.colors = CompareColors, swap, first.colors|second.colors
		if decided {
			d.Why = why.SwapKnown(swap)
		}
	}
}

// A remainder is the pegs of the code that none, one or two guesses missed.
type remainder struct {
	number int  // how many they are, if the guesses both found all of shared that can be in the code
	pegs   span // what they can be
	shared span // the pegs that two guesses have in common
}

func (k *knowledge) remainder(rows []*row) remainder {
	rest := remainder{number: k.pegs, pegs: k.otherPegs(rows)}
	for _, r := range rows {
		rest.number -= r.found()
	}
	if len(rows) == 2 {
		rest.shared = sharedPegs(rows[0], rows[1])
		_, twice := k.bounds(&rest.shared)
		rest.number += twice
	}
	return rest
}

func remainderTechnique(rows []*row) Technique {
	return [...]Technique{FullCode, Leftovers, AddColors}[len(rows)]
}

// missedKnown rules out other colours once known ones make up the pegs that were missed.
// Where that takes pegs that two guesses share, it first puts those in the code.
func missedKnown(k *knowledge, m *move, d *draft) {
	rest := k.remainder(m.rows)
	if least, _ := k.bounds(&rest.pegs); least != rest.number {
		return
	}
	overlap := k.undecided(&rest.shared) != 0
	if overlap {
		d.allIn(k, &rest.shared, m.about)
	} else {
		d.allOut(k, &rest.pegs, m.about)
	}
	if d.wantsArgument() {
		shared, known := k.spell(&rest.shared, &k.most), k.spell(&rest.pegs, &k.least)
		d.Technique, d.Why = remainderTechnique(m.rows), why.MissedKnown{Both: shared, Known: known}
		if overlap {
			d.Why, d.colors = why.Overlap{Shared: shared, Known: known}, rest.shared.colors
		}
	}
}

// missedNeeded puts colours in the code when nothing else can make up the pegs that were missed.
func missedNeeded(k *knowledge, m *move, d *draft) {
	rest := k.remainder(m.rows)
	_, most := k.bounds(&rest.pegs)
	spare, symbol := most-rest.number, ""
	if spare < 0 || k.undecided(&rest.shared) != 0 {
		return
	}
	if spare == 0 {
		d.allIn(k, &rest.pegs, m.about)
	}
	for color := range (rest.pegs.colors & m.about).all() {
		if needed := rest.pegs.part(color, k.most[color]) - spare; !d.proves() && needed > rest.pegs.part(color, k.least[color]) {
			d.add(k.atLeast(color, int(rest.pegs.from[color])+needed))
			symbol = k.symbol(color)
			rest.pegs.colors &^= single(color)
		}
	}
	if d.wantsArgument() {
		d.Technique = remainderTechnique(m.rows)
		d.Why = why.MissedNeeded{Both: k.spell(&rest.shared, &k.most), Symbol: symbol, Others: k.spell(&rest.pegs, &k.most)}
	}
}
