// This file plays a strategy against every secret, on all the processors, and builds its tree.

package solver

import (
	"context"
	"errors"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"codebreaker.example/codebreaker.git/internal/game"
)

// ErrNotWithin says that no strategy finds every secret within the guesses given to [Run.Within].
var ErrNotWithin = errors.New("no strategy finds every secret within so few guesses")

// A Run plays one strategy against every secret of a board, whatever the board's own limit on guesses.
type Run struct {
	board      *board
	choose     chooser
	within     int // the longest game allowed
	workers    int
	memoLog2   int
	tableBytes int

	branches         sync.WaitGroup
	solved, searched atomic.Int64
}

// NewRun prepares to play one of [Strategies], or gives a [TooLarge] refusal.
func NewRun(rules game.Rules, strategy Strategy) (*Run, error) {
	if err := checkSize(rules); err != nil {
		return nil, err
	}
	r := &Run{
		board: newBoard(rules), choose: strategy.chooser(rules.Codes()), within: Unlimited, workers: runtime.GOMAXPROCS(0),
		tableBytes: 192 << 20, // all the tables of super, and little enough for a laptop
	}
	if strategy == Optimal {
		// The sets to remember grow with about the cube of the codes: 256 KB does for classic, and 16 MB for bulls.
		const minLog2, maxLog2 = 16, 28
		r.memoLog2 = min(max(3*bits.Len(uint(rules.Codes()))-15, minLog2), maxLog2)
	}
	return r, nil
}

// Within makes a run of [Optimal] find the least total with no game longer than so many guesses, which must be at least 1.
func (r *Run) Within(guesses int) { r.within = min(guesses, Unlimited) }

// Progress tells how many secrets have their place in the tree, and how many positions
// have been searched. It may be called while the run is playing.
func (r *Run) Progress() (solved, searched int) {
	return int(r.solved.Load()), int(r.searched.Load())
}

// Play builds the strategy's tree, which is the same on any number of processors.
// It fails with [ErrNotWithin], or if the context ends.
func (r *Run) Play(ctx context.Context) (*Tree, error) {
	b := r.board
	e := &engine{
		board: b, ctx: ctx, tables: newTableCache(b, r.tableBytes, b.newGuessTable), memo: newMemo(r.memoLog2),
		workers: newWorkerPool(r.workers), searched: &r.searched,
	}
	s, all, tree := e.newSearcher(), b.enumerate(colorSymmetry{}), new(Tree)
	if r.within != Unlimited && s.mustLose(all, r.within) {
		return nil, ErrNotWithin
	}
	r.buildTree(s, tree, all, r.within)
	if e.workers != nil {
		s.wait(&r.branches)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return tree, nil
}

// mustLose reports whether it is proved that some code of a set cannot be found in time.
func (s *searcher) mustLose(set []code, guessesLeft int) bool {
	nd := s.quickBound(set, len(s.feedback), guessesLeft)
	s.search(&nd, lossCost, true)
	return nd.cost >= lossCost && !s.stopped
}

// buildTree fills in the tree for a set, and queues its large branches for whichever searcher is free next.
func (r *Run) buildTree(s *searcher, tree *Tree, set []code, guessesLeft int) {
	const minQueuedSize = 64 // a smaller branch is built in about the time that handing it over takes
	guess := set[0]
	if len(set) > 2 {
		guess = r.choose(s, set, guessesLeft)
		s.charge(len(set))
	}
	if s.stopped {
		return
	}
	tree.Guess = s.unpack(guess)
	if len(set) == 1 {
		tree.Wins = true
		return
	}

	f := s.pushFrame()
	defer s.popFrame()
	f.countParts(s.board, set, guess)
	f.fillParts(set)
	tree.Wins = f.sizes[s.win()] > 0
	branches, solved := 0, f.sizes[s.win()]
	for _, size := range f.sizes[:s.win()] {
		branches += min(size, 1)
	}
	tree.Next = make([]Branch, 0, branches) // never regrown, since other searchers hold pointers into it
	for answer, size := range f.sizes[:s.win()] {
		if size == 0 {
			continue
		}
		tree.Next = append(tree.Next, Branch{Clue: game.Clue{Guess: tree.Guess, Feedback: s.feedback[answer]}})
		next, part := &tree.Next[len(tree.Next)-1].Tree, f.part(answer)
		if size >= minQueuedSize && s.workers != nil {
			part := slices.Clone(part)
			s.enqueue(&r.branches, func(worker *searcher) { r.buildTree(worker, next, part, afterGuess(guessesLeft)) })
		} else {
			r.buildTree(s, next, part, afterGuess(guessesLeft))
		}
		if size == 1 {
			solved++
		}
	}
	r.solved.Add(int64(solved))
}
