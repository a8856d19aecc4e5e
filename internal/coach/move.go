package coach

import "codebreaker.example/codebreaker.git/internal/game"

// A Move is one guess, judged.
type Move struct {
	Guess    game.Code
	Before   int     // candidates before the guess
	After    int     // candidates after its answer
	Expected float64 // mean guesses to finish by way of Guess
	Chance   float64 // share of the candidates that can be found in time by way of Guess
	Split    Split

	Best         game.Code // Guess itself when it ties with the best
	BestExpected float64
	BestChance   float64
	BestSplit    Split

	Proven  bool // the figures are exact under perfect play, and no estimates
	Verdict Verdict
	Luck    float64 // guesses that the answer saved, or cost where negative, against what Guess could expect

	Habit    Habit // what made it a poor guess; empty for a good one
	Evidence Evidence
}

// GivenAway is the expected guesses that the move lost against the best one.
// It is negative for a guess that is quicker on average, but less likely to win in time.
func (m Move) GivenAway() float64 { return m.Expected - m.BestExpected }

// Risked is the share of its best chance of winning in time that the move gave up.
func (m Move) Risked() float64 {
	if m.BestChance == 0 {
		return 0
	}
	return 1 - m.Chance/m.BestChance
}

// Loss is what the move cost: the greater of [Move.GivenAway] and [Move.Risked].
func (m Move) Loss() float64 { return max(0, m.GivenAway(), m.Risked()) }

// Skill is 100 for the best guess, and 0 for one that loses a whole guess or every chance. Luck cannot move it.
func (m Move) Skill() float64 { return 100 * max(0, 1-m.Loss()) }

// A Verdict grades a guess by what it gave away.
type Verdict string

// The verdicts, from best to worst.
const (
	Best       Verdict = "best"
	Good       Verdict = "good"
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// Poor reports whether a guess gave away enough to learn from.
func (v Verdict) Poor() bool { return v != Best && v != Good }

// ChanceNoise is the least difference between estimated chances that means anything.
const ChanceNoise = 0.01

// verdict goes by the guesses that a move gave away or the chance that it risked, whichever is worse.
func verdict(m Move) Verdict {
	given, risked := m.GivenAway(), m.Risked()
	if !m.Proven && m.BestChance-m.Chance < ChanceNoise {
		risked = 0
	}
	switch {
	case m.Best == m.Guess:
		return Best
	case given >= 0.7 || risked >= 0.5:
		return Blunder
	case given >= 0.35 || risked >= 0.2:
		return Mistake
	case given >= 0.15 || risked >= 0.05:
		return Inaccuracy
	default:
		return Good
	}
}
