package deduce

import (
	"context"
	"errors"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// The errors of asking for a proof of what is not so.
var (
	ErrNoCode   = errors.New("no code fits the clues")
	ErrUnproven = errors.New("the clues do not prove the fact")
)

// Explain works from the clues until each place is down to the symbols that it can hold.
// It keeps no step that this conclusion does not need.
func Explain(ctx context.Context, rules game.Rules, clues []game.Clue) ([]Step, error) {
	r, err := newReasoner(ctx, rules, clues)
	if err != nil {
		return nil, err
	}
	return r.prove(r.placeFacts()...)
}

// Prove gives the steps that lead to one fact, and none if the rules alone prove it.
func Prove(ctx context.Context, rules game.Rules, clues []game.Clue, fact Fact) ([]Step, error) {
	r, err := newReasoner(ctx, rules, clues)
	if err != nil {
		return nil, err
	}
	if !r.truth.knows(fact) {
		return nil, ErrUnproven
	}
	return r.prove(fact)
}

// maxWork bounds the search for suppositions, in moves tried, so that the same clues
// get the same steps on any machine. It is about a second's work.
const maxWork = 20_000_000

// A reasoner finds chains of moves for one list of clues.
type reasoner struct {
	*board
	ctx      context.Context
	start    solver.Position
	rows     []*row
	moves    []*move // those that prove facts, suppositions and cases aside
	refuting []*move // the clashes, and then the same
	cases    []*move
	triples  [][]*move
	truth    knowledge // all that the clues prove, by brute force. It steers the search and is no part of any reason.
	work     int
}

func newReasoner(ctx context.Context, rules game.Rules, clues []game.Clue) (*reasoner, error) {
	start, err := solver.Start(rules)
	if err != nil {
		return nil, err
	}
	position := start.After(clues...)
	if position.Count() == 0 {
		return nil, ErrNoCode
	}
	r := &reasoner{board: newBoard(rules), ctx: ctx, start: start}
	for i, clue := range clues {
		r.rows = append(r.rows, r.newRow(i, clue))
	}
	r.moves, r.cases, r.truth = r.listMoves(r.rows), listCases(r.rows), r.trueOf(position)
	r.refuting = append(listClashes(r.rows), r.moves...)
	return r, nil
}

// trueOf is what holds of every candidate of a position.
func (b *board) trueOf(position solver.Position) knowledge {
	k := b.blank()
	for place, symbols := range position.Possible() {
		k.learn(Fact{Place: place, Symbols: symbols})
	}
	for color, copies := range position.Copies() {
		k.learn(b.between(color, copies.Least, copies.Most))
	}
	return k
}

// knowing is the knowledge of some facts and no more.
func (b *board) knowing(facts ...Fact) knowledge {
	k := b.blank()
	k.learn(facts...)
	return k
}

// placeFacts gives all that the clues prove about each place.
func (r *reasoner) placeFacts() (facts []Fact) {
	for place := range r.places.all() {
		facts = append(facts, r.oneOf(place, r.truth.possible(place)))
	}
	return facts
}

func (r *reasoner) exhausted() bool { return r.work > maxWork || solver.Checkpoint(r.ctx) != nil }

// advance is [knowledge.advance], counted against maxWork.
func (r *reasoner) advance(k *knowledge, moves []*move, goal *knowledge) (chain, bool) {
	played, reached := k.advance(moves, goal)
	r.work += len(moves) * (1 + len(played))
	return played, reached
}

// solve plays moves towards a goal, and returns those played. It supposes only where no other move is left, and not once k is enough.
func (r *reasoner) solve(k, goal *knowledge, enough func() bool) (played chain) {
	for {
		direct, reached := r.advance(k, r.moves, goal)
		played = append(played, direct...)
		if reached || enough != nil && enough() {
			return played
		}
		m := r.unstick(k, goal)
		if m == nil {
			return played
		}
		played = append(played, m)
	}
}

// prove gives the steps to some true facts. Those that no technique reaches are left to a last [Search] step.
func (r *reasoner) prove(facts ...Fact) ([]Step, error) {
	k, goal := r.blank(), r.knowing(facts...)
	played := r.solve(&k, &goal, nil)
	if err := solver.Checkpoint(r.ctx); err != nil {
		return nil, err
	}
	if k.covers(&goal) {
		return r.refine(played, &goal).steps(r.blank()), nil
	}
	var rest []Fact
	reached := r.blank()
	for _, fact := range facts {
		if k.knows(fact) {
			reached.learn(fact)
			continue
		}
		rest = append(rest, fact)
		if fact.OfPlace() && k.possible(fact.Place).size() > 1 {
			reached.learn(r.oneOf(fact.Place, k.possible(fact.Place)))
		}
	}
	return append(r.refine(played, &reached).steps(r.blank()), r.search(reached, rest)), nil
}

// search is the step that adds true facts to some knowledge with no reason but every row.
func (r *reasoner) search(k knowledge, facts []Fact) Step {
	k.learn(facts...)
	step := Step{Technique: Search, Facts: facts, Known: k.picture()}
	for _, row := range r.rows {
		step.Rows = append(step.Rows, row.index)
	}
	return step
}

// refine cuts the moves that were played down to a short chain that reaches a goal.
func (r *reasoner) refine(played chain, goal *knowledge) chain {
	from := r.blank()
	needed := played.prune(from, goal).shorten(from, goal, r.moves)
	return needed.delay(from, goal).trim(from, goal, false).prune(from, goal)
}
