package solver

import (
	"context"
	"math"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Strategy is a way to choose each guess. Ties go to a code that still fits, then to the lowest.
type Strategy string

// The strategies.
const (
	Simple       Strategy = "simple"        // the lowest code that fits
	Knuth        Strategy = "knuth"         // the smallest largest part
	ExpectedSize Strategy = "expected-size" // the least sum of squared part sizes
	Entropy      Strategy = "entropy"       // the most information
	MostParts    Strategy = "most-parts"    // the most different answers
	Optimal      Strategy = "optimal"       // the fewest guesses over all secrets
)

// Strategies lists them all.
func Strategies() []Strategy {
	return []Strategy{Simple, Knuth, ExpectedSize, Entropy, MostParts, Optimal}
}

// A Tree is a guess, and what to play after each answer to it.
type Tree struct {
	Guess game.Code
	Wins  bool // Guess may be the secret
	Next  []Branch
}

// A Branch is the play after one answer, other than a win.
type Branch struct {
	Answer game.Feedback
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

// A Run plays one strategy against every secret of a board, whatever the number of lives.
type Run struct {
	board     *board
	choose    chooser
	workers   int
	memoPower int
	rackBytes int

	helpers          sync.WaitGroup
	solved, searched atomic.Int64
}

// NewRun prepares to play one of [Strategies] on all the processors, or gives a [TooLarge] refusal.
func NewRun(rules game.Rules, strategy Strategy) (*Run, error) {
	if err := admit(rules); err != nil {
		return nil, err
	}
	const leastMemo, mostMemo = 16, 28 // powers of two
	r := &Run{board: newBoard(rules), choose: strategy.chooser(rules.Codes()), workers: runtime.GOMAXPROCS(0), rackBytes: 192 << 20}
	if strategy == Optimal {
		// The number of sets to remember grows with about the cube of the board.
		r.memoPower = min(max(3*bits.Len(uint(rules.Codes()))-15, leastMemo), mostMemo)
	}
	return r, nil
}

// Progress tells how many secrets have their place in the tree, and how many positions
// have been searched. It may be called while the run is playing.
func (r *Run) Progress() (solved, searched int) {
	return int(r.solved.Load()), int(r.searched.Load())
}

// Play builds the strategy's tree, which is the same on any number of processors. It fails only if the context ends.
func (r *Run) Play(ctx context.Context) (*Tree, error) {
	b := r.board
	e := &engine{
		board: b, ctx: ctx, rack: newRack(b, MaxCodes, r.rackBytes), memo: newMemo(r.memoPower),
		crew: newCrew(r.workers), searched: &r.searched,
	}
	s, tree := e.newSearcher(), new(Tree)
	if r.grow(s, tree, b.enumerate(likeness{})); e.crew != nil {
		s.await(&r.helpers)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return tree, nil
}

// A chooser picks the guess for a set, which is in the alphabet's order.
type chooser func(s *searcher, set []code) code

func (strategy Strategy) chooser(codes int) chooser {
	var m measure
	weigh := func(weight func(size int64) int64) {
		m.weights = make([]int64, codes+1)
		for size := 1; size <= codes; size++ {
			m.weights[size] = weight(int64(size))
		}
	}
	switch strategy {
	case Simple:
		return func(_ *searcher, set []code) code { return set[0] }
	case Optimal:
		return func(s *searcher, set []code) code {
			guess, _ := s.perfect(set, Unlimited)
			return guess
		}
	case ExpectedSize:
		weigh(func(size int64) int64 { return size * size })
	case Entropy:
		logs := logarithms(codes)
		weigh(func(size int64) int64 { return size * logs[size] })
	case MostParts:
		m.byParts = true
		weigh(func(int64) int64 { return -1 })
	case Knuth:
	}
	return func(s *searcher, set []code) code { return s.greedy(set, m) }
}

// logarithms tabulates log n in fixed point. Each is the sum of those of its
// prime factors, so that rounding cannot part two guesses of equal entropy.
func logarithms(most int) []int64 {
	logs := make([]int64, most+1)
	for prime := int64(2); prime <= int64(most); prime++ {
		if logs[prime] != 0 {
			continue
		}
		log := int64(math.Log2(float64(prime)) * (1 << 32))
		for power := prime; power <= int64(most); power *= prime {
			for multiple := power; multiple <= int64(most); multiple += power {
				logs[multiple] += log
			}
		}
	}
	return logs
}

// grow builds the tree for a set, queueing large branches for whichever searcher is free next.
func (r *Run) grow(s *searcher, tree *Tree, set []code) {
	const worthSharing = 64 // codes
	guess := set[0]
	if len(set) > 2 {
		if guess = r.choose(s, set); !s.charge(len(set)) {
			return
		}
	}
	tree.Guess = s.unpack(guess)
	if len(set) == 1 {
		tree.Wins = true
		return
	}

	f := s.enter()
	defer s.leave()
	f.measure(s.board, set, guess)
	f.deal(set)
	tree.Wins = f.sizes[s.win()] > 0
	branches, placed := 0, f.sizes[s.win()]
	for _, size := range f.sizes[:s.win()] {
		branches += min(size, 1)
	}
	tree.Next = make([]Branch, 0, branches)
	for answer, size := range f.sizes[:s.win()] {
		if size == 0 {
			continue
		}
		tree.Next = append(tree.Next, Branch{Answer: s.feedback[answer]})
		next, part := &tree.Next[len(tree.Next)-1].Tree, f.part(answer)
		if size >= worthSharing && s.crew != nil {
			part := slices.Clone(part)
			s.queue(&r.helpers, func(helper *searcher) { r.grow(helper, next, part) })
		} else {
			r.grow(s, next, part)
		}
		if size == 1 {
			placed++
		}
	}
	r.solved.Add(int64(placed))
}
