package deduce

// This file has the rules about places: those that count exacts, and those that need no clue.

// shownExact reads the exact places off a board that shows them.
func shownExact(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	places := r.shown &^ k.mayBeExact(r) // a contradiction
	if places == 0 {
		places = r.shown &^ k.settled & m.about
		d.right(k, r, places)
	}
	if places != 0 && d.detailed {
		d.Technique, d.Reason = Shown, Reason{Form: Needed, Places: places.numbers()}
	}
	return places != 0
}

// shownWrong reads the places that are not exact off a board that shows those that are.
func shownWrong(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	wrong := k.mayBeExact(r) &^ r.shown
	places := wrong & k.settled // a contradiction
	if places == 0 {
		places = wrong & m.about
		d.wrong(k, r, places)
	}
	if places != 0 && d.detailed {
		d.Technique, d.Reason = Shown, Reason{Places: places.numbers()}
	}
	return places != 0
}

// exactFound makes a guess wrong in its other places once settled ones make up all its exacts.
func exactFound(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	able := k.mayBeExact(r)
	sure := able & k.settled
	if sure.size() == r.exact {
		d.wrong(k, r, able&^sure&m.about)
	}
	applies := d.proves() || sure.size() > r.exact
	if applies && d.detailed {
		d.Technique, d.Reason = ExactFound, Reason{Places: sure.numbers()}
		if r.exact == 0 {
			d.Technique = NoExact
		}
	}
	return applies
}

// mustBeExact settles a guess's places when it needs all that can be exact.
func mustBeExact(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	able := k.mayBeExact(r)
	if able.size() == r.exact {
		d.right(k, r, able&^k.settled&m.about)
	}
	applies := d.proves() || able.size() < r.exact
	if applies && d.detailed {
		d.Technique, d.Reason = MustBeExact, Reason{Form: Needed, Given: k.whyWrong(r, k.places&^able), Places: able.numbers()}
	}
	return applies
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
func comparePlaces(k *knowledge, m *move, d *draft) bool {
	a, b := m.rows[0], m.rows[1]
	differ := k.differing(a, b)
	gains, rivals := k.mayBeExact(a)&differ, k.mayBeExact(b)&differ
	losses := rivals & k.settled
	spare, form := gains.size()-losses.size()-(a.exact-b.exact), Needed
	switch {
	case spare == 0:
		d.right(k, a, gains&^k.settled&m.about)
		d.wrong(k, b, rivals&^gains&^k.settled&m.about)
	case a.exact == b.exact && gains == rivals && gains.size() == 1 && gains&m.about != 0:
		place := gains.first()
		form = Neither
		d.add(k.oneOf(place, k.colors&^single(a.guess[place])&^single(b.guess[place])))
	}
	applies := d.proves() || spare < 0
	if applies && d.detailed {
		d.Technique, d.Reason = ComparePlaces, Reason{
			Form: form, Given: k.whyWrong(a, differ&^gains), Places: gains.numbers(), AgainstPlaces: losses.numbers(),
		}
		if form == Neither {
			d.Reason.Given = append(d.Reason.Given, k.whyWrong(b, differ&^gains)...)
		}
	}
	return applies
}

// addPlaces gives each place to one of two guesses, when their exacts together need every place that can give one.
func addPlaces(k *knowledge, m *move, d *draft) bool {
	a, b := m.rows[0], m.rows[1]
	able := k.mayBeExact(a) | k.mayBeExact(b)
	twice := able &^ k.differing(a, b)
	spare := able.size() + twice.size() - (a.exact + b.exact)
	if spare > 0 {
		return false
	}
	for place := range (able &^ k.settled & m.about).all() {
		either := single(a.guess[place]) | single(b.guess[place])
		if spare == 0 && k.possible(place)&^either != 0 {
			d.add(k.oneOf(place, either))
		}
	}
	applies := d.proves() || spare < 0
	if applies && d.detailed {
		d.Technique, d.Reason = AddPlaces, Reason{
			Form: Needed, Given: append(k.whyWrong(a, k.places&^able), k.whyWrong(b, k.places&^able)...),
			Places: able.numbers(), AgainstPlaces: twice.numbers(),
		}
	}
	return applies
}

// onlyPlace places a colour that has just as many places left as it has pegs.
func onlyPlace(k *knowledge, m *move, d *draft) bool {
	color := m.about.first()
	open, least := k.open[color], int(k.least[color])
	if open.size() == least {
		for place := range (open &^ k.settled).all() {
			d.add(k.at(place, color))
		}
	}
	applies := d.proves() || open.size() < least
	if applies && d.detailed {
		d.Technique, d.Reason = OnlyPlace, Reason{
			Form: Needed, Given: k.whyNot(k.places&^open, color), Counted: k.symbol(color), Number: least, Places: open.numbers(),
		}
	}
	return applies
}

// noPlace rules out a colour, or more of it, when no place is left for it.
func noPlace(k *knowledge, m *move, d *draft) bool {
	color := m.about.first()
	placed := k.placed(color)
	if placed != k.open[color] || int(k.least[color]) != placed.size() || k.least[color] >= k.most[color] {
		return false
	}
	d.add(k.atMost(color, placed.size()))
	if d.detailed {
		d.Technique, d.Reason = NoPlace, Reason{Given: k.whyNot(k.places&^placed, color), Counted: k.symbol(color), Places: placed.numbers()}
	}
	return true
}

// tooMany reports a colour that is settled in more places than it has pegs.
func tooMany(k *knowledge, m *move, d *draft) bool {
	color := m.about.first()
	applies := k.least[color] > k.most[color]
	if applies && d.detailed {
		d.Technique, d.Reason = NoPlace, Reason{Number: int(k.most[color]), Counted: k.symbol(color), Places: k.placed(color).numbers()}
	}
	return applies
}

// onlyColor settles a place that has one colour left.
func onlyColor(k *knowledge, m *move, d *draft) bool {
	place := m.about.first()
	if k.settled.has(place) {
		return false
	}
	left := k.possible(place)
	if left.size() > 1 {
		return false
	}
	if left != 0 {
		d.add(k.oneOf(place, left))
	}
	if d.detailed {
		d.Technique, d.Reason = OnlyColor, Reason{Places: []int{place + 1}}
		for color := range (k.colors &^ left).all() {
			d.Reason.Given = append(d.Reason.Given, k.whyNot(m.about, color)...)
		}
	}
	return true
}
