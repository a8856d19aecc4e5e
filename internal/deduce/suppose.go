package deduce

import "slices"

// The limits of a supposition. Past them it is too much to hold in the head.
const (
	maxSupposedRows  = 3
	maxSupposedMoves = 9
)

// A supposition is an assumption, and the moves that lead from it to a contradiction.
type supposition struct {
	assumed, opposite Fact
	refutation        chain
}

// suppose proves the opposite of an assumption that leads to a contradiction.
func suppose(k *knowledge, m *move, d *draft) bool {
	s := m.supposed
	after := *k
	after.learn(s.opposite)
	if after == *k || !s.refutation.play(s.start(*k), nil) {
		return false
	}
	d.Facts = append(d.Facts[:0], s.opposite) // the refutation may have used the same draft
	d.Technique, d.Reason.Assumed = Suppose, s.assumed
	return true
}

func (s *supposition) start(k knowledge) knowledge {
	k.learn(s.assumed)
	return k
}

// falseAssumptions lists what could be assumed and is not so, each with its opposite.
func falseAssumptions(k, truth *knowledge) (all []supposition) {
	add := func(assumed, opposite Fact) { all = append(all, supposition{assumed: assumed, opposite: opposite}) }
	for color := range k.colors.all() {
		if most := int(truth.most[color]); most < int(k.most[color]) {
			add(k.atLeast(color, most+1), k.atMost(color, most))
		}
		if least := int(truth.least[color]); least > int(k.least[color]) {
			add(k.atMost(color, least-1), k.atLeast(color, least))
		}
	}
	for color := range k.colors.all() {
		for place := range (k.open[color] &^ truth.open[color]).all() {
			add(k.at(place, color), k.notAt(place, color))
		}
		for place := range (truth.placed(color) &^ k.settled).all() {
			add(k.notAt(place, color), k.at(place, color))
		}
	}
	return all
}

// bestSupposition finds the supposition that gets nearest to the goal for the least effort.
func (r *reasoner) bestSupposition(k, goal *knowledge) (*move, bool) {
	var best *supposition
	bestCost := 0
	for _, s := range falseAssumptions(k, &r.truth) {
		if r.exhausted() {
			break
		}
		after := *k
		after.learn(s.opposite)
		r.advance(&after, r.moves, goal)
		remaining := after.gap(goal)
		if best != nil && remaining+easy >= bestCost {
			continue
		}
		s.refutation = r.refute(s.start(*k))
		if s.refutation == nil {
			continue
		}
		if cost := remaining + s.refutation.effort(); best == nil || cost < bestCost {
			best, bestCost = &s, cost
		}
	}
	if best == nil {
		return nil, false
	}
	best.refutation = best.refutation.shorten(best.start(*k), nil, r.movesOn(best.refutation.rows()))
	return &move{rule: suppose, rows: best.refutation.rows(), effort: supposing + best.refutation.effort(), supposed: best}, true
}

// gap rates how far knowledge is from a goal, on the scale of a move's effort.
func (k *knowledge) gap(goal *knowledge) int {
	if k.covers(goal) {
		return 0
	}
	extra := 0
	for color := range k.colors.all() {
		extra += (k.open[color] &^ goal.open[color]).size()
	}
	return supposing + extra/2
}

// refute finds a short way from an assumption to a contradiction, or gives nil.
func (r *reasoner) refute(start knowledge) chain {
	try := func(moves []*move) chain {
		k := start
		if played, reached := r.advance(&k, moves, nil); reached {
			return played.prune(start, nil)
		}
		return nil
	}
	acceptable := func(c chain) bool {
		return c != nil && len(c) <= maxSupposedMoves && len(c.rows()) <= maxSupposedRows
	}
	best := try(r.moves)
	if best == nil || acceptable(best) {
		return best
	}
	best = nil
	for _, moves := range r.movesByTriple() {
		if r.exhausted() {
			break
		}
		if c := try(moves); acceptable(c) && (best == nil || c.effort() < best.effort()) {
			best = c
		}
	}
	return best
}

// maxTripleRows bounds the rows whose triples are tried. The latest rows are kept.
const maxTripleRows = 10

// movesByTriple lists, for each three rows, the moves that rest on no other.
func (r *reasoner) movesByTriple() [][]*move {
	if r.triples != nil {
		return r.triples
	}
	rows := r.rows[max(0, len(r.rows)-maxTripleRows):]
	for i, a := range rows {
		for j, b := range rows[:i] {
			for _, c := range rows[:j] {
				r.triples = append(r.triples, r.movesOn([]*row{a, b, c}))
			}
		}
	}
	return r.triples
}

// movesOn lists the moves that rest on no rows but these.
func (r *reasoner) movesOn(rows []*row) (moves []*move) {
	for _, m := range r.moves {
		if !slices.ContainsFunc(m.rows, func(used *row) bool { return !slices.Contains(rows, used) }) {
			moves = append(moves, m)
		}
	}
	return moves
}
