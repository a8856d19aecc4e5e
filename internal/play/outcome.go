package play

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// An Outcome is how a game ended for its player. A [game.Status] says only whether the code was found,
// which is beside the point of a drill.
type Outcome int

// The outcomes.
const (
	Unfinished Outcome = iota

	Cracked
	OutOfGuesses
	GaveUp
	Stopped // by the maker of its round

	Solved // a puzzle
	Missed
	Revealed

	Answered // a drill
	Skipped
)

// Outcome tells how the game ended.
func (g Game) Outcome() Outcome {
	goal, won := g.Kind.Goal(), g.Status() == game.Won
	switch {
	case !g.Over():
		return Unfinished
	case goal == game.GuessWell && g.OwnGuesses() > 0:
		return Answered
	case goal == game.GuessWell:
		return Skipped
	case goal == game.NameCode && won:
		return Solved
	case goal == game.NameCode && g.GaveUp:
		return Revealed
	case goal == game.NameCode:
		return Missed
	case won:
		return Cracked
	case g.Stopped:
		return Stopped
	case g.GaveUp:
		return GaveUp
	default:
		return OutOfGuesses
	}
}

// Shareable reports whether the game has a result to share.
func (g Game) Shareable() bool {
	return g.Over() && g.Kind.Goal() != game.GuessWell && (!g.Kind.OnLadder() || g.WinsRung())
}

// An Ending is all that a front end shows of a finished game. Package words makes it.
type Ending struct {
	Headline  string
	Won, Lost bool      // the code was found, or it was not; neither, where that was not the task
	Secret    game.Code // empty where it means nothing to the player
	BrokenRow int       // the clue that a wrong answer does not fit, from 0, or else -1

	// A scored game has points and guesses to try again. The result of any other is what the coach says.
	Scored bool
	Points string

	CanReview   bool // there are guesses for the coach to go over
	HasSolution bool // the coach can show how to work the code out

	// These are empty until the review has come.
	Skill    string    // of a game that has one
	Verdict  game.Text // the skill, or what was right or wrong with the one try
	Takeaway game.Text
	Habit    coach.Habit // that the takeaway is about, if any

	Next      Setup // another game like it
	NextLabel string
}
