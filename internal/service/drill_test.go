package service_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestAHintedGameGivesDrillsButNoSkill(t *testing.T) {
	eachPlayer(t, func(p player) {
		g := p.classic()
		p.ok(errOf(p.db.Exec(`UPDATE games SET secret = 'CFCB' WHERE id = ` + g.ID)))
		p.ok(errOf(p.Hint(p.Context(), g.ID)))
		for _, guess := range wastefulGame {
			g = p.guess(g, guess)
		}
		p.review(g)
		p.review(g)
		progress := p.progress("")
		p.equal("drills, and games graded", []int{progress.Mistakes, len(progress.Games)}, []int{1, 0})
		p.equal("the drill's clues", p.start(play.Setup{Drill: &play.Drill{}}).Given, 3)
	})
}

func TestProgressWithNothingToGradeIsForTheBoardLastPlayed(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.giveUp(p.miss(p.start(play.Setup{Rules: game.Rainbow()}), 1))
		p.equal("the category", p.progress("").Category, "rainbow")
		p.playOut(wastefulGame...)
		p.giveUp(p.miss(p.start(play.Setup{Rules: game.Rainbow()}), 1))
		p.equal("the category once one has a grade", p.progress("").Category, "classic")
	})
}

func TestAnUntouchedPuzzleIsReusedHoweverItsLevelWasChosen(t *testing.T) {
	eachPlayer(t, func(p player) {
		picked := p.start(play.Setup{Puzzle: &play.Puzzle{}, Reuse: true})
		chosen, _, err := p.Start(p.Context(), play.Setup{Puzzle: &play.Puzzle{Level: 1}, Reuse: true})
		p.ok(err)
		p.equal("the game", chosen.ID, picked.ID)
		p.equal("the level after it", []int{chosen.Next().Puzzle.Level, p.giveUp(chosen).Next().Puzzle.Level}, []int{1, 1})
	})
}
