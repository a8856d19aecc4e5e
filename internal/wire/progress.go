package wire

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Progress shows how well a player has been playing on one board.
type Progress struct {
	Rules    string       `json:"rules" example:"classic" doc:"The preset's name, or custom"`
	Skill    *float64     `json:"skill,omitempty" example:"84.5" doc:"From 0 to 100: the mean of the newest 20 games. Absent before the first"`
	Games    []GradedGame `json:"games" nullable:"false" doc:"Newest first, and at most 100"`
	Habits   []Habit      `json:"habits" nullable:"false" doc:"Those that cost most in the newest 20 games, costliest first"`
	Mistakes int          `json:"mistakes" example:"3" doc:"How many wait to be served back as a drill, on any board"`
}

// A GradedGame is the skill of a finished game.
type GradedGame struct {
	ID         string    `json:"id" example:"42" doc:"The game may have expired since"`
	Skill      float64   `json:"skill" example:"84.5"`
	FinishedAt time.Time `json:"finished_at"`
}

// A Habit is a kind of mistake that a player keeps making.
type Habit struct {
	Name     string `json:"habit" example:"dropped-peg"`
	Count    int    `json:"count" example:"4" doc:"The guesses that showed it"`
	Title    string `json:"title" example:"A known peg given up"`
	Text     string `json:"text" doc:"What to do instead"`
	Mistakes int    `json:"mistakes" example:"2" doc:"How many of the mistakes that wait show it"`
}

// NewProgress puts progress on the wire.
func NewProgress(p play.Progress) Progress {
	progress := Progress{
		Rules: p.Category, Mistakes: p.Mistakes,
		Games:  each(p.Games, func(g play.GradedGame) GradedGame { return GradedGame(g) }),
		Habits: each(p.Habits, func(h play.Habit) Habit { return Habit(h) }),
	}
	if len(p.Games) > 0 {
		progress.Skill = new(p.Skill())
	}
	return progress
}

// Parse is the inverse of [NewProgress].
func (p Progress) Parse() play.Progress {
	progress := play.Progress{Category: p.Rules, Mistakes: p.Mistakes}
	for _, g := range p.Games {
		progress.Games = append(progress.Games, play.GradedGame(g))
	}
	for _, h := range p.Habits {
		progress.Habits = append(progress.Habits, play.Habit(h))
	}
	return progress
}

// A DailyResult is how a player's try at one daily stands.
type DailyResult struct {
	Date     play.Date   `json:"date" example:"2027-01-31"`
	Status   game.Status `json:"status" enum:"in_progress,won,lost"`
	Guesses  int         `json:"guesses" example:"5" doc:"Once it is over"`
	Practice bool        `json:"practice" doc:"It was played only after its day"`
	GameID   string      `json:"game" example:"42" doc:"The game's id. The game may have expired since"`
}

// A DailyList is the dailies that a player has played, earliest first.
type DailyList struct {
	Items []DailyResult `json:"items" nullable:"false"`
}

// NewDailyList puts dailies on the wire.
func NewDailyList(results []play.DailyResult) DailyList {
	return DailyList{each(results, func(r play.DailyResult) DailyResult { return DailyResult(r) })}
}
