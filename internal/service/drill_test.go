package service_test

import (
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestAHintedGameGivesDrillsButNoSkill(t *testing.T) {
	eachPlayer(t, func(p player) {
		g := p.playHinted()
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

// playHinted plays the wasteful game after a hint, so that it has mistakes and no grade.
func (p player) playHinted() play.Game {
	g := p.classic()
	p.ok(errOf(p.db.Exec(`UPDATE games SET secret = 'CFCB' WHERE id = ` + g.ID)))
	p.ok(errOf(p.Hint(p.Context(), g.ID)))
	for _, guess := range wastefulGame {
		g = p.guess(g, guess)
	}
	return g
}

func TestADrillRetiresUnseenAndReturnsOnlyIfItsMistakeIsMadeAgain(t *testing.T) {
	eachPlayer(t, func(p player) {
		drill, g := play.Setup{Drill: &play.Drill{}}, p.playHinted()
		p.review(g)
		p.equal("a skipped drill", words.Outcome(p.giveUp(p.start(drill))), "skipped")
		answered := p.win(p.start(drill), 1)
		p.refused(p.startErr(drill), play.NotFound, "no drills")
		p.review(g)
		p.refused(p.startErr(drill), play.NotFound, "no drills")
		p.equal("what follows the last drill", words.Ending(answered, p.review(answered)).Next, play.Setup{Rules: game.Classic()})

		p.wait(time.Minute)
		p.review(p.playHinted())
		p.equal("drills after the same mistake", p.progress("").Mistakes, 1)
	})
}

func TestPracticeStaysOnItsHabitAndBoard(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.review(p.giveUp(p.guess(p.start(play.Setup{Rules: game.Rainbow()}), "RRRR")))
		p.review(p.playOut("AABB", "BBAA", "CDEF")) // another habit
		p.review(p.playOut("AAAA", "CFCB"))
		next := play.Setup{Drill: &play.Drill{Habit: string(coach.FewColors)}}
		for range 3 {
			g := p.start(next)
			p.equal("the drill", []any{g.Habit, g.Rules, g.Given}, []any{string(coach.FewColors), game.Classic(), 0})
			p.wait(time.Minute)
			g = p.guess(g, "AAAA")
			next = words.Ending(g, p.review(g)).Next
		}
	})
}

func TestAFirstDrillGradesNoMoreGamesThanItNeeds(t *testing.T) {
	eachPlayer(t, func(p player) {
		for range 3 {
			p.playOut(wastefulGame...)
		}
		p.start(play.Setup{Drill: &play.Drill{}})
		p.equal("games graded", p.rows(graded), 1)
	})
}

func TestADrillThatIsOpenTwiceIsRetiredByEitherAndThenNotServed(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.review(p.playHinted())
		older, newer := p.start(play.Setup{Drill: &play.Drill{}}), p.start(play.Setup{Drill: &play.Drill{}})
		p.win(older, 1)
		p.equal("drills", p.progress("").Mistakes, 0)
		p.review(p.playOut("AAAA", "CFCB"))
		next := p.start(play.Setup{Drill: &play.Drill{}, Reuse: true})
		p.equal("the next drill is the one left open, and its clues", []any{next.ID == newer.ID, next.Given}, []any{false, 0})
	})
}
