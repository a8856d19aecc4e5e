package words

import (
	"fmt"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Task says what to do in a game that is not an ordinary one. It is empty for an ordinary game.
func Task(g play.Game) string {
	switch g.Kind {
	case game.Puzzle:
		return "These clues leave just one code. Can you see it? You have one try."
	case game.Drill:
		return drillTask(g)
	case game.PastDaily:
		return "This is practice: it touches no streak or standings."
	default:
		return ""
	}
}

// drillTask names the guesses that were left only where they are few enough to change which guess is good.
func drillTask(g play.Game) string {
	const few = 3
	task := "Choose a good first guess. You get just one."
	if g.Given > 0 {
		task = "Your own game, shuffled. Choose a good guess. You get just one."
	}
	if left := g.Rules.MaxGuesses - g.Given; left <= few {
		task += fmt.Sprintf(" Play as if you had %s left.", Guesses(left))
	}
	return task
}

// OneTryResult is the headline of a finished game whose kind is [game.Kind.OneTry].
// A drill's is the verdict of its review, which is zero until it has come.
func OneTryResult(g play.Game, review play.Review) string {
	switch {
	case g.Kind.Judged() && g.OwnGuesses() == 0:
		return "Skipped."
	case g.Kind.Judged():
		return drillHeadline(review.Review)
	case g.Status() == game.Won:
		return "Solved!"
	case g.GaveUp:
		return "Here is the answer."
	default:
		return "Not this time."
	}
}

// Points says what a finished game scored, a loss too. It is empty where the kind of game has no points.
func Points(g play.Game) string {
	switch points := Count(g.Score(), "point", "points"); {
	case g.Kind.OneTry():
		return ""
	case g.Kind.Counts(), g.Kind.HasStandings():
		return points + "."
	default:
		return points + ", just for fun."
	}
}

// Outcome says in a few words how a game stands, for a list: "won in 4", "solved", "3 guesses left".
func Outcome(g play.Game) string {
	switch {
	case !g.Over() && g.OwnGuesses() == 0:
		return "not begun"
	case !g.Over():
		return Guesses(g.GuessesLeft()) + " left"
	case g.Kind.Judged() && g.OwnGuesses() > 0:
		return "answered"
	case g.GaveUp:
		return "gave up"
	case g.Kind.OneTry() && g.Status() == game.Won:
		return "solved"
	case g.Kind.OneTry():
		return "missed"
	case g.Status() == game.Won:
		return fmt.Sprintf("won in %d", len(g.Clues))
	default:
		return "lost"
	}
}

// NextLabel names the action that starts [play.Game.Next].
func NextLabel(g play.Game) string {
	switch g.Kind {
	case game.Puzzle:
		return "Next puzzle"
	case game.Drill:
		return "Next drill"
	case game.Daily, game.PastDaily, game.Challenge, game.Round:
		return "New game"
	default:
		return "Play again"
	}
}

// GiveUpWarning says what giving up does.
func GiveUpWarning(g play.Game) string {
	switch {
	case g.Kind.Judged():
		return "This skips the drill. It will come back later."
	case g.Kind.OneTry():
		return "This shows the code, and how to work it out."
	case g.Kind.Counts():
		return "This uncovers the code and counts as a loss."
	default:
		return "This uncovers the code."
	}
}

// Leaving says what becomes of a game in progress that the player leaves.
func Leaving(g play.Game, now time.Time) string {
	if g.ExpiresAt.IsZero() {
		return "You can also just leave: the game is saved."
	}
	left := g.ExpiresAt.Sub(now)
	if left > 48*time.Hour {
		left = left.Round(24 * time.Hour)
	}
	if g.Kind.Counts() && g.OwnGuesses() > 0 {
		return fmt.Sprintf("You can also leave and come back within %s. After that, an unfinished game counts as a loss.", Duration(left))
	}
	return fmt.Sprintf("You can also leave and come back within %s.", Duration(left))
}
