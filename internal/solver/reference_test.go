package solver

import (
	"fmt"
	"math"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A reference is a solver with no tricks: it tries every guess everywhere, and scores by the rules themselves.
type reference struct {
	rules game.Rules
	all   []game.Code
	known map[string]result
}

// A result is the codes not found in time, and the guesses taken to find them all.
type result struct{ lost, guesses int }

func (r result) beats(other result) bool {
	return r.lost < other.lost || r.lost == other.lost && r.guesses < other.guesses
}

func newReference(rules game.Rules) *reference {
	r := &reference{rules: rules, known: map[string]result{}}
	for i := range rules.Codes() {
		r.all = append(r.all, rules.CodeAt(i))
	}
	return r
}

func (r *reference) parts(set []game.Code, guess game.Code) map[game.Feedback][]game.Code {
	parts := map[game.Feedback][]game.Code{}
	for _, secret := range set {
		answer := r.rules.Feedback(secret, guess)
		parts[answer] = append(parts[answer], secret)
	}
	return parts
}

// guesses lists those that can be of any use on a set, in the order that ties go.
func (r *reference) guesses(set []game.Code) []game.Code {
	if r.rules.Hard || len(set) <= 2 {
		return set
	}
	return append(slices.Clone(set), slices.DeleteFunc(slices.Clone(r.all), func(guess game.Code) bool {
		return slices.Contains(set, guess) || len(r.parts(set, guess)) == 1
	})...)
}

func (r *reference) via(set []game.Code, guess game.Code, lives int) result {
	total := result{guesses: len(set)}
	for answer, part := range r.parts(set, guess) {
		switch {
		case answer.Exact < r.rules.Pegs:
			rest := r.solve(part, lives-1)
			total = result{total.lost + rest.lost, total.guesses + rest.guesses}
		case lives <= 0:
			total.lost++
		}
	}
	return total
}

func (r *reference) solve(set []game.Code, lives int) result {
	lives = max(0, lives)
	if lives > game.MaxGuesses {
		lives = Unlimited
	}
	name := fmt.Sprint(set, lives)
	if _, ok := r.known[name]; !ok {
		_, r.known[name] = r.best(set, lives)
	}
	return r.known[name]
}

func (r *reference) best(set []game.Code, lives int) (best game.Code, least result) {
	for _, guess := range r.guesses(set) {
		if got := r.via(set, guess, lives); best == "" || got.beats(least) {
			best, least = guess, got
		}
	}
	return best, least
}

func (r *reference) choose(strategy Strategy, set []game.Code) (best game.Code) {
	if strategy == Optimal {
		best, _ = r.best(set, Unlimited)
		return best
	}
	least := math.Inf(1)
	for _, guess := range r.guesses(set) {
		score := 0.0
		for _, part := range r.parts(set, guess) {
			size := float64(len(part))
			score = map[Strategy]float64{
				Knuth: max(score, size), ExpectedSize: score + size*size, Entropy: score + size*math.Log(size), MostParts: score - 1,
			}[strategy]
		}
		if score < least-1e-9 {
			best, least = guess, score
		}
	}
	return best
}

// grow builds a strategy's tree, with the branches in the order of the given answers.
func (r *reference) grow(strategy Strategy, set []game.Code, answers []game.Feedback) Tree {
	tree := Tree{Guess: r.choose(strategy, set)}
	tree.Wins = slices.Contains(set, tree.Guess)
	parts := r.parts(set, tree.Guess)
	for _, answer := range answers {
		if parts[answer] != nil && answer.Exact < r.rules.Pegs {
			tree.Next = append(tree.Next, Branch{answer, r.grow(strategy, parts[answer], answers)})
		}
	}
	return tree
}
