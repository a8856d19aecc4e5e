package service_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func puzzleOn(rules game.Rules, level int) play.Setup {
	return play.Setup{Rules: rules, Puzzle: &play.Puzzle{Level: level}}
}

// answerWrongly names a code that is neither the secret nor one of the clues.
func (p player) answerWrongly(g play.Game) play.Game {
	p.Helper()
	for i, secret := 0, p.peek(g); ; i++ {
		code := g.Rules.CodeAt(i)
		if code != secret && !slices.ContainsFunc(g.Clues, func(clue game.Clue) bool { return clue.Guess == code }) {
			return p.guess(g, code)
		}
	}
}

func TestAPuzzleHasOneTryEvenOnAHardBoard(t *testing.T) {
	eachPlayer(t, func(p player) {
		hard := game.Rainbow()
		hard.Hard = true
		g := p.start(puzzleOn(hard, 2))
		p.equal("how it was made", g.Puzzle, game.PuzzleOrigin{Level: 2, LevelChosen: true, BoardChosen: true})
		p.equal("guesses left, and the player's own", []int{g.GuessesLeft(), g.OwnGuesses()}, []int{1, 0})
		missed := p.answerWrongly(g)
		p.equal("after a wrong answer", missed.Status(), game.Lost)
		if review := p.review(missed); !strings.Contains(review.Takeaway.String(), "could not be the code") || len(review.Solution) == 0 {
			p.Errorf("the review says %q, with %d steps", review.Takeaway.String(), len(review.Solution))
		}
		next := p.start(missed.Next())
		p.equal("the next one", []any{next.Puzzle, next.Rules.Preset}, []any{g.Puzzle, "rainbow"})
		p.equal("games counted", p.stats("custom").Games()+p.stats("").Games(), 0)
	})
}

func TestThePuzzleLevelFollowsThePlayer(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		solve := func(g play.Game) play.Game { return p.win(g, 1) }
		hinted := func(g play.Game) play.Game { return solve(p.hint(g)) }
		var levels []int
		for _, finish := range []func(play.Game) play.Game{p.giveUp, solve, solve, solve, hinted, solve, solve, p.answerWrongly, solve} {
			w.wait(time.Minute)
			levels = append(levels, finish(p.start(puzzleOn(game.Rules{}, 0))).Puzzle.Level)
		}
		w.equal("the levels", levels, []int{1, 1, 1, 2, 2, 2, 2, 3, 2})

		expert := w.register()
		for _, want := range []int{1, 1, 3} {
			expert.review(expert.playOut("AABC"))
			w.equal("the first level after another perfect game", expert.start(puzzleOn(game.Rules{}, 0)).Puzzle.Level, want)
		}
	})
}

func TestABoardGivesOnlyItsOwnLevels(t *testing.T) {
	eachPlayer(t, func(p player) {
		tiny, err := game.Options{Pegs: new(2), Colors: new(3)}.Rules()
		p.ok(err)
		p.refused(p.startErr(puzzleOn(tiny, 5)), game.InvalidRules, "no puzzles of level 5")
		p.giveUp(p.start(puzzleOn(game.Classic(), 5)))
		if level := p.start(puzzleOn(tiny, 0)).Puzzle.Level; level >= 4 {
			p.Errorf("the level picked on a tiny board is %d", level)
		}
	})
}
