package web

import (
	"errors"
	"net/url"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func reviewArea() area {
	return area{
		routes: routes{
			"GET /games/{id}/review": (*visit).review,
		},
	}
}

type reviewPage struct {
	play.Review
	Game     play.Game
	Pegboard pegboard
	Refusal  error // why there is no review
	Rows     []judgedRow
	Worst    *judgedRow // the guess that the lesson is about, if any
	Again    url.Values // the rules, for another game
}

// A judgedRow is a move with its row of the pegboard.
type judgedRow struct {
	coach.Move
	Row      row
	Note     string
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
	if !g.Over() || g.Kind.OneTry() { // the game's own page says all that there is to say of one try
		return v.goTo(gamePath(g.ID))
	}
	review, err := v.player.Review(v.ctx, g.ID)
	if err != nil && !errors.Is(err, coach.TooLarge) {
		return err
	}
	page := reviewPage{Review: review, Game: g, Pegboard: drawPegboard(g.State, g.Secret), Again: rulesQuery(g.Rules), Refusal: err}
	for i, move := range review.Moves {
		page.Rows = append(page.Rows, judgedRow{move, page.Pegboard.Rows[i], review.Notes[i], compare(g.Rules, move)})
	}
	if costliest, found := review.Costliest(); found {
		page.Worst = &page.Rows[costliest]
	}
	return v.showRefused("review", page, err)
}

// compare pictures the splits only where there is something to learn from them.
func compare(rules game.Rules, move coach.Move) []comparedGuess {
	playedOutlook, bestOutlook := words.Outlooks(move)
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

// Heading gives the game's skill, where it has one.
func (p reviewPage) Heading() string {
	if !p.Graded() {
		return "Review"
	}
	return "Skill " + words.Skill(p.Skill()) + " of 100"
}

// Ending tells how the game ended. The page's sum gives the rest of the summary.
func (p reviewPage) Ending() string { return words.Ending(p.Game.State, p.Review.Review) }

// Chart pictures the codes left after each guess.
func (p reviewPage) Chart() codesLeftChart { return drawCodesLeft(p.Moves) }

// Sum accounts for the guesses taken.
func (p reviewPage) Sum() []words.Term { return words.Sum(p.Review.Review) }

// Legend explains the figures.
func (reviewPage) Legend() string { return words.ReviewLegend }

// SplitLegend explains the lesson's picture.
func (reviewPage) SplitLegend() string { return words.SplitLegend }

// SolutionTitle heads the worked solution.
func (reviewPage) SolutionTitle() string { return words.SolutionTitle }

// Conclusion ends the worked solution.
func (p reviewPage) Conclusion() string { return words.ReviewConclusion(p.Game, p.Review) }

// SkillText is the move's skill, rounded.
func (j judgedRow) SkillText() string { return words.Skill(j.Skill()) }

// LuckText grades the answer, or is empty for an ordinary one.
func (j judgedRow) LuckText() string { return words.Luck(j.Move) }

// CodesLeft says what the answer left.
func (j judgedRow) CodesLeft() string { return words.CodesLeft(j.Move) }

// HabitTitle names what made it a poor guess.
func (j judgedRow) HabitTitle() string { return words.HabitTitle(j.Habit) }
