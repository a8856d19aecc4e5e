// This file is a brute-force solver, against which the others test the real one.

package solver

import (
	"fmt"
	"math"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A reference is a brute-force solver: it tries every guess everywhere, and scores by the rules themselves.
type reference struct {
	rules game.Rules
	all   []game.Code
	known map[string]outcome
}

// An outcome is the codes not found in time, and the guesses taken to find them all.
type outcome struct{ lost, guesses int }

func (r outcome) beats(other outcome) bool {
	return r.lost < other.lost || r.lost == other.lost && r.guesses < other.guesses
}

func newReference(rules game.Rules) *reference {
	r := &reference{rules: rules, known: map[string]outcome{}}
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

func (r *reference) costOfGuess(set []game.Code, guess game.Code, guessesLeft int) outcome {
	total := outcome{guesses: len(set)}
	for answer, part := range r.parts(set, guess) {
		switch {
		case answer.Exact < r.rules.Pegs:
			rest := r.solve(part, guessesLeft-1)
			total = outcome{total.lost + rest.lost, total.guesses + rest.guesses}
		case guessesLeft <= 0:
			total.lost++
		}
	}
	return total
}

func (r *reference) solve(set []game.Code, guessesLeft int) outcome {
	guessesLeft = max(0, guessesLeft)
	if guessesLeft > game.MaxGuesses {
		guessesLeft = Unlimited
	}
	name := fmt.Sprint(set, guessesLeft)
	if _, ok := r.known[name]; !ok {
		_, r.known[name] = r.best(set, guessesLeft)
	}
	return r.known[name]
}

func (r *reference) best(set []game.Code, guessesLeft int) (best game.Code, least outcome) {
	for _, guess := range r.guesses(set) {
		if got := r.costOfGuess(set, guess, guessesLeft); best == "" || got.beats(least) {
			best, least = guess, got
		}
	}
	return best, least
}

func (r *reference) choose(strategy Strategy, set []game.Code) (best game.Code) {
	if strategy == Optimal || strategy == Coach {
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

// buildTree builds a strategy's tree, with the branches in the order of the given answers.
func (r *reference) buildTree(strategy Strategy, set []game.Code, answers []game.Feedback) Tree {
	tree := Tree{Guess: r.choose(strategy, set)}
	tree.Wins = slices.Contains(set, tree.Guess)
	parts := r.parts(set, tree.Guess)
	for _, answer := range answers {
		if parts[answer] != nil && answer.Exact < r.rules.Pegs {
			tree.Next = append(tree.Next, Branch{game.Clue{Guess: tree.Guess, Feedback: answer}, r.buildTree(strategy, parts[answer], answers)})
		}
	}
	return tree
}
