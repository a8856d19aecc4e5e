package web

import (
	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

type reviewPage struct {
	play.Review
	Game     play.Game
	Pegboard pegboard
	Ending   play.Ending
	Round    roundNote
	Rows     []judgedRow
	Worst    *judgedRow // the guess that the lesson is about, if any
}

// A judgedRow is a move with its row of the pegboard.
type judgedRow struct {
	coach.Move
	Row      row
	Note     game.Text
	Compared []comparedGuess // the guess played and, if that was not the best, the best one
}

// A comparedGuess is one side of the comparison between the guess played and the best one.
type comparedGuess struct {
	Label, Outlook string
	Code           code
	Split          splitPicture
}

func (v *visit) review() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	ending := words.Result(g)
	if !ending.Scored || !ending.CanReview { // the game's own page says all that there is to say
		return v.goTo(g.Path())
	}
	review, err := v.player.Review(v.ctx, g.ID)
	if err != nil {
		return err
	}
	round, err := v.roundNote(g)
	if err != nil {
		return err
	}
	page := reviewPage{Review: review, Game: g, Ending: ending, Round: round, Pegboard: drawGame(g)}
	for i, move := range review.Moves {
		move.Verdict = words.Verdict(review.Review, i)
		page.Rows = append(page.Rows, judgedRow{move, page.Pegboard.Rows[i], review.Notes[i], compare(g.Rules, review.Review, move)})
	}
	if costliest, found := review.Costliest(); found {
		page.Worst = &page.Rows[costliest]
	}
	return v.show("review", page)
}

// compare pictures the splits only where there is something to learn from them.
func compare(rules game.Rules, review coach.Review, move coach.Move) []comparedGuess {
	playedOutlook, bestOutlook := words.Outlooks(review, move)
	played := comparedGuess{Label: "You played", Outlook: playedOutlook, Code: drawCode(rules, move.Guess)}
	best := comparedGuess{Label: "Best was", Outlook: bestOutlook, Code: drawCode(rules, move.Best)}
	if move.Best == move.Guess {
		return []comparedGuess{played}
	}
	if move.Verdict.Poor() && move.Before > 1 {
		played.Split, best.Split = drawSplit(move.Split), drawSplit(move.BestSplit)
	}
	return []comparedGuess{played, best}
}
