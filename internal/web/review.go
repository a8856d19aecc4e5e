package web

import (
	"errors"
	"net/url"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

type reviewPage struct {
	Game    play.Game
	Board   pegboard
	Summary string
	Refusal error // why there is no review
	Moves   []judgedRow
	Chart   descent
	Ledger  *ledger
	Again   url.Values // the rules, for another game
}

type judgedRow struct {
	coach.Move
	Row row
}

// An outlook is what a guess can expect.
type outlook struct {
	Expected, Chance float64
	Proven           bool
}

// Played is the outlook of the guess that was made.
func (j judgedRow) Played() outlook { return outlook{j.Expected, j.Chance, j.Proven} }

// Better is the outlook of the best guess.
func (j judgedRow) Better() outlook { return outlook{j.BestExpected, j.BestChance, j.Proven} }

// A ledger accounts for the guesses of a won game: par, plus what was given away, less luck.
type ledger struct {
	Par, GivenAway, Luck float64
	Proven               bool
}

// LuckCost is the guesses that luck added, which is negative where it saved some.
func (l ledger) LuckCost() float64 { return -l.Luck }

func (v *visit) review() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	review, err := v.player.Review(v.ctx, g.ID)
	page := reviewPage{Game: g, Board: drawPegboard(g.State, g.Secret), Again: rulesQuery(g.Rules), Refusal: err}
	switch {
	case errors.Is(err, play.NotOver):
		return v.goTo(gamePath(g.ID))
	case errors.Is(err, coach.TooLarge):
		return v.showRefused("review", page, err)
	case err != nil:
		return err
	}
	page.Summary, page.Chart = review.Summary, drawDescent(review.Moves)
	for i, move := range review.Moves {
		page.Moves = append(page.Moves, judgedRow{move, page.Board.Rows[i]})
	}
	if g.Status() == game.Won {
		page.Ledger = &ledger{Par: review.Moves[0].BestExpected, Proven: true}
		for _, move := range review.Moves {
			page.Ledger.GivenAway += move.GivenAway()
			page.Ledger.Luck += move.Luck
			page.Ledger.Proven = page.Ledger.Proven && move.Proven
		}
	}
	return v.show("review", page)
}
