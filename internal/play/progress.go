package play

import (
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
)

// How many of a player's newest games a [Progress] covers.
const (
	SkillGames       = 20 // for its skill and its habits
	MaxProgressGames = 100
)

// Progress shows how well a player has been playing on the boards of one category.
// It covers the games that count in statistics, had no hint and were not given up.
type Progress struct {
	Category string       `json:"rules" example:"classic" doc:"The preset's name, or custom"`
	Games    []GradedGame `json:"games" doc:"Newest first, and at most 100"`
	Habits   []Habit      `json:"habits" doc:"Those that cost most in the newest 20 games, costliest first"`
	Mistakes int          `json:"mistakes" example:"3" doc:"How many wait to be served back as a drill, on any board"`
}

// A GradedGame is what stays of a game once the coach has graded it.
type GradedGame struct {
	ID         string    `json:"id" example:"42" doc:"The game may have expired since"`
	Skill      float64   `json:"skill" example:"84.5"`
	FinishedAt time.Time `json:"finished_at"`
}

// A Habit is a kind of mistake that a player keeps making. Its name is its anchor on the page at [LearnPath].
type Habit struct {
	Name     string `json:"habit" example:"dropped-peg"`
	Count    int    `json:"count" example:"4" doc:"The guesses that showed it"`
	Title    string `json:"title" example:"A known peg given up"`
	Text     string `json:"text" doc:"What to do instead"`
	Mistakes int    `json:"mistakes" example:"2" doc:"How many of the mistakes that wait show it"`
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

// Change compares the mean skill of the newest games with that of as many before them.
// It compares up to half of [SkillGames] with each other, and none while there are too few to tell.
func (p Progress) Change() (change float64, games int) {
	const minGames = 3
	games = min(len(p.Games), SkillGames) / 2
	if games < minGames {
		return 0, 0
	}
	return meanSkill(p.Games[:games]) - meanSkill(p.Games[games:2*games]), games
}

// TrendGames is how many games each point of [Progress.Trend] averages.
const TrendGames = 5

// Trend gives for each game, oldest first, the mean skill of it and the games just before it.
func (p Progress) Trend() []float64 {
	trend := make([]float64, 0, len(p.Games))
	for i := range slices.Backward(p.Games) {
		trend = append(trend, meanSkill(p.Games[i:min(i+TrendGames, len(p.Games))]))
	}
	return trend
}

// ChartSteps is how many equal steps the scale of a chart of skill has, from [ChartFloor] to 100.
const ChartSteps = 5

// ChartFloor is where the scale of a chart of some skills starts: 0, 25, 50 or 75, and under them all if it can be.
func ChartFloor(skills []float64) int {
	const step = 25
	return step * int(max(0, slices.Min(skills)-1)/step)
}

// DoneWell reports whether the guess of a finished drill was good enough to retire its mistake.
func DoneWell(drill Game, review coach.Review) bool {
	return review.Graded() && !review.Own()[0].Verdict.Poor() && !drill.Hinted
}

func meanSkill(games []GradedGame) float64 {
	sum := 0.0
	for _, g := range games {
		sum += g.Skill
	}
	return sum / float64(max(len(games), 1))
}
