package deduce

import (
	"cmp"
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Tip is something worth telling a player, with the steps that lead to it.
type Tip struct {
	Kind  TipKind
	Facts []Fact // the last step proves them all
	Steps []Step

	Recipe Recipe // in place of those, for [NoTip]
}

// A TipKind is how much a tip tells. A major fact is a settled place, or a colour that is in or out.
type TipKind int

// The kinds of tip.
const (
	NoTip     TipKind = iota
	SearchTip         // a major fact that no technique reaches
	MinorTip          // places that a colour cannot have
	PlainTip          // major facts that one clue says outright
	StageTip          // a stage on the way to a major fact whose proof is long
	MajorTip
)

// Hint finds the most useful fact that the player has not acted on, and the steps that lead to it.
// A fact is fresh if the last clue proved it, or if the last guess went against it. Where each major
// fresh fact has a long proof, the tip is a stage of one. A minor fact is told only if its proof is short.
func Hint(ctx context.Context, rules game.Rules, clues []game.Clue) (Tip, error) {
	r, err := newReasoner(ctx, rules, clues)
	if err != nil || len(clues) == 0 {
		return Tip{}, err
	}
	last := len(clues) - 1
	h := hinter{reasoner: r, plain: r.plainToSee(), earlier: r.trueOf(r.start.After(clues[:last]...)), lastGuess: clues[last].Guess}

	// Suppositions are made one at a time, and only until a major fact is proved.
	k := r.blank()
	fresh := h.fresh(&r.truth)
	major := slices.IndexFunc(fresh, finding.major)
	played := r.solve(&k, &r.truth, func() bool { return major < 0 || slices.ContainsFunc(h.fresh(&k), finding.major) })
	tip := h.choose(h.proveEach(h.fresh(&k), played))
	if tip.Kind == NoTip && major >= 0 {
		tip.Kind, tip.Facts = SearchTip, []Fact{fresh[major].fact}
		tip.Steps = []Step{r.search(r.blank(), tip.Facts)}
	}
	if tip.Kind == NoTip {
		tip.Recipe = newRecipe(rules, clues, r.start.After(clues...))
	}
	return tip, ctx.Err()
}

// What a fact is worth to a player, on the scale of a move's effort.
const (
	worthExcluded = 4  // a place is not some colour
	worthPresent  = 12 // a colour is in the code, or is not
	worthSettled  = 20
	worthIgnored  = 4 // more, where the last guess went against the fact
	worthPlain    = 5 // in place of the above, where one clue says it outright
)

// The most inferences in a tip. One comes to about 20 words.
const (
	maxMinorProof = 2
	maxMajorProof = 4
	maxWholeProof = 6 // where it has no stage worth telling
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
	proof chain
}

func (f finding) major() bool { return f.worth >= worthPresent }

func (f finding) short() bool {
	if f.major() {
		return f.proof.inferences() <= maxMajorProof
	}
	return f.proof.inferences() <= maxMinorProof
}

// findings lists the known facts that a hint could tell.
func (k *knowledge) findings() (all []finding) {
	for place := range k.settled.all() {
		all = append(all, finding{fact: k.oneOf(place, k.possible(place)), worth: worthSettled})
	}
	for color := range k.colors.all() {
		if k.most[color] == 0 {
			all = append(all, finding{fact: k.atMost(color, 0), worth: worthPresent})
			continue
		}
		if k.least[color] > 0 {
			all = append(all, finding{fact: k.atLeast(color, int(k.least[color])), worth: worthPresent})
		}
		for place := range (k.places &^ k.open[color] &^ k.settled).all() {
			all = append(all, finding{fact: k.notAt(place, color), worth: worthExcluded})
		}
	}
	return all
}

// fresh lists the findings that the player has not acted on, but for minor ones that the board shows.
func (h *hinter) fresh(k *knowledge) []finding {
	blank := h.blank()
	return slices.DeleteFunc(k.findings(), func(f finding) bool {
		return h.earlier.knows(f.fact) && f.fact.Holds(h.lastGuess) || !f.major() && h.plain.knows(f.fact) || blank.knows(f.fact)
	})
}

// proveEach gives findings their proofs from among some moves, and puts first those that are worth most for the effort.
func (h *hinter) proveEach(findings []finding, played chain) []finding {
	for i, f := range findings {
		findings[i].proof = h.refine(played, new(h.knowing(f.fact)))
	}
	score := func(f finding) int {
		switch {
		case h.plain.knows(f.fact):
			return min(f.worth, worthPlain) - f.proof.effort()
		case !f.fact.Holds(h.lastGuess):
			return f.worth + worthIgnored - f.proof.effort()
		default:
			return f.worth - f.proof.effort()
		}
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(score(b), score(a)) })
	return findings
}

