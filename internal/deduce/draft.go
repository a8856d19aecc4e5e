package deduce

// A rule tries one argument. It adds what that proves to an empty draft, or marks a clash.
type rule func(*knowledge, *move, *draft)

// A draft is a step in the making. Rules are tried many thousands of times for each
// step that is kept, so they give their argument only where the draft is detailed.
type draft struct {
	Step
	detailed       bool
	clash          bool
	colors, places set // the step rests on its rows' pegs of these colours, and on those in these places
}

// try empties the draft, applies a move to it, and reports whether that proved something or met a clash.
func (d *draft) try(k *knowledge, m *move) bool {
	d.Facts, d.clash = d.Facts[:0], false
	m.rule(k, m, d)
	return d.proves() || d.clash
}

// cite names the rows that the step rests on, and their pegs that the rule picked out, or else all of them.
func (d *draft) cite(k *knowledge, rows []*row) {
	for _, r := range rows {
		d.Rows = append(d.Rows, r.index)
		for place := range k.places.all() {
			if d.colors|d.places == 0 || d.colors.has(r.guess[place]) || d.places.has(place) {
				d.Pegs = append(d.Pegs, Peg{r.index, place})
			}
		}
	}
}

func (d *draft) add(fact Fact) { d.Facts = append(d.Facts, fact) }
func (d *draft) proves() bool  { return len(d.Facts) > 0 }

// wantsArgument reports whether the rule should go on to say why its facts are so.
func (d *draft) wantsArgument() bool { return d.detailed && d.proves() }

// markClash marks a clash, and reports whether the rule should go on to say what it is.
func (d *draft) markClash() bool {
	d.clash = true
	return d.detailed
}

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
