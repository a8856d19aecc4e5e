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
