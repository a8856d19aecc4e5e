package wire

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Puzzle is clues that leave one code, with that code and the reasoning that finds it.
type Puzzle struct {
	Rules     Rules     `json:"rules"`
	Level     int       `json:"level"`
	Clues     []Guess   `json:"clues"`
	Secret    game.Code `json:"secret"`
	Reasoning []Step    `json:"reasoning"`
}

// A PuzzleList is a sheet of puzzles.
type PuzzleList struct {
	Items []Puzzle `json:"items"`
}

// NewPuzzleList puts a sheet on the wire.
func NewPuzzleList(sheet []play.WorkedPuzzle) PuzzleList {
	return PuzzleList{each(sheet, func(p play.WorkedPuzzle) Puzzle {
		return Puzzle{NewRules(p.Rules), p.Level, NewGuesses(p.Rules, p.Clues), p.Secret, NewSteps(p.Solution)}
	})}
}
