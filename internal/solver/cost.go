package solver

// A cost is the guesses taken to find every code of a set, plus a [loss] for each
// code that is not found within the lives left. So winning comes before speed.
type cost int64

const (
	loss  cost = 1 << 32
	never cost = 1 << 54
)

func (c cost) guesses() int { return int(c % loss) }
func (c cost) lost() int    { return int(c / loss) }

// Unlimited is more lives than any position needs.
const Unlimited = 1 << 30

// spend takes a life.
func spend(lives int) int {
	if lives == Unlimited {
		return lives
	}
	return max(0, lives-1)
}

// A bound is a cost that no play can beat.
type bound struct {
	cost  cost
	depth int // the most guesses taken by a way to play that meets the cost; 0 until one is found
}

func (b bound) exact() bool { return b.depth > 0 }

// reach is the most codes that one more guess can find, given the most that could be found without it,
// where no guess makes more than fan parts.
func (b *board) reach(fan, before int) int {
	if before == 0 || fan > b.win() {
		return 1 + (fan-1)*before // one of the parts is the win
	}
	return fan * before
}

// floor is the least that a set of some size can cost, where no guess splits it into more than fan parts.
func (b *board) floor(size, fan, lives int) (least cost) {
	for depth, found := 0, 0; found < size; depth, found = depth+1, b.reach(fan, found) {
		least += cost(size - found)
		if depth == lives {
			least += loss * cost(size-found)
		}
	}
	return least
}
