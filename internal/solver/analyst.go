package solver

import (
	"context"
	"sync/atomic"

	"codebreaker.example/codebreaker.git/internal/game"
)

// An Outlook is what a guess can expect, over all the candidates.
type Outlook struct {
	Guess    game.Code
	Expected float64 // the mean number of guesses to finish, this one included, if play could go on past the last life
	Chance   float64 // the share of the candidates that are found within the lives left
	Proven   bool    // the figures are exact under perfect play from there on, and no estimate
}

// What an analyst may use.
const (
	questionWork = 100_000_000 // for one answer: several times what classic or rainbow can need
	analystWork  = 3 * questionWork
	memoPower    = 21 // 2 MB
	panelGuesses = 1 << 16
	panelBytes   = 24 << 20
)

// An Analyst answers questions about the positions of one game, on one goroutine and in bounded memory.
// It proves what it can within a budget of work and estimates the rest, so the same questions
// in the same order get the same answers on any machine. Ask about later positions first:
// they are quicker, and what is learnt from them is kept.
//
// Its methods need a position with a candidate, and fail only when the context ends.
// The best guess has the best chance within the lives left, which may be [Unlimited], and then the fewest guesses.
type Analyst struct {
	searcher *searcher
	tooMany  int // candidates that are known to be too many to prove anything about
}

// NewAnalyst makes an analyst for a position's board.
func NewAnalyst(ctx context.Context, p Position) *Analyst {
	b := p.board
	e := &engine{board: b, ctx: ctx, memo: newMemo(memoPower), rack: newRack(b, panelGuesses, panelBytes), searched: new(atomic.Int64)}
	const mostCodes, mostPairs = 4096, 8_000_000 // past these, a search seldom ends within the budget
	tooMany := mostCodes
	if !b.Hard {
		tooMany = min(mostCodes, mostPairs/min(b.Codes(), panelGuesses))
	}
	return &Analyst{searcher: e.newSearcher(), tooMany: tooMany}
}

// Best finds the best guess.
func (a *Analyst) Best(p Position, lives int) (Outlook, error) {
	best, ok := a.prove(p, lives)
	if !ok {
		best = a.searcher.estimate(p.set, lives).best()
	}
	return best, a.searcher.ctx.Err()
}

// Compare judges a guess beside the best one. Both are proven or both are estimates,
// and the best is the guess itself unless another is better.
func (a *Analyst) Compare(p Position, guess game.Code, lives int) (played, best Outlook, err error) {
	s, packed := a.searcher, p.board.pack(guess)
	best, ok := a.prove(p, lives)
	if ok {
		played = s.outlook(packed, s.judge(p.set, packed, lives), len(p.set), true)
	}
	if s.stopped || !ok {
		e := s.estimate(p.set, lives)
		played, best = e.judge(packed), e.best()
	}
	if played.Chance > best.Chance || played.Chance == best.Chance && played.Expected <= best.Expected {
		best = played
	}
	return played, best, s.ctx.Err()
}

// prove searches for the best guess, and leaves the searcher with the rest of the question's budget.
func (a *Analyst) prove(p Position, lives int) (best Outlook, ok bool) {
	s := a.searcher
	if len(p.set) >= a.tooMany && lives > 2 {
		return Outlook{}, false
	}
	s.allow(min(questionWork, analystWork-s.work))
	if lives > 2 {
		if s.solve(p.set, Unlimited); s.stopped {
			a.tooMany = len(p.set)
		}
	}
	guess, least := s.perfect(p.set, lives)
	return s.outlook(guess, least, len(p.set), true), !s.stopped
}

// judge is the exact cost of a set by way of a guess.
func (s *searcher) judge(set []code, guess code, lives int) cost {
	f := s.enter()
	defer s.leave()
	f.measure(s.board, set, guess)
	f.deal(set)
	total := cost(len(set))
	for answer := range s.win() {
		total += s.solve(f.part(answer), spend(lives)).cost
	}
	return total
}

// outlook shares a cost among n codes.
func (b *board) outlook(guess code, total cost, n int, proven bool) Outlook {
	return Outlook{b.unpack(guess), float64(total.guesses()) / float64(n), float64(n-total.lost()) / float64(n), proven}
}
