package deduce

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Hint finds the most useful fact that the player has not acted on, and the steps that lead to it.
// A fact is fresh if the last clue proved it, or if the last guess went against it.
// There is no tip if every fresh fact can be read straight off the last clue, or has no reason but a search.
func Hint(ctx context.Context, rules game.Rules, clues []game.Clue) (tip Tip, ok bool, err error) {
	r, err := newReasoner(ctx, rules, clues)
	if err != nil || len(clues) == 0 {
		return Tip{}, false, err
	}
	last := len(clues) - 1
	h := hinter{reasoner: r, earlier: r.trueOf(r.start.After(clues[:last]...)), lastGuess: clues[last].Guess}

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
	worthExcluded = 4  // a place is not some colour
	worthLimited  = 6  // a colour has at most so many pegs
	worthPresent  = 12 // a colour is in the code
	worthAbsent   = 12
	worthSettled  = 20
	worthIgnored  = 4 // more, where the last guess went against the fact
)

type hinter struct {
	*reasoner
	earlier   knowledge // all that was proved before the last guess
	lastGuess game.Code
}

// bestTip picks the known fact that is worth most for the effort of its chain. The worth is 0 if there is none.
func (h *hinter) bestTip(k *knowledge, played chain) (tip Tip, worth int) {
	bestScore := 0
	for _, c := range k.candidates() {
		goal := h.knowing(c.fact)
		old, ignored := h.earlier.covers(&goal), !c.fact.Holds(h.lastGuess)
		if old && !ignored {
			continue
		}
		needed := played.prune(h.blank(), &goal)
		score := c.worth - needed.effort()
		if ignored {
			score += worthIgnored
		}
		if worth > 0 && score <= bestScore {
			continue
		}
		if steps := h.write(needed, &goal); !plainToSee(steps) {
			tip, worth, bestScore = Tip{Fact: c.fact, Steps: steps}, c.worth, score
		}
	}
	return tip, worth
}

type candidate struct {
	fact  Fact
	worth int
}

// candidates lists the facts that a hint could tell.
func (k *knowledge) candidates() (all []candidate) {
	for place := range k.settled.all() {
		all = append(all, candidate{k.oneOf(place, k.possible(place)), worthSettled})
	}
	for color := range k.colors.all() {
		least, most := int(k.least[color]), int(k.most[color])
		switch {
		case most == 0:
			all = append(all, candidate{k.limit(color), worthAbsent})
			continue
		case least > k.placed(color).size() && least == most:
			all = append(all, candidate{k.limit(color), worthPresent})
		case least > k.placed(color).size():
			all = append(all, candidate{k.atLeast(color, least), worthPresent})
		case most < k.maxCopies && (most == 1 || most == least):
			all = append(all, candidate{k.limit(color), worthLimited})
		}
		for place := range (k.places &^ k.open[color] &^ k.settled).all() {
			all = append(all, candidate{k.notAt(place, color), worthExcluded})
		}
	}
	return all
}

// plainToSee reports whether steps do no more than read a clue aloud.
func plainToSee(steps []Step) bool {
	for _, step := range steps {
		switch {
		case step.Technique == NoMatch, step.Technique == Shown, step.Technique == NoExact:
		case step.Technique == Count && step.Reason.Form == Bounded && len(step.Reason.Given) == 0 && step.Reason.Number == 0: // a guess of one colour
		default:
			return false
		}
	}
	return true
}
