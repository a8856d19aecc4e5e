// This file is the Tree type: every guess that a strategy makes.

package solver

import "codebreaker.example/codebreaker.git/internal/game"

// A Tree is a guess, and what to play after each answer to it.
type Tree struct {
	Guess game.Code
	Wins  bool // Guess may be the secret
	Next  []Branch
}

// A Branch is the play after one answer, other than a win.
type Branch struct {
	Clue game.Clue
	Tree
}

// Distribution counts the secrets that the tree finds in 1 guess, in 2, and so on to the worst case.
func (t *Tree) Distribution() []int {
	var (
		counts []int
		walk   func(t *Tree, depth int)
	)
	walk = func(t *Tree, depth int) {
		if depth == len(counts) {
			counts = append(counts, 0)
		}
		if t.Wins {
			counts[depth]++
		}
		for i := range t.Next {
			walk(&t.Next[i].Tree, depth+1)
		}
	}
	walk(t, 0)
	return counts
}
