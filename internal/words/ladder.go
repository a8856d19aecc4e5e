package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Codemaker explains the ladder's codemaker.
const Codemaker = "The codemaker picks no code: it never lies, but always gives the answer that leaves the most codes."

var rungPrompts = GamePrompts{
	Title: "Leave one code, then name it", Task: Codemaker, Next: "Start again",
	Confirm: "Give up this try", Warning: "You can try the rung again whenever you like.",
}

// Codes counts codes: "1 code", "1,296 codes".
func Codes(n int) string { return Count(n, "code", "codes") }

// BoardName names a board by its size: "Classic", "3 pegs, 4 colours".
func BoardName(r game.Rules) string {
	if preset, _ := game.Preset(r.Preset); preset.Pegs == r.Pegs && preset.Colors == r.Colors {
		return Capital(r.Preset)
	}
	return fmt.Sprintf("%d pegs, %d colours", r.Pegs, r.Colors)
}

// rungEnding changes an ordinary ending to suit a game that had no hidden code and scores no points.
func rungEnding(e play.Ending, g play.Game) play.Ending {
	e.Points, e.HasSolution, e.CanReview = "", false, e.Lost && g.OwnGuesses() > 0
	rung := g.Rung()
	switch {
	case e.Lost:
		e.Secret, e.Verdict, e.Habit = "", stillLeft(g), coach.SkippedProbe
	case g.Kind == game.LadderRetry:
		e.Verdict, e.NextLabel = "That was practice. Now try the rung from its first guess.", "Try the rung"
	case g.Hinted:
		e.Verdict = "You had a hint, so this game wins no rung. Now try it on your own."
	case rung.Top():
		e.Headline, e.Verdict, e.NextLabel = "You reached the top!", achieved(g), "Play again"
	default:
		e.Headline, e.Verdict, e.NextLabel = fmt.Sprintf("Rung %d won!", rung.Number), achieved(g), "Next rung"
	}
	return e
}

func stillLeft(g play.Game) game.Text {
	left := g.CodesLeft()[len(g.Clues)]
	if left == 1 {
		return game.Text(fmt.Sprintf("Just one code was left: {%s}.", g.Secret))
	}
	return game.Text(fmt.Sprintf("%s were still left.", Codes(left)))
}

func achieved(g play.Game) game.Text {
	text := fmt.Sprintf("You beat all %s in %s.", Codes(g.Rules.Codes()), Guesses(len(g.Clues)))
	if fewest := g.Rung().Fewest; len(g.Clues) <= fewest {
		text += fmt.Sprintf(" Nobody can be sure of finding every code in fewer than %d.", fewest)
	}
	return game.Text(text)
}

// RungAdvice is [Advice] against the ladder's codemaker, where no guess has a chance of winning until one code is left.
func RungAdvice(g play.Game, advice coach.Advice) play.Advice {
	text := fmt.Sprintf("Try {%s}: it leaves at most %s of these %s.", advice.Next, Number(advice.Split.Largest()), Codes(advice.Candidates))
	switch {
	case advice.Candidates == 1:
		text = fmt.Sprintf("The last code is {%s}.", advice.Next)
	case advice.Proven && advice.Chance < 1:
		text += " No guess can be sure to win now."
	}
	worded := Advice(g.Rules, g.Clues, advice)
	worded.Hints[len(worded.Hints)-1].Text = game.Text(text)
	return worded
}

// RungReview words the review of a game on the ladder. It blames a guess only where that is proven.
func RungReview(g play.Game, review coach.Review) play.Review {
	worded := play.Review{Review: review, Summary: Capital(Outcome(g)) + ".", Notes: make([]game.Text, len(review.Moves))}
	if row, found := review.Costliest(); found {
		worded.Takeaway = lostSureWin(review.Moves[row], row, g.Rules.MaxGuesses-row-1)
	} else if g.Status() == game.Lost {
		worded.Takeaway = "The coach cannot prove that any one guess lost this."
	}
	return worded
}

// lostSureWin tells how the guess of a row gave away a sure win, with so many guesses to come after it.
func lostSureWin(m coach.Move, row, toCome int) game.Text {
	opening := fmt.Sprintf("Before guess %d you could still be sure to win. ", row+1)
	if m.Before == 1 {
		return game.Text(opening + fmt.Sprintf("Only {%s} fitted every clue.", m.Best))
	}
	return game.Text(opening + fmt.Sprintf("{%s} left a group of %s, which %s cannot be sure to crack. {%s} keeps the win sure.",
		m.Guess, Codes(m.After), Count(toCome, "more guess", "more guesses"), m.Best))
}
