package solver

import "math"

// A survey rates every guess worth trying on a set, without looking further ahead.
type survey struct {
	set     []code      // the set, relabelled to suit the panel
	back    relabelling // from there to the set as it was given
	alike   likeness
	lives   int
	panel   *panel
	own     panel   // the panel where only candidates may be guessed
	ranks   []uint8 // by guess, higher for a lower floor
	top     int     // the highest rank
	fan     int     // the most parts that any guess makes
	ceiling cost    // the floor for a guess of rank 0
}

// rankedBySize is how many times the fan a set must hold before the sizes of its parts tell much more than their number.
const rankedBySize = 5

// muster chooses the guesses to try on a set: one from each class of those that are alike.
func (s *searcher) muster(v *survey, set []code, onlyCandidates bool) {
	const worthLayingOut = 32 // candidates, where the panel is used just once
	s.searched.Add(1)
	r, alike := s.gather(set)
	v.set, v.back, v.alike = resize(v.set, len(set)), r.inverse(s.board), alike
	for i, c := range set {
		v.set[i] = r.apply(s.board, c)
	}
	s.charge(len(set)*16 + 128)
	if !onlyCandidates {
		s.widen(v)
		return
	}
	v.panel, v.own.guesses = &v.own, v.own.guesses[:0]
	for _, c := range v.set {
		if alike.lowest(s.board, c.pegs) == c.pegs {
			v.own.guesses = append(v.own.guesses, c)
		}
	}
	if s.charge(len(set) * 32); len(set) >= worthLayingOut {
		v.own.layOut(s.board)
	} else {
		v.own.table = nil
	}
}

// widen musters all the guesses, candidates or not.
func (s *searcher) widen(v *survey) {
	var built bool
	if v.panel, built = s.rack.panel(v.alike); built {
		s.charge(len(v.panel.guesses) * 24)
	}
	s.stopped = s.stopped || len(v.panel.guesses) == 0
}

// rate ranks the mustered guesses by their merit.
func (s *searcher) rate(v *survey) {
	const stint = 1 << 18 // work between looks at the context
	s.kernel.load(v.panel, v.set)
	blocks, each := v.panel.blocks(), (len(v.set)+2)*s.meritWork()
	v.ranks, v.top = resize(v.ranks, blocks*lanes), 0
	for from, to := 0, 0; from < blocks; from = to {
		if to = min(blocks, from+1+stint/each); s.charge((to - from) * each) {
			v.top = max(v.top, int(s.kernel.merits(from, to, v.ranks)))
		}
	}
	v.ranks = v.ranks[:len(v.panel.guesses)]
}

// blocks goes through the blocks in the kernel, charging for a tally of each.
func (s *searcher) blocks(yield func(block int) bool) {
	work := s.tallyWork(len(s.kernel.set))
	for block := range s.kernel.panel.blocks() {
		if !s.charge(work) || !yield(block) {
			return
		}
	}
}

// survey ranks the guesses by their floors. It takes less trouble where no guess can cost under the limit.
//
// A part of size s costs at least 2s-1, and one more for each code past the fan. Over the parts of
// a set of n, with the guess itself, that is 3n less half the guess's merit, plus the parts' excess.
func (s *searcher) survey(v *survey, set []code, lives int, limit cost) {
	n := len(set)
	v.lives, v.fan, v.ceiling = lives, len(s.feedback), cost(n)
	s.muster(v, set, s.Hard || lives == 1)
	if n <= mostLoaded {
		s.rate(v)
	}
	if s.stopped || n > mostLoaded || v.top == math.MaxUint8 { // too much to count, so every guess is tried
		v.ranks, v.top = resize(v.ranks, len(v.panel.guesses)), 0
		clear(v.ranks)
		return
	}
	if v.ceiling = cost(3 * n); lives != 1 { // on the last life, not every guess was mustered
		v.fan = max(2, v.top/2)
	}
	if lives <= 3 || n < rankedBySize*v.fan || v.floor(v.top) >= limit {
		return
	}

	floors, least := resize(s.halves, len(v.ranks)), math.MaxInt32 // in half guesses, less 3n
	s.halves = floors
	for block := range s.blocks {
		s.kernel.tally(block)
		s.kernel.fold(v.fan)
		for lane := range v.panel.block(block) {
			at := block*lanes + lane
			floor := 2*int(s.kernel.excess[lane]) - int(v.ranks[at])
			floors[at], least = int32(floor), min(least, floor)
		}
	}
	shift := (least + math.MaxUint8) &^ 1
	v.top, v.ceiling = shift-least, v.ceiling+cost(shift/2)
	for at, floor := range floors {
		v.ranks[at] = uint8(max(0, shift-int(floor)))
	}
}

// floor is the least that a guess of some rank can cost.
func (v *survey) floor(rank int) cost {
	least := v.ceiling - cost(rank+1)/2
	if v.lives <= 3 && v.top > 0 {
		found := [...]int{0, 1, rank / 2, rank / 2 * v.fan}[v.lives]
		least += loss * cost(max(0, len(v.set)-found))
	}
	return least
}
