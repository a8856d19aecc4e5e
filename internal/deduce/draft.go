package deduce

// A rule applies one technique in one form, and reports whether it applies. It adds what it proves to an
// empty draft. If it applies and proves nothing, what is known contradicts the move's rows.
type rule func(*knowledge, *move, *draft) bool

// A draft is a step without its clues and pegs. Rules are tried many thousands of times for each
// step that is kept, so they fill in the technique and the reason only where the draft is detailed.
type draft struct {
	Step
	detailed bool
}

// try empties the draft and applies a move to it.
func (d *draft) try(k *knowledge, m *move) bool {
	d.Facts = d.Facts[:0]
	return m.rule(k, m, d)
}

func (d *draft) add(fact Fact) { d.Facts = append(d.Facts, fact) }
func (d *draft) proves() bool  { return len(d.Facts) > 0 }

// right adds that a guess is exact in some places.
func (d *draft) right(k *knowledge, r *row, places set) {
	for place := range places.all() {
		d.add(k.at(place, r.guess[place]))
	}
}

// wrong adds that a guess is not exact in some places.
func (d *draft) wrong(k *knowledge, r *row, places set) {
	for place := range places.all() {
		d.add(k.notAt(place, r.guess[place]))
	}
}

// allIn adds that a span's undecided pegs of some colours are in the code.
func (d *draft) allIn(k *knowledge, s *span, colors set) {
	for color := range (k.undecided(s) & colors).all() {
		d.add(k.atLeast(color, int(min(k.most[color], s.to[color]))))
	}
}

// allOut adds that a span's undecided pegs of some colours are not in the code.
func (d *draft) allOut(k *knowledge, s *span, colors set) {
	for color := range (k.undecided(s) & colors).all() {
		d.add(k.atMost(color, int(max(k.least[color], s.from[color]))))
	}
}
