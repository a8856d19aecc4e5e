package play

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// How many of a player's newest games a [Progress] covers.
const (
	SkillGames       = 20 // for its skill and its habits
	MaxProgressGames = 100
)

// Progress shows how well a player has been playing on the boards of one category.
// It covers the games that count in statistics, had no hint and were not given up.
type Progress struct {
	Category string       // a preset's name, or [game.Custom]
	Games    []GradedGame // newest first
	Habits   []Habit      // the two or three that cost most, costliest first
	Mistakes int          // how many wait to be served back as a [Drill], on any board
}

// A GradedGame is what stays of a game once the coach has graded it.
type GradedGame struct {
	ID         string // the game may have expired since
	Skill      float64
	FinishedAt time.Time
}

// A Habit is a kind of mistake that a player keeps making.
type Habit struct {
	Name     string // also its anchor on the page at [LearnPath]
	Count    int    // the guesses that showed it
	Text     string
	Mistakes int // how many of those waiting to be served back show it
}

// Practice describes a game that works on the habit: one of the player's own mistakes, or a puzzle if none is waiting.
func (h Habit) Practice() Setup {
	if h.Mistakes == 0 {
		return Setup{Puzzle: &Puzzle{}, Reuse: true}
	}
	return Setup{Drill: &Drill{Habit: h.Name}, Reuse: true}
}

// Skill is the mean over the newest [SkillGames] games, or 0 if there are none.
func (p Progress) Skill() float64 { return meanSkill(p.Games[:min(len(p.Games), SkillGames)]) }

func meanSkill(games []GradedGame) float64 {
	sum := 0.0
	for _, g := range games {
		sum += g.Skill
	}
	return sum / float64(max(len(games), 1))
}

// A DailyResult is how a player's try at one daily stands. It outlasts its game.
type DailyResult struct {
	Date     Date
	Status   game.Status
	Guesses  int    // once it is over
	Practice bool   // it was played only after its day
	GameID   string // the game may have expired since
}
