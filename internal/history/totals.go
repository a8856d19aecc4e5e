package history

import (
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// TotalsVersion must go up with any change to [Totals.Add], so that stores drop the totals that they have cached.
const TotalsVersion = 4

// AllPresets is the category of the statistics over the four presets.
const AllPresets = ""

// Totals are the figures that cover a whole history. The zero value is that of an empty one.
type Totals struct {
	Stats                  map[string]play.Stats                 // by category, without games in progress or the daily streak
	Puzzles                [deduce.MaxLevel + 1]play.PuzzleCount // by level
	Run, BestRun           int                                   // of puzzles solved in a row
	LastPuzzle             int64                                 // the fingerprint of the newest
	RungsWon               []Board                               // by a game with no hint
	LastRungWon, LastDrill time.Time
}

// Add takes in a result that finished after all the others.
func (t *Totals) Add(r Result) {
	if t.Stats == nil {
		t.Stats = map[string]play.Stats{}
	}
	switch {
	case r.Kind == Balance:
		s := t.Stats[r.Category]
		s.Streak, s.BestStreak, s.BestScore = max(s.Streak, r.Streak), max(s.BestStreak, r.BestStreak), max(s.BestScore, r.Score)
		t.Stats[r.Category] = s
	case r.Kind == game.Puzzle, r.Kind == game.DailyPuzzle:
		t.addPuzzle(r)
	case r.Kind == game.Drill:
		t.LastDrill = r.FinishedAt
	case r.Kind == game.Ladder:
		t.addRung(r)
	case !r.placeholder():
		for _, category := range CountsIn(r.Category) {
			t.Stats[category] = addGame(t.Stats[category], r)
		}
	}
}

// PuzzleCounts lists the levels, easiest first.
func (t Totals) PuzzleCounts() []play.PuzzleCount {
	for level := range t.Puzzles {
		t.Puzzles[level].Level = level
	}
	return t.Puzzles[deduce.MinLevel:]
}

// Ladder lists the rungs, easiest first, with those that are won.
func (t Totals) Ladder() (rungs []play.Rung) {
	for _, rung := range game.Rungs() {
		rungs = append(rungs, play.Rung{Rung: rung, Won: slices.Contains(t.RungsWon, BoardOf(rung.Rules))})
	}
	return rungs
}

// CountsIn names the statistics that cover the games of a category.
func CountsIn(category string) []string {
	switch category {
	case "":
		return nil
	case game.Custom:
		return []string{game.Custom}
	default:
		return []string{category, AllPresets}
	}
}

func addGame(s play.Stats, r Result) play.Stats {
	if r.Hinted {
		s.Hinted++
	}
	if r.WonIn == 0 {
		s.Lost++
		s.Streak = 0
		return s
	}
	s = s.Padded(r.WonIn)
	s.Distribution[r.WonIn-1]++
	s.Points += r.Score
	s.BestScore = max(s.BestScore, r.Score)
	if !r.InBalance {
		s.Streak++
		s.BestStreak = max(s.BestStreak, s.Streak)
	}
	return s
}

func (t *Totals) addPuzzle(r Result) {
	t.Puzzles[r.Level].Tried++
	t.LastPuzzle = r.Fingerprint
	if r.WonIn == 0 || r.Hinted {
		t.Run = 0
		return
	}
	t.Puzzles[r.Level].Solved++
	t.Run++
	t.BestRun = max(t.BestRun, t.Run)
}

func (t *Totals) addRung(r Result) {
	if r.WonIn == 0 || r.Hinted {
		return
	}
	t.LastRungWon = r.FinishedAt
	if !slices.Contains(t.RungsWon, r.Board) {
		t.RungsWon = append(t.RungsWon, r.Board)
	}
}
