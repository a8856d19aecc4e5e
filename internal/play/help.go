package play

// Help is what a player has been told in a game, besides its answers.
type Help struct {
	Checked   bool // "Check my guess" has held back a guess
	HintsRead int  // in the present position
}

// Checkable reports whether "Check my guess" applies. Hard mode has no need of it, and it would be unfair
// where others play the same code, or where one guess is the whole task. A rung needs guesses that only test.
func (g Game) Checkable() bool {
	return !g.Rules.Hard && !g.Kind.HasStandings() && !g.Kind.OneTry() && !g.Kind.OnLadder()
}
