package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// What a sheet of puzzles says.
const (
	SheetTitle   = "Codebreaker puzzles"
	SheetTask    = "In each puzzle, only one code fits all the guesses. Find it."
	AnswersTitle = "Answers"
)

var puzzlePrompts = GamePrompts{
	Task:    "Just one code fits. You have one try.",
	Warning: "This shows the code, and how to work it out.", Next: "Next puzzle",
}

// PuzzleRemark notes what is special about a puzzle that has just been solved: so many are now solved at its level, and so many in a row.
func PuzzleRemark(level, solved, run, bestRun int) game.Text {
	switch {
	case run == 0: // it had a hint
		return ""
	case solved == 1:
		return game.Text(fmt.Sprintf("Your first at level %d, %s!", level, LevelName(level)))
	case run > 1 && run == bestRun:
		return game.Text(fmt.Sprintf("That is %s in a row: your best run!", Number(run)))
	case run > 1:
		return game.Text(fmt.Sprintf("That is %s in a row.", Number(run)))
	default:
		return ""
	}
}

// PuzzleDayResult says how a player's try at a daily puzzle stands.
func PuzzleDayResult(try play.CalendarDay) string {
	return map[game.Status]string{"": "not tried yet", game.InProgress: "begun", game.Won: "solved", game.Lost: "missed"}[try.Status]
}

// levels holds each level's name, and what it asks of a player.
var levels = [...]struct{ name, about string }{
	deduce.MinLevel: {"Starter", "A few short steps, one guess at a time."},
	{"Easy", "More steps, and some counting."},
	{"Medium", "Set two guesses side by side."},
	{"Hard", "Try an idea, and see where it breaks."},
	{"Expert", "Follow long ideas until they break."},
}

// LevelName names a level of puzzle in a word: "Medium".
func LevelName(level int) string { return levels[level].name }

// LevelAbout says what a level of puzzle asks of a player.
func LevelAbout(level int) string { return levels[level].about }

// Sheet numbers puzzles and words their solutions.
func Sheet(puzzles []deduce.Puzzle) []play.WorkedPuzzle {
	sheet := make([]play.WorkedPuzzle, len(puzzles))
	for i, p := range puzzles {
		sheet[i] = play.WorkedPuzzle{Puzzle: p, Number: i + 1, Solution: Steps(p.Rules, p.Clues, p.Steps)}
	}
	return sheet
}

// PuzzleTitle heads a puzzle on a sheet: "Puzzle 2, level 3".
func PuzzleTitle(p play.WorkedPuzzle) string {
	return fmt.Sprintf("Puzzle %d, level %d", p.Number, p.Level)
}

// PuzzleBoard says what the code of a puzzle on a sheet is made of.
func PuzzleBoard(r game.Rules) string {
	return fmt.Sprintf("%d pegs from %s. %s", r.Pegs, game.Code(r.Symbols()).Spaced(), Repeats(r))
}
