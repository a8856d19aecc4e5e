package deduce

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Hint finds the most useful fact that the player has not acted on, and the steps that lead to it.
// A fact is fresh if the last clue proved it, or if the last guess went against it.
// There is no tip if every fresh fact can be read straight off a clue, or takes more reasoning than it is worth.
func Hint(ctx context.Context, rules game.Rules, clues []game.Clue) (tip Tip, ok bool, err error) {
	r, err := newReasoner(ctx, rules, clues)
	if err != nil || len(clues) == 0 {
		return Tip{}, false, err
	}
	last := len(clues) - 1
	h := hinter{reasoner: r, plain: r.plainToSee(), earlier: r.trueOf(r.start.After(clues[:last]...)), lastGuess: clues[last].Guess}

	// Suppositions are made one at a time, and only until there is something worth telling.
	var played chain
	for k := r.blank(); ; {
		direct, _ := r.advance(&k, r.moves, &r.truth)
		played = append(played, direct...)
		best, worth := h.bestTip(&k, played)
		if worth > 0 {
			tip, ok = best, true
		}
		if worth >= worthPresent {
			break
		}
		m, found := r.bestSupposition(&k, &r.truth)
		if !found {
			break
		}
		k.learn(m.supposed.opposite)
		played = append(played, m)
	}
	if err := ctx.Err(); err != nil {
		return Tip{}, false, err
	}
	return tip, ok, nil
}

// What a fact is worth to a player, on the scale of a move's effort.
const (
	worthExcluded = 4  // a place is not some colour, or a colour has no more pegs
	worthPresent  = 12 // a colour is in the code, or is not
	worthSettled  = 20
	worthIgnored  = 4 // more, where the last guess went against the fact

	// maxEffortPerWorth keeps a long argument from being offered for a small gain, while several codes are left.
	maxEffortPerWorth = 2
)

type hinter struct {
	*reasoner
	plain     knowledge // what the clues say outright
	earlier   knowledge // all that was proved before the last guess
	lastGuess game.Code
}

// A finding is a fact that a hint could tell.
type finding struct {
	fact  Fact
	worth int
}

// bestTip picks the known fact that is worth most for the effort of its chain. The worth is 0 if there is none.
func (h *hinter) bestTip(k *knowledge, played chain) (tip Tip, worth int) {
	var (
		fresh     = slices.DeleteFunc(k.findings(), h.stale)
		best      chain
		bestScore int
	)
	for _, f := range fresh {
		score := f.worth
		if !f.fact.Holds(h.lastGuess) {
			score += worthIgnored
		}
		if best != nil && score-easy <= bestScore { // no chain is short enough
			continue
		}
		goal := h.knowing(f.fact)
		needed := h.refine(played, &goal)
		if h.truth.settled != h.places && needed.effort() > maxEffortPerWorth*f.worth {
			continue
		}
		score -= needed.effort()
		if best == nil || score > bestScore {
			best, worth, bestScore = needed, f.worth, score
		}
	}
	if best == nil {
		return Tip{}, 0
	}

	// The last step may prove several such facts at once.
	tip.Steps = best.steps(h.blank())
	before, after := h.blank(), h.blank()
	for _, step := range tip.Steps {
		before = after
		after.learn(step.Facts...)
	}
	for _, f := range fresh {
		if f.worth == worth && after.knows(f.fact) && !before.knows(f.fact) {
			tip.Facts = append(tip.Facts, f.fact)
		}
	}
	return tip, worth
}

// stale reports whether a finding is plain to see, or was proved before the last guess and that guess kept to it.
func (h *hinter) stale(f finding) bool {
	return h.plain.knows(f.fact) || h.earlier.knows(f.fact) && f.fact.Holds(h.lastGuess)
}

// findings lists the known facts that a hint could tell.
func (k *knowledge) findings() (all []finding) {
	for place := range k.settled.all() {
		all = append(all, finding{k.oneOf(place, k.possible(place)), worthSettled})
	}
	for color := range k.colors.all() {
		least, most := int(k.least[color]), int(k.most[color])
		if most == 0 {
			all = append(all, finding{k.limit(color), worthPresent})
			continue
		}
		if least > k.placed(color).size() {
			all = append(all, finding{k.atLeast(color, least), worthPresent})
		}
		if most < k.maxCopies && (most == 1 || most == least) {
			all = append(all, finding{k.between(color, 0, most), worthExcluded})
		}
		for place := range (k.places &^ k.open[color] &^ k.settled).all() {
			all = append(all, finding{k.notAt(place, color), worthExcluded})
		}
	}
	return all
}

// plainToSee is what can be read straight off a clue: the places that it shows or that have no exact, and
// the colours of a guess that has one colour, or none or all of its pegs in the code.
func (r *reasoner) plainToSee() knowledge {
	k := r.blank()
	for _, m := range r.moves {
		if m.effort == reading && r.scratch.try(&k, m) {
			k.learn(r.scratch.Facts...)
		}
	}
	for _, row := range r.rows {
		switch {
		case row.used.size() == 1:
			k.learn(r.between(row.used.first(), row.found(), row.found()))
		case row.found() == r.pegs:
			for color := range r.colors.all() {
				k.learn(r.between(color, int(row.copies[color]), int(row.copies[color])))
			}
		}
	}
	return k
}
