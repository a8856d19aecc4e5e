package deduce

import (
	"math"
	"slices"
)

// The limits of a supposition. Past them it is too much to hold in the head.
const (
	maxSupposedRows  = 3
	maxSupposedMoves = 9
)

// A supposition is an assumption, and the moves that lead from it to a clash.
type supposition struct {
	assumed, opposite Fact
	refutation        chain
}

// suppose proves the opposite of an assumption that leads to a clash.
func suppose(k *knowledge, m *move, d *draft) {
	s := m.supposed
	after := *k
	after.learn(s.opposite)
	refuted := after != *k && s.refutation.play(s.start(*k), nil)
	d.Facts, d.clash = d.Facts[:0], false // the refutation may have used the same draft
	if refuted {
		d.add(s.opposite)
	}
}

// writeOut gives a step the supposition as its argument, cut down to what the clash needs.
func (s *supposition) writeOut(k knowledge, step *Step) {
	start := s.start(k)
	inner := s.refutation.prune(start, nil).trim(start, nil, true).prune(start, nil).steps(start)
	step.Technique, step.Why = Suppose, Supposition{Assumed: s.assumed, Known: start.picture(), Steps: inner}
	for _, s := range inner {
		step.Rows = append(step.Rows, s.Rows...)
		step.Pegs = append(step.Pegs, slices.DeleteFunc(slices.Clone(s.Pegs), func(p Peg) bool { return slices.Contains(step.Pegs, p) })...)
	}
	slices.Sort(step.Rows)
	step.Rows = slices.Compact(step.Rows)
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

// unstick plays the list of cases or the supposition that gets nearest to the goal for the least effort. It gives nil if there is none.
func (r *reasoner) unstick(k, goal *knowledge) (best *move) {
	var (
		bestFacts []Fact
		bestCost  = math.MaxInt
		d         draft
	)
	remaining := func(facts ...Fact) int {
		after := *k
		after.learn(facts...)
		r.advance(&after, r.moves, goal)
		return after.gap(goal)
	}
	for _, m := range r.cases {
		if !d.try(k, m) {
			continue
		}
		if cost := m.effort + remaining(d.Facts...); cost < bestCost {
			best, bestFacts, bestCost = m, slices.Clone(d.Facts), cost
		}
	}
	for _, s := range falseAssumptions(k, &r.truth) {
		if r.exhausted() {
			break
		}
		cost := supposing + remaining(s.opposite)
		if cost+easy >= bestCost {
			continue
		}
		s.refutation = r.refute(s.start(*k))
		if cost += s.refutation.effort(); s.refutation != nil && cost < bestCost {
			best, bestFacts, bestCost = &move{rule: suppose, supposed: &s}, []Fact{s.opposite}, cost
		}
	}
	if best != nil && best.supposed != nil {
		s := best.supposed
		s.refutation = s.refutation.shorten(s.start(*k), nil, r.movesOn(s.refutation.rows()))
		best.rows, best.effort = s.refutation.rows(), supposing+s.refutation.effort()
	}
	k.learn(bestFacts...)
	return best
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

// refute finds a short way from an assumption to a clash, or gives nil.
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
	best := try(r.refuting)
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
	for _, m := range r.refuting {
		if !slices.ContainsFunc(m.rows, func(used *row) bool { return !slices.Contains(rows, used) }) {
			moves = append(moves, m)
		}
	}
	return moves
}
