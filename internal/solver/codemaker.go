// This file is the ladder's codemaker, who chooses no code.

package solver

import (
	"maps"
	"math/rand/v2"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// LargestParts gives the positions that a guess leaves under the answers that leave the most candidates.
// The winning answer is among them only where the guess is the last candidate.
func (p Position) LargestParts(guess game.Code) (parts []Position) {
	sizes := p.Split(guess)
	if len(sizes) > 1 {
		maps.DeleteFunc(sizes, func(answer game.Feedback, _ int) bool { return answer.Exact == p.board.Pegs })
	}
	largest := slices.Max(slices.Collect(maps.Values(sizes)))
	for _, answer := range p.board.feedback { // in a fixed order, so that a seed repeats a game
		if sizes[answer] == largest {
			parts = append(parts, p.After(game.Clue{Guess: guess, Feedback: answer}))
		}
	}
	return parts
}

// RandomCode draws one of the candidates.
func (p Position) RandomCode(random *rand.Rand) game.Code {
	return p.board.unpack(p.set[random.IntN(len(p.set))])
}

// Evade draws a candidate that gives a guess one of the answers that leave the most.
func (p Position) Evade(guess game.Code, random *rand.Rand) game.Code {
	parts := p.LargestParts(guess)
	return parts[random.IntN(len(parts))].RandomCode(random)
}
