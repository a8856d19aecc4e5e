// This file runs the coach's searches and estimates: on a position's canonical form, within a budget, through the cache.

package solver

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"codebreaker.example/codebreaker.git/internal/game"
)

// What one search for the coach may use.
const (
	searchBudget    = 100_000_000 // work: several times what any position of classic or rainbow needs
	minMemoLog2     = 6           // one bucket
	maxMemoLog2     = 21          // 2 MB holds about all that a search within the budget finds
	maxTableGuesses = 1 << 16     // twice the codes of super; with more, hardly any search ends within the budget
	maxTableBytes   = 24 << 20    // about six of super's longest tables
)

// A query is a position in the form in which it is searched and cached. Positions that are relabellings of each other
// have the same form, so they share one search, and each gets the answer that it would have got alone.
type query struct {
	*board
	ctx      context.Context
	original []code
	set      []code // the original set relabelled, in the alphabet's order
	key      key
	to       relabelling // from the original set

	// relabelled is false where the set is kept as it is, since relabelling would cost more than it saves.
	relabelled bool
}

// canRelabel reports whether a position is searched in its canonical form.
func (p Position) canRelabel() bool {
	const maxSize = 1 << 15 // covers every position of the presets; larger sets are only ever estimated
	n := len(p.set)
	return minSymmetricSize <= n && n <= maxSize && n < p.board.Codes()
}

// form gives the key of the form in which a position is searched, and the relabelling that leads there.
func (p Position) form() (key, relabelling) {
	if p.canRelabel() {
		return p.board.canonicalForm(p.set)
	}
	same := identity()
	return same.key(p.board, p.set), same
}

func newQuery(ctx context.Context, p Position) *query {
	b := p.board
	q := &query{board: b, ctx: ctx, original: p.set, set: p.set, relabelled: p.canRelabel()}
	q.key, q.to = p.form()
	if !q.relabelled {
		return q
	}
	q.set = make([]code, len(p.set))
	for i, c := range p.set {
		q.set[i] = q.to.apply(b, c)
	}
	slices.SortFunc(q.set, lowerFirst)
	return q
}

func lowerFirst(a, b code) int { return cmp.Compare(a.pegs, b.pegs) }

// canonicalGuess turns a guess at the original set into the lowest of its class for the query's set.
func (q *query) canonicalGuess(guess code) code {
	return q.lowestInClass(q.set)(q.to.apply(q.board, guess))
}

// firstInTieOrder turns equally good guesses at the query's set into the lowest such guess at the original one.
func (q *query) firstInTieOrder(guesses []code) game.Code {
	if !q.relabelled {
		return q.unpack(guesses[0])
	}
	back, lowest := q.to.inverse(q.board), q.lowestInClass(q.original)
	images := make([]code, len(guesses))
	for i, guess := range guesses {
		images[i] = lowest(back.apply(q.board, guess))
	}
	return q.unpack(slices.MinFunc(images, lowerFirst))
}

// A result is the figures for some equally good guesses. The zero value is that of a search that ran out of budget.
type result struct {
	guesses          []code // all candidates, or all not
	expected, chance float64
	depth            int // the longest game that follows; 0 for an estimate
	proven           bool
}

// newResult shares a cost among n codes.
func newResult(guesses []code, total bound, n int, proven bool) result {
	return result{guesses, float64(total.cost.guesses()) / float64(n), float64(n-total.cost.losses()) / float64(n), total.depth, proven}
}

func (r result) found() bool { return len(r.guesses) > 0 }

func (r result) outlook(guess game.Code) Outlook {
	return Outlook{guess, r.expected, r.chance, r.proven}
}

// A task is one of the things that a query computes.
type task int

const (
	searchTask task = iota
	searchGuessTask
	estimateTask
)

// A resultKey holds all that a result depends on.
type resultKey struct {
	shape       shape
	set         key
	task        task
	guess       code // for searchGuessTask
	guessesLeft int
}

// cached returns a task's result from the cache, or computes it.
func (q *query) cached(t task, guess code, guessesLeft int, compute func() result) (result, error) {
	return sharedResults.get(q.ctx, resultKey{shapeOf(q.Rules), q.key, t, guess, guessesLeft}, func() (result, int) {
		r := compute()
		return r, cap(r.guesses) * codeBytes
	})
}

