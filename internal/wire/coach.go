package wire

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Advice adds each hint as one paragraph.
type Advice struct {
	play.Advice
	Steps []string `json:"steps,omitempty" doc:"The hint in words, each giving away more than the last"`
}

// NewAdvice puts advice on the wire.
func NewAdvice(a play.Advice) Advice {
	a.Reasoning = notNil(a.Reasoning)
	return Advice{a, each(a.Hints, play.Hint.String)}
}

// A Review adds its skill, and has each note in its move.
type Review struct {
	Moves []Move   `json:"moves" doc:"One for each guess. A puzzle has none"`
	Skill *float64 `json:"skill,omitempty" example:"94.1" doc:"The mean skill of the player's own guesses, if there are any"`
	play.Review
}

// A Move adds its note and its skill.
type Move struct {
	coach.Move
	Note  game.Text `json:"note,omitempty" doc:"What there is to learn from it"`
	Skill float64   `json:"skill" required:"false" example:"94.1" doc:"From 0 to 100, which luck cannot move"`
}

// NewReview puts a review on the wire.
func NewReview(r play.Review) Review {
	review := Review{Review: r, Moves: []Move{}}
	for i, move := range r.Moves {
		review.Moves = append(review.Moves, Move{move, r.Notes[i], move.Skill()})
	}
	if r.Graded() {
		review.Skill = new(r.Skill())
	}
	return review
}

// Parse takes a review off the wire.
func (r Review) Parse() play.Review {
	review := r.Review
	review.Given = max(0, r.Given)
	for _, move := range r.Moves {
		review.Moves, review.Notes = append(review.Moves, move.Move), append(review.Notes, move.Note)
	}
	return review
}

// Progress adds its skill.
type Progress struct {
	play.Progress
	Skill *float64 `json:"skill,omitempty" example:"84.5" doc:"From 0 to 100: the mean of the newest 20 games. Absent before the first"`
}

// NewProgress puts progress on the wire.
func NewProgress(p play.Progress) Progress {
	p.Games, p.Habits = notNil(p.Games), notNil(p.Habits)
	if len(p.Games) == 0 {
		return Progress{Progress: p}
	}
	return Progress{p, new(p.Skill())}
}

// A Puzzle is one of a sheet.
type Puzzle struct {
	Rules     Rules       `json:"rules"`
	Level     int         `json:"level"`
	Clues     []Guess     `json:"clues"`
	Secret    game.Code   `json:"secret"`
	Reasoning []play.Step `json:"reasoning"`
}

// NewPuzzle puts a puzzle on the wire.
func NewPuzzle(p play.WorkedPuzzle) Puzzle {
	return Puzzle{NewRules(p.Rules), p.Level, NewGuesses(p.Rules, p.Clues), p.Secret, p.Solution}
}
