package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce/why"
)

// This file has the rules that count nears. Once known colours make up all of a guess's nears,
// each of its other pegs is exact or was not found.

// sureNears is the fewest nears that a guess's pegs of each colour can have earned, and their sum.
func (k *knowledge) sureNears(r *row) (nears counts, sum int) {
	for color := range r.used.all() {
		able := (r.where[color] & k.open[color]).size()
		elsewhere := max(int(k.least[color])-able, (k.placed(color) &^ r.where[color]).size())
		nears[color] = int8(min(int(r.copies[color])-able, elsewhere))
		sum += int(nears[color])
	}
	return nears, sum
}

// notNear gives the colours of a move's guess that are known to have earned no near.
func (k *knowledge) notNear(m *move) (colors set) {
	r := m.rows[0]
	nears, sum := k.sureNears(r)
	for color := range (r.used & m.about).all() {
		if sum == r.near && nears[color] == 0 {
			colors |= single(color)
		}
	}
	return colors
}

// spellNears lists the pegs of a guess that are known to be near.
func (k *knowledge) spellNears(r *row) string {
	nears, _ := k.sureNears(r)
	return k.spell(new(pegsOf(r)), &nears)
}

func nearTechnique(r *row) Technique {
	if r.near == 0 {
		return NoNear
	}
	return NearFound
}

// nearAbsent rules out a colour that can be neither exact nor near.
func nearAbsent(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	absent := span{to: r.copies}
	for color := range k.notNear(m).all() {
		if r.where[color]&k.open[color] == 0 && k.least[color] == 0 && k.most[color] > 0 {
			absent.colors |= single(color)
			d.add(k.between(color, 0, 0))
		}
	}
	if d.wantsArgument() {
		d.Technique, d.Why, d.colors = nearTechnique(r), why.NotExactEither{Nears: k.spellNears(r), Pegs: k.spell(&absent, &r.copies)}, absent.colors
	}
}

// nearExact places a colour of the code where the guess has it, since it cannot be near.
func nearExact(k *knowledge, m *move, d *draft) {
	r, pegs := m.rows[0], ""
	for color := range k.notNear(m).all() {
		able := r.where[color] & k.open[color]
		if able&^k.settled == 0 || int(k.least[color]) < able.size() {
			continue
		}
		d.right(k, r, able&^k.settled)
		if d.detailed {
			pegs += strings.Repeat(k.symbol(color), able.size())
			d.places |= able
		}
	}
	if d.wantsArgument() {
		d.Technique, d.Why = nearTechnique(r), why.InCodeNotNear{Nears: k.spellNears(r), Pegs: pegs}
	}
}

// nearSpare keeps colours to the guess's places for them, when it has more pegs of each than it has exacts.
func nearSpare(k *knowledge, m *move, d *draft) {
	r := m.rows[0]
	var spare set
	for color := range k.notNear(m).all() {
		if elsewhere := k.open[color] &^ r.where[color]; int(r.copies[color]) > r.exact && elsewhere != 0 && elsewhere&k.settled == 0 {
			spare |= single(color)
			for place := range elsewhere.all() {
				d.add(k.notAt(place, color))
			}
		}
	}
	if d.wantsArgument() {
		d.Technique, d.Why, d.colors = SparePeg, why.SpareNotNear{Nears: k.spellNears(r), Symbols: k.symbolsOf(spare)}, spare
	}
}
