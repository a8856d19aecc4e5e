package deduce

import "slices"

// A chain is moves in the order in which they are played. Its goal is the knowledge
// that it has to reach, or nil if it has to reach a clash.
type chain []*move

// advance plays the easiest move that proves something, again and again, until the goal is
// reached or no move is left. It returns the moves played.
func (k *knowledge) advance(moves []*move, goal *knowledge) (played chain, reached bool) {
	d := &k.scratch
	for goal == nil || !k.covers(goal) {
		i := 0
		for i < len(moves) && !d.try(k, moves[i]) {
			i++
		}
		if i == len(moves) {
			return played, false
		}
		played = append(played, moves[i])
		if d.clash {
			break
		}
		k.learn(d.Facts...)
	}
	return played, true
}

// play plays a chain from some knowledge, passing over moves that prove nothing, and reports
// whether it reaches its goal.
func (c chain) play(k knowledge, goal *knowledge) bool {
	d := &k.scratch
	for _, m := range c {
		if !d.try(&k, m) {
			continue
		}
		if d.clash {
			return true
		}
		k.learn(d.Facts...)
	}
	return goal != nil && k.covers(goal)
}

// prune drops every move that the goal does not need, trying the hardest first.
func (c chain) prune(from knowledge, goal *knowledge) chain {
	c = slices.Clone(c)
	without := make(chain, 0, len(c))
	for _, least := range []int{listing, twoRows, 0} {
		for i, m := range slices.Backward(c) {
			if m.effort < least {
				continue
			}
			without = append(append(without[:0], c[:i]...), c[i+1:]...)
			if without.play(from, goal) {
				c = slices.Delete(c, i, i+1)
			}
		}
	}
	return c
}

// shorten looks for a chain of less effort among some moves, by doing without each of its own in turn.
// Playing the easiest move first often takes a detour. No move is taken that is harder than the chain's hardest.
func (c chain) shorten(from knowledge, goal *knowledge, moves []*move) chain {
	hardest := 0
	for _, m := range c {
		hardest = max(hardest, m.effort)
	}
	moves = slices.DeleteFunc(slices.Clone(moves), func(m *move) bool { return m.effort > hardest })
	for _, m := range c {
		if m.effort >= listing {
			moves = append(moves, m)
		}
	}
	best := c
	for _, avoided := range c {
		if avoided.effort >= listing || avoided.effort == reading {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(moves), func(m *move) bool { return m == avoided })
		k := from
		played, reached := k.advance(others, goal)
		if !reached {
			continue
		}
		played = played.prune(from, goal)
		if played.effort() < best.effort() {
			best, moves = played, others
		}
	}
	return best
}

// delay moves each reading of wrong places down to the step that first needs it.
func (c chain) delay(from knowledge, goal *knowledge) chain {
	c = slices.Clone(c)
	for first := len(c) - 2; first >= 0; first-- {
		for i := first; i+1 < len(c) && c[i].effort == reading && c[i].trimmed; i++ {
			c[i], c[i+1] = c[i+1], c[i]
			if !c.play(from, goal) {
				c[i], c[i+1] = c[i+1], c[i]
				break
			}
		}
	}
	return c
}

// trim drops the conclusions that the goal does not need: of every move, or of those marked for it.
func (c chain) trim(from knowledge, goal *knowledge, every bool) chain {
	c = slices.Clone(c)
	for i, whole := range slices.Backward(c) {
		if whole.about != anything || !whole.trimmed && !every {
			continue
		}
		m := new(*whole)
		c[i] = m
		m.about = from.colors | from.places
		for item := range m.about.all() {
			m.about &^= single(item)
			if !c.play(from, goal) {
				m.about |= single(item)
			}
		}
	}
	return c
}

func (c chain) effort() (effort int) {
	for _, m := range c {
		effort += m.effort
	}
	return effort
}

// rows gives the rows that the moves rest on, in the order of the game.
func (c chain) rows() (rows []*row) {
	for _, m := range c {
		rows = append(rows, m.rows...)
	}
	slices.SortFunc(rows, func(a, b *row) int { return a.index - b.index })
	return slices.Compact(rows)
}

// inferences counts what a reader has to follow: each move, and each move inside a supposition.
func (c chain) inferences() (n int) {
	for _, m := range c {
		n++
		if m.supposed != nil {
			n += len(m.supposed.refutation)
		}
	}
	return n
}

// steps plays a pruned chain and writes it out in full.
func (c chain) steps(k knowledge) (steps []Step) {
	for _, m := range c {
		d := draft{detailed: true}
		if !d.try(&k, m) {
			continue
		}
		if m.supposed != nil {
			m.supposed.writeOut(k, &d.Step)
		} else {
			d.cite(&k, m.rows)
		}
		k.learn(d.Facts...)
		d.Known = k.picture()
		if last := len(steps) - 1; last >= 0 && steps[last].repeatedBy(d.Step) {
			d.Step, steps = steps[last].joined(d.Step), steps[:last]
		}
		steps = append(steps, d.Step)
	}
	return steps
}

// repeatedBy reports whether the next step reads another row in the same way, so that both can be said at once.
func (s Step) repeatedBy(next Step) bool {
	return slices.Contains([]Technique{NoMatch, NoExact, AllFound}, s.Technique) && s.Why == next.Why && len(s.Rows) == 1
}

func (s Step) joined(next Step) Step {
	next.Rows, next.Pegs, next.Facts = append(s.Rows, next.Rows...), append(s.Pegs, next.Pegs...), append(s.Facts, next.Facts...)
	slices.Sort(next.Rows)
	return next
}
