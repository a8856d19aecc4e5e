package coach

import "codebreaker.example/codebreaker.git/internal/game"

// A Move is one guess, judged.
type Move struct {
	Guess        game.Code `json:"code" example:"AABB"`
	Before       int       `json:"candidates_before" example:"1296"`
	After        int       `json:"candidates_after" example:"256"`
	Expected     float64   `json:"expected" example:"4.4" doc:"The mean number of guesses to finish by way of this one"`
	Best         game.Code `json:"best" example:"AABC" doc:"The guess itself, where it ties with the best"`
	BestExpected float64   `json:"best_expected" example:"4.34"`
	Chance       float64   `json:"chance" example:"1" doc:"The share of the candidates that can be found in time by way of this guess"`
	BestChance   float64   `json:"best_chance" example:"1"`
	Split        Split     `json:"split,omitempty" doc:"How the guess divides the candidates, the largest part first"`
	BestSplit    Split     `json:"best_split,omitempty" doc:"How the best guess does"`

	Proven  bool    `json:"proven" example:"true"` // the figures are exact under perfect play, and no estimates
	Verdict Verdict `json:"verdict" enum:"best,good,inaccuracy,mistake,blunder" example:"good"`
	Luck    float64 `json:"luck" example:"-0.3" doc:"The guesses that the answer saved, or cost where negative"`

	Habit    Habit    `json:"habit,omitempty" example:"few-colours" doc:"What made it a poor guess"`
	Evidence Evidence `json:"-"`

	LostSureWin bool `json:"lost_sure_win,omitempty" doc:"In a lost rung: it is proven that the win was sure before this guess, and never after"`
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
