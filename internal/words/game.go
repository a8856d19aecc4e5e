package words

import (
	"cmp"
	"fmt"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

const newGame = "New game"

// GamePrompts are the words around a board that depend on the kind of its game.
type GamePrompts struct {
	Title   string // of the card that gives the rules
	Task    string // what to do; empty in an ordinary game
	GiveUp  string // names the action
	Confirm string // names it again, on the button that does it
	Warning string // what it does
	Next    string // names the action that starts [play.Game.Next]
}

// prompts holds what differs from an ordinary game.
var prompts = map[game.Kind]GamePrompts{
	game.Ranked:      {Warning: "This uncovers the code and counts as a loss."},
	game.Daily:       {Warning: "This uncovers the code, counts as a loss and ends any daily streak.", Next: newGame},
	game.PastDaily:   {Task: "This is practice: it touches no streak or standings.", Next: newGame},
	game.Challenge:   {Next: newGame},
	game.Round:       {Next: newGame},
	game.Puzzle:      puzzlePrompts,
	game.DailyPuzzle: puzzlePrompts,
	game.LinkPuzzle:  puzzlePrompts,
	game.Ladder:      rungPrompts,
	game.LadderRetry: rungPrompts,
	game.Drill: {
		Title: "Find a good guess", Task: "Choose a good guess. You get just one.",
		GiveUp: "Skip", Confirm: "Skip this drill", Warning: "This skips the drill. It will come back later.", Next: "Next drill",
	},
}

// Prompts gives the words around a game's board.
func Prompts(g play.Game) GamePrompts {
	p := prompts[g.Kind]
	return GamePrompts{
		Title: cmp.Or(p.Title, "Crack the code"), Task: p.Task, Next: cmp.Or(p.Next, "Play again"),
		GiveUp: cmp.Or(p.GiveUp, "Give up"), Confirm: cmp.Or(p.Confirm, "Give up and show the code"),
		Warning: cmp.Or(p.Warning, "This uncovers the code."),
	}
}

// Task says what to do in a game that is not an ordinary one. It is empty for an ordinary game.
// A drill's names the guesses that were left only where they are few enough to change which guess is good.
func Task(g play.Game) string {
	const few = 3
	task := Prompts(g).Task
	if g.Kind.Goal() != game.GuessWell {
		return task
	}
	switch title := HabitTitle(coach.Habit(g.Habit)); {
	case title != "":
		task = fmt.Sprintf("To put right: “%s”. %s", title, task)
	case g.Given > 0:
		task = "Your own game, shuffled. " + task
	}
	if left := g.Rules.MaxGuesses - g.Given; left <= few {
		task += fmt.Sprintf(" Play as if you had %s left.", Guesses(left))
	}
	return task
}

// NoHints says why a game has no hints. It is empty if it has them.
func NoHints(g play.Game) string {
	switch {
	case g.NoHints:
		return HintsOff
	case !g.Coached():
		return "This board is too large for the coach, so it has no hints and no review."
	default:
		return ""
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

// HintWarning tells what a player must know before they ask for a hint. It is empty in most games.
func HintWarning(g play.Game) string {
	switch {
	case NoHints(g) != "" || g.Hinted:
		return NoHints(g)
	case g.Kind.HasStandings():
		return HintLeavesOut
	case g.Kind == game.Ladder:
		return "With a hint, this try wins no rung."
	default:
		return ""
	}
}
