package play

import (
	"context"
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// How many puzzles a sheet has.
const (
	DefaultSheetSize = 6
	MaxSheetSize     = 1000
)

// PuzzleRules is the board of a puzzle: the one asked for, or where that is zero, one that suits the level.
// It is never hard, since that would refuse a wrong answer and so allow another try.
func PuzzleRules(asked game.Rules, level int) game.Rules {
	switch {
	case asked != game.Rules{}:
		asked.Hard = false
		return asked
	case level == deduce.MinLevel:
		return game.Small()
	default:
		return game.Classic()
	}
}

// DailyPuzzleLevel is easiest on Monday and hardest on Sunday.
func DailyPuzzleLevel(date Date) int {
	return map[time.Weekday]int{
		time.Monday: 1, time.Tuesday: 2, time.Wednesday: 2, time.Thursday: 3, time.Friday: 3, time.Saturday: 4, time.Sunday: 5,
	}[date.midnight().Weekday()]
}

// A PuzzleCount is how a player has done at one level, for life.
type PuzzleCount struct {
	Level  int `json:"level" example:"3"`
	Solved int `json:"solved" example:"2" doc:"Those won with no hint"`
	Tried  int `json:"tried" example:"3" doc:"Those finished"`
}

// A SheetRequest asks for puzzles to print.
type SheetRequest struct {
	Rules game.Rules // zero for boards that suit the levels
	Level int        // zero for all the board's levels, easiest first
	Count int
	Seed  string // the same request gives the same puzzles, within one release
}

// Check refuses a request that no sheet can meet.
func (r SheetRequest) Check() error {
	if r.Count < 1 || r.Count > MaxSheetSize {
		return InvalidRequest.Because("A sheet has from 1 to %s puzzles, not %d.", humanize.Comma(MaxSheetSize), r.Count)
	}
	level := r.levelAt(0)
	return deduce.CheckLevel(PuzzleRules(r.Rules, level), level)
}

func (r SheetRequest) levelAt(index int) int {
	levels := deduce.Levels(PuzzleRules(r.Rules, r.Level))
	if r.Level != 0 || len(levels) == 0 {
		return r.Level
	}
	return levels[index*len(levels)/max(r.Count, len(levels))]
}

// A PuzzleMaker is [deduce.NewPuzzle], or a function that calls it.
type PuzzleMaker func(ctx context.Context, rules game.Rules, level int, random *rand.Rand, prefer ...deduce.Technique) (deduce.Puzzle, error)

// NewSheet makes puzzles to print. They have different codes, as far as the board allows.
func NewSheet(ctx context.Context, r SheetRequest, newPuzzle PuzzleMaker) ([]deduce.Puzzle, error) {
	if err := r.Check(); err != nil {
		return nil, err
	}
	const maxRepeats = 3 // in a row, after which a small board is taken to have run out of codes
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(r.Seed))))
	var sheet []deduce.Puzzle
	for repeats := 0; len(sheet) < r.Count; {
		level := r.levelAt(len(sheet))
		puzzle, err := newPuzzle(ctx, PuzzleRules(r.Rules, level), level, random)
		if err != nil {
			return nil, err
		}
		repeats++
		if repeats > maxRepeats || !slices.ContainsFunc(sheet, func(p deduce.Puzzle) bool { return p.Secret == puzzle.Secret }) {
			sheet, repeats = append(sheet, puzzle), 0
		}
	}
	return sheet, nil
}

// A WorkedPuzzle is a puzzle of a sheet, with its solution in words.
type WorkedPuzzle struct {
	deduce.Puzzle
	Number   int // on its sheet, from 1
	Solution []Step
}
