package deduce

import (
	"slices"
	"strings"
)

// This file has the rules that count nears. Once known colours make up all of a guess's nears,
// each of its other colours is exact or is not in the code.

// sureNears is the fewest nears that a guess's pegs of one colour can have earned.
func (k *knowledge) sureNears(r *row, color int) int {
	able := (r.where[color] & k.open[color]).size()
	elsewhere := max(int(k.least[color])-able, (k.placed(color) &^ r.where[color]).size())
	return min(int(r.copies[color])-able, elsewhere)
}

// knownNears counts the nears that are accounted for, and gives the guess's colours that have none of them.
func (k *knowledge) knownNears(r *row) (nears int, others set) {
	for color := range r.used.all() {
		sure := k.sureNears(r, color)
		nears += sure
		if sure == 0 {
			others |= single(color)
		}
	}
	return nears, others
}

// describeNears details a step that rests on a guess's nears being accounted for.
func (d *draft) describeNears(k *knowledge, r *row, form Form) {
	d.Technique, d.Reason.Form = NearFound, form
	if r.near == 0 {
		d.Technique = NoNear
	}
	for color := range r.used.all() {
		sure := k.sureNears(r, color)
		if sure == 0 {
			continue
		}
		d.Reason.Counted += strings.Repeat(k.symbol(color), sure)
		able := r.where[color] & k.open[color]
		present := []Fact{k.atLeast(color, able.size()+sure)}
		if elsewhere := k.placed(color) &^ r.where[color]; elsewhere.size() >= sure {
			present = k.settledFacts(elsewhere)
		}
		d.Reason.Nears = slices.Concat(d.Reason.Nears, present, k.whyNot(r.where[color]&^able, color))
	}
}

// nearAbsent rules out a colour that can be neither exact nor near.
func nearAbsent(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	nears, others := k.knownNears(r)
	var wrong set
	for color := range (others & m.about).all() {
		if nears == r.near && r.where[color]&k.open[color] == 0 && k.least[color] == 0 && k.most[color] > 0 {
			wrong |= r.where[color]
			d.add(k.between(color, 0, 0))
		}
	}
	applies := d.proves() || nears > r.near
	if applies && d.detailed {
		d.Reason.Given = k.whyWrong(r, wrong)
		d.describeNears(k, r, Reached)
	}
	return applies
}

// nearExact places a colour of the code where the guess has it, since it cannot be near.
func nearExact(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	nears, others := k.knownNears(r)
	if nears != r.near {
		return false
	}
	for color := range (others & m.about).all() {
		able := r.where[color] & k.open[color]
		elsewhere := k.placed(color) &^ r.where[color]
		if able&^k.settled == 0 || elsewhere == 0 && int(k.least[color]) < able.size() {
			continue
		}
		d.right(k, r, able&^k.settled)
		switch {
		case d.detailed && elsewhere != 0:
			d.Reason.Given = append(d.Reason.Given, k.settledFacts(elsewhere)...)
		case d.detailed:
			d.Reason.Given = slices.Concat(d.Reason.Given, []Fact{k.atLeast(color, able.size())}, k.whyNot(r.where[color]&^able, color))
		}
	}
	if d.proves() && d.detailed {
		d.describeNears(k, r, Needed)
	}
	return d.proves()
}

// nearConfined keeps a repeated colour to the guess's places for it, when one of those is wrong and cannot be near.
func nearConfined(k *knowledge, m *move, d *draft) bool {
	r, color := m.rows[0], m.about.first()
	wrong, elsewhere := r.where[color]&^k.open[color], k.open[color]&^r.where[color]
	if wrong == 0 || wrong == r.where[color] || elsewhere == 0 {
		return false
	}
	if nears, others := k.knownNears(r); nears != r.near || !others.has(color) {
		return false
	}
	for place := range elsewhere.all() {
		d.add(k.notAt(place, color))
	}
	if d.detailed {
		d.Reason = Reason{Given: k.whyNot(single(wrong.first()), color), Against: k.symbol(color), Places: elsewhere.numbers()}
		d.describeNears(k, r, Confined)
	}
	return true
}
