package deduce

// This file has the rules that count colours, whatever their places.

// allFound rules out a guess's other pegs once known colours make up all that it has in the code.
func allFound(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	pegs := pegsOf(r)
	least, _ := k.bounds(&pegs)
	if least == r.found() {
		d.allOut(k, &pegs, m.about)
	}
	applies := d.proves() || least > r.found()
	if applies && d.detailed {
		d.Technique, d.Reason = AllFound, Reason{Counted: k.spell(&pegs, &k.least)}
		if r.found() == 0 {
			d.Technique = NoMatch
		}
	}
	return applies
}

// mustBeIn puts a guess's pegs in the code when it needs all that can be.
func mustBeIn(k *knowledge, m *move, d *draft) bool {
	r := m.rows[0]
	pegs := pegsOf(r)
	_, most := k.bounds(&pegs)
	if most == r.found() {
		d.allIn(k, &pegs, m.about)
	}
	applies := d.proves() || most < r.found()
	if applies && d.detailed {
		d.Technique, d.Reason = MustBeIn, Reason{Form: Needed, Given: k.whyAtMost(&pegs), Counted: k.spell(&pegs, &k.most)}
	}
	return applies
}

// count bounds a colour that a guess repeats, by what the guess's other colours can make up.
func count(k *knowledge, m *move, d *draft) bool {
	r, color := m.rows[0], m.about.first()
	others := pegsOf(r)
	sure, able := others.part(color, k.least[color]), others.part(color, k.most[color])
	others.colors &^= m.about
	low, high := k.bounds(&others)
	least, most := r.found()-high, r.found()-low
	var form Form
	switch {
	case least > able || most < sure: // a contradiction, which the two rules above report
		return false
	case most < able && least > sure:
		form = Bounded
		d.add(k.between(color, least, most))
	case most < able:
		form = Reached
		d.add(k.atMost(color, most))
	case least > sure:
		form = Needed
		d.add(k.atLeast(color, least))
	default:
		return false
	}
	if d.detailed {
		d.Technique, d.Reason = Count, Reason{Form: form, Counted: k.spell(&others, &k.least), Number: high}
		if form != Reached {
			d.Reason.Given = k.whyAtMost(&others)
		}
	}
	return true
}

// compareColors explains the difference between what two guesses have in the code by the pegs that they do not share.
func compareColors(k *knowledge, m *move, d *draft) bool {
	a, b := m.rows[0], m.rows[1]
	gains, losses := ownPegs(a, b), ownPegs(b, a)
	_, most := k.bounds(&gains)
	least, _ := k.bounds(&losses)
	spare := most - least - (a.found() - b.found())
	if spare == 0 {
		d.allIn(k, &gains, m.about)
		d.allOut(k, &losses, m.about)
	}
	applies := d.proves() || spare < 0
	if applies && d.detailed {
		d.Technique, d.Reason = CompareColors, Reason{
			Form: Needed, Given: k.whyAtMost(&gains), Counted: k.spell(&gains, &k.most), Against: k.spell(&losses, &k.least),
		}
	}
	return applies
}

// The next rules weigh the pegs of the code that none, one or two guesses missed.

// missed gives the number of those pegs if no peg was found twice, and the pegs that may have been.
func missed(k *knowledge, rows []*row) (number int, shared span) {
	number = k.pegs
	for _, r := range rows {
		number -= r.found()
	}
	if len(rows) == 2 {
		shared = sharedPegs(rows[0], rows[1])
	}
	return number, shared
}

func leftoverTechnique(rows []*row) Technique {
	return [...]Technique{FullCode, Leftovers, AddColors}[len(rows)]
}

// leftoversKnown rules out other colours once known ones make up the pegs that were missed.
func leftoversKnown(k *knowledge, m *move, d *draft) bool {
	number, shared := missed(k, m.rows)
	_, twice := k.bounds(&shared)
	rest := k.otherPegs(m.rows)
	least, _ := k.bounds(&rest)
	spare, form := number+twice-least, Reached
	if spare == 0 {
		d.allOut(k, &rest, m.about)
	}
	if spare == 0 && !d.proves() {
		form = Overlap
		d.allIn(k, &shared, m.about)
	}
	applies := d.proves() || spare < 0
	if applies && d.detailed {
		d.Technique, d.Reason = leftoverTechnique(m.rows), Reason{
			Form: form, Given: k.whyAtMost(&shared), Number: number + twice, Counted: k.spell(&rest, &k.least), Shared: k.spell(&shared, &k.most),
		}
	}
	return applies
}

// leftoversNeeded puts colours in the code when nothing else can make up the pegs that were missed.
func leftoversNeeded(k *knowledge, m *move, d *draft) bool {
	number, shared := missed(k, m.rows)
	twice, _ := k.bounds(&shared)
	rest := k.otherPegs(m.rows)
	_, most := k.bounds(&rest)
	spare := most - (number + twice)
	for color := range (rest.colors & m.about).all() {
		needed := rest.part(color, k.most[color]) - spare
		if spare >= 0 && needed > rest.part(color, k.least[color]) {
			d.add(k.atLeast(color, int(rest.from[color])+needed))
		}
	}
	applies := d.proves() || spare < 0
	if applies && d.detailed {
		d.Technique, d.Reason = leftoverTechnique(m.rows), Reason{
			Form: Needed, Given: k.whyAtMost(&rest), Number: number + twice, Counted: k.spell(&rest, &k.most), Shared: k.spell(&shared, &k.least),
		}
	}
	return applies
}