// search finds the best guesses in the book, or by a search within the budget.
func (q *query) search(guessesLeft int) (result, error) {
	return q.cached(searchTask, code{}, guessesLeft, func() result {
		if guessesLeft == Unlimited {
			if match, ok := q.findInBook(); ok {
				return q.bookResult(match)
			}
		}
		if q.outOfReach() && guessesLeft > 2 {
			return result{}
		}
		guesses, best := q.newSearcher(len(q.set), searchBudget).bestGuesses(q.set, guessesLeft, q.maxTies())
		if len(guesses) == 0 {
			return result{}
		}
		return newResult(guesses, best, len(q.set), true)
	})
}

// bookResult turns the book's entry for the query's set into a result.
func (q *query) bookResult(match bookMatch) result {
	lowest := q.lowestInClass(q.set)
	guesses := make([]code, len(match.guesses))
	for i, guess := range match.guesses {
		guesses[i] = lowest(match.to.apply(q.board, match.board.pack(guess)))
	}
	return newResult(guesses, match.bound, len(q.set), match.proven)
}

// outOfReach reports whether a search would so seldom end within the budget that it is not worth starting.
func (q *query) outOfReach() bool {
	const maxCandidates, maxPairs = 4096, 8_000_000 // pairs of a candidate and a guess: 244 candidates on super
	n := len(q.set)
	return n >= maxCandidates || !q.Hard && n >= maxPairs/min(q.Codes(), maxTableGuesses)
}

// maxTies is how many equally good guesses to keep. Which of them is lowest depends on the labelling.
func (q *query) maxTies() int {
	if !q.relabelled {
		return 1
	}
	return 256 // 4 KB in the cache; only the smallest sets of large boards have more
}

// searchGuess finds the cost of one guess within the budget, and takes its parts from the book where it can.
func (q *query) searchGuess(guess code, guessesLeft int) (result, error) {
	const budget = 2 * searchBudget // a poor guess may lose some codes, and proving how few is far slower than winning them all
	return q.cached(searchGuessTask, guess, guessesLeft, func() result {
		var toSearch [][]code
		total, proven, largest := cost(len(q.set)), true, 0
		for _, part := range q.parts(q.set, guess) {
			match, ok := newQuery(q.ctx, Position{q.board, part}).findInBook()
			if ok && match.depth <= afterGuess(guessesLeft) {
				total, proven = total+match.cost, proven && match.proven
			} else {
				toSearch, largest = append(toSearch, part), max(largest, len(part))
			}
		}
		s := q.newSearcher(largest, budget)
		for _, part := range toSearch {
			total += s.solve(part, afterGuess(guessesLeft)).cost
		}
		if s.stopped {
			return result{}
		}
		return newResult([]code{guess}, bound{cost: total}, len(q.set), proven)
	})
}

// estimate finds a good guess without a search.
func (q *query) estimate(guessesLeft int) (result, error) {
	return q.cached(estimateTask, code{}, guessesLeft, func() result {
		best := q.newSearcher(0, math.MaxInt64).estimateBest(q.set, guessesLeft)
		return newResult([]code{best.guess}, bound{cost: best.cost}, estimateScale*len(q.set), false)
	})
}

// estimateOf estimates the figures for one guess.
func (q *query) estimateOf(guess code, guessesLeft int) result {
	return newResult([]code{guess}, bound{cost: q.estimateGuess(q.set, guess, guessesLeft)}, estimateScale*len(q.set), false)
}

// newSearcher makes a searcher for sets of up to some size. Its memo is empty, so that where its budget ends does not
// depend on earlier searches. For the same reason it is charged for each table that it uses, even one that is already built.
func (q *query) newSearcher(size int, budget int64) *searcher {
	// From 8 to 32 times the square of the size. More saves under 1% of the work, and takes longer to allocate than a small search.
	memoLog2 := min(max(2*bits.Len(uint(size))+3, minMemoLog2), maxMemoLog2)
	e := &engine{
		board: q.board, ctx: q.ctx, memo: newMemo(memoLog2), searched: new(atomic.Int64),
		tables: newTableCache(q.board, maxTableBytes, q.sharedTable),
	}
	s := e.newSearcher()
	s.budget = budget
	return s
}

// A tableKey holds all that a guess table depends on.
type tableKey struct {
	shape    shape
	symmetry colorSymmetry
}

// sharedTable returns a guess table from the cache. It is empty if it would be too long, or if the context has ended.
func (q *query) sharedTable(sym colorSymmetry) *guessTable {
	table, err := sharedTables.get(q.ctx, tableKey{shapeOf(q.Rules), sym}, func() (*guessTable, int) {
		table := new(guessTable)
		if sym.countClasses(q.board) <= maxTableGuesses {
			table = q.newGuessTable(sym)
		}
		return table, table.bytes(q.board)
	})
	if err != nil {
		return new(guessTable)
	}
	return table
}