// choose makes a tip of the best major finding with a short proof, or else of a stage of the best, or else of a minor one.
func (h *hinter) choose(findings []finding) Tip {
	if i := slices.IndexFunc(findings, func(f finding) bool { return f.major() && f.short() }); i >= 0 {
		return h.tip(findings[i], findings)
	}
	if i := slices.IndexFunc(findings, finding.major); i >= 0 {
		return h.stage(findings[i], findings)
	}
	if i := slices.IndexFunc(findings, finding.short); i >= 0 {
		return h.tip(findings[i], findings)
	}
	return Tip{}
}

// stage makes a tip of the furthest major fact on the way to a finding that has a short proof of its own. Failing that,
// it tells the finding itself or, if that proof is very long, the stage that has the shortest. No stage is plain to see.
func (h *hinter) stage(goal finding, fresh []finding) Tip {
	var stages []finding
	k := h.blank()
	for i := range goal.proof {
		before := k
		k.advance(goal.proof[i:i+1], &h.truth)
		reached := slices.DeleteFunc(k.findings(), func(f finding) bool { return before.knows(f.fact) })
		stages = append(h.proveEach(reached, goal.proof[:i+1]), stages...)
	}
	stages = slices.DeleteFunc(stages, func(f finding) bool { return h.plain.knows(f.fact) })
	best := slices.MinFunc(append(stages, goal), func(a, b finding) int { return a.proof.inferences() - b.proof.inferences() })
	if i := slices.IndexFunc(stages, func(f finding) bool { return f.major() && f.short() }); i >= 0 {
		best = stages[i]
	} else if best.fact == goal.fact || goal.proof.inferences() <= maxWholeProof {
		return h.tip(goal, fresh)
	}
	tip := h.tip(best, stages)
	tip.Kind = StageTip
	return tip
}

// tip tells a finding, with the others of the same worth that its last step proves.
func (h *hinter) tip(best finding, others []finding) Tip {
	if last := len(best.proof) - 1; best.proof[last].trimmed {
		whole := *best.proof[last]
		whole.about = anything
		if proof := slices.Concat(best.proof[:last], chain{&whole}); proof.play(h.blank(), new(h.knowing(best.fact))) {
			best.proof = proof
		}
	}
	tip := Tip{Kind: MajorTip, Steps: best.proof.steps(h.blank())}
	if !best.major() {
		tip.Kind = MinorTip
	} else if h.plain.knows(best.fact) {
		tip.Kind = PlainTip
	}
	before, after := h.blank(), h.blank()
	for _, step := range tip.Steps {
		before = after
		after.learn(step.Facts...)
	}
	for _, f := range others {
		if f.worth == best.worth && after.knows(f.fact) && !before.knows(f.fact) {
			tip.Facts = append(tip.Facts, f.fact)
		}
	}
	return tip
}

// plainToSee is what can be read straight off the clues.
func (r *reasoner) plainToSee() knowledge {
	k := r.blank()
	k.advance(slices.DeleteFunc(slices.Clone(r.moves), func(m *move) bool { return m.effort > reading }), &r.truth)
	return k
}
