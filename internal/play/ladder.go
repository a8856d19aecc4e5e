package play

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A Ladder asks for a game on one rung.
type Ladder struct {
	Rung int `json:"rung,omitempty" minimum:"1" doc:"By default, the lowest that is not yet won"`
}

// CheckRung refuses a rung that the ladder does not have.
func CheckRung(number int) error {
	if top := len(game.Rungs()); number < 1 || number > top {
		return InvalidRequest.Because("The ladder has rungs 1 to %d, and no rung %d.", top, number)
	}
	return nil
}

// A Rung is one of the ladder's, as it stands for a player.
type Rung struct {
	game.Rung
	Won bool // by a game with no hint
}

// NextRung is the lowest rung that is not yet won. Once all are won, it is the top one.
func NextRung(rungs []Rung) Rung {
	if i := slices.IndexFunc(rungs, func(r Rung) bool { return !r.Won }); i >= 0 {
		return rungs[i]
	}
	return rungs[len(rungs)-1]
}

// Rung is the rung that the game is played on. Its number is 0 for a game that is not on the ladder.
func (g Game) Rung() game.Rung {
	if !g.Kind.OnLadder() {
		return game.Rung{}
	}
	return game.RungOf(g.Rules)
}

// WinsRung reports whether the game earns its rung.
func (g Game) WinsRung() bool { return g.Kind == game.Ladder && g.Status() == game.Won && !g.Hinted }

// CodesLeft counts the codes that fit before the first guess, and then after each. It is nil for a game that is not on the ladder.
func (g Game) CodesLeft() []int {
	if !g.Kind.OnLadder() {
		return nil
	}
	return coach.CodesLeft(g.State)
}
