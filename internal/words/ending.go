package words

import (
	"cmp"
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// outcomes holds what each outcome is called, and what follows it. A # stands for the guesses made.
var outcomes = map[play.Outcome]struct {
	headline, listed                      string
	won, lost, scored, reviewed, solution bool
}{
	play.Cracked:      {headline: "Cracked in #!", listed: "won in #", won: true, scored: true, reviewed: true},
	play.OutOfGuesses: {headline: "Out of guesses.", listed: "lost", lost: true, scored: true, reviewed: true, solution: true},
	play.GaveUp:       {headline: "You gave up.", listed: "gave up", lost: true, scored: true, reviewed: true, solution: true},
	play.Stopped:      {headline: "This game was stopped.", listed: "stopped", lost: true, scored: true, reviewed: true, solution: true},
	play.Solved:       {headline: "Solved!", listed: "solved", won: true, solution: true},
	play.Missed:       {headline: "Not this time.", listed: "missed", lost: true, solution: true},
	play.Revealed:     {headline: "Here is the answer.", listed: "gave up", lost: true, solution: true},
	play.Answered:     {headline: "Your guess is in.", listed: "answered", reviewed: true},
	play.Skipped:      {headline: "Skipped.", listed: "skipped"},
}

func withGuesses(text string, g play.Game) string {
	return strings.Replace(text, "#", Number(len(g.Clues)), 1)
}

// Outcome says in a few words how a game stands, for a list: "won in 4", "solved", "3 guesses left".
func Outcome(g play.Game) string {
	switch {
	case g.Over():
		return withGuesses(outcomes[g.Outcome()].listed, g)
	case g.OwnGuesses() == 0:
		return "not begun"
	default:
		return Guesses(g.GuessesLeft()) + " left"
	}
}

// Headline says in a few words how an ordinary game ended.
func Headline(s game.State) string { return Result(play.Game{State: s}).Headline }

// Result is the [Ending] of a game as far as it is known without the coach. A game in progress has none of it.
func Result(g play.Game) play.Ending { return Ending(g, play.Review{}) }

// Ending tells how a game ended, what there is to learn from it and what to play next.
func Ending(g play.Game, review play.Review) play.Ending {
	outcome := outcomes[g.Outcome()]
	e := play.Ending{
		Headline: withGuesses(outcome.headline, g), Won: outcome.won, Lost: outcome.lost, BrokenRow: -1, Scored: outcome.scored,
		CanReview: outcome.reviewed && g.Coached(), HasSolution: outcome.solution && g.Coached() && len(g.Clues) > 0,
		Takeaway: review.Takeaway, Next: g.Next(), NextLabel: Prompts(g).Next,
	}
	if g.Stopped && g.Secret == "" { // it is withheld, and the coach would give it away
		e.CanReview, e.HasSolution = false, false
	}
	if e.Won || e.Lost {
		e.Secret = g.Secret
	}
	if row, found := review.Costliest(); found {
		e.Habit = review.Moves[row].Habit
	}
	switch g.Outcome() {
	case play.Solved:
		e.Verdict, e.Takeaway = review.Takeaway, ""
	case play.Missed:
		e.BrokenRow = g.Rules.FirstBroken(g.Clues[g.Given].Guess, g.Clues[:g.Given])
		e.Verdict, e.Takeaway, e.Habit = review.Takeaway, "", coach.IgnoredClue
	case play.Answered:
		if review.Graded() {
			e.Headline, e.Verdict, e.Takeaway = judgeDrill(g, review.Review)
		}
		if review.LastDrill {
			e.Next, e.NextLabel = play.Setup{Rules: g.Rules}, newGame
		}
	case play.Cracked, play.OutOfGuesses, play.GaveUp, play.Stopped:
		e.Points, e.Skill, e.Verdict = points(g), GameSkill(g, review.Review), game.Text(skillOf(g, review.Review))
	}
	if g.Kind.OnLadder() && g.Over() {
		return rungEnding(e, g)
	}
	return e
}

// Debrief is what the coach says at the end of a game, a line for its verdict and one for its takeaway. It may be empty.
func Debrief(e play.Ending) string {
	return strings.TrimSpace(e.Verdict.String() + "\n" + e.Takeaway.String())
}

func points(g play.Game) string {
	points := Count(g.Score(), "point", "points")
	if g.Kind.Counts() || g.Kind.HasStandings() || g.Kind == game.Link {
		return points + "."
	}
	return points + ", just for fun."
}

// GameSkill is the skill of a finished game. It is empty, as in [play.Progress], for a rung, or one that had a hint or was not played out.
func GameSkill(g play.Game, review coach.Review) string {
	if !review.Graded() || review.OnLadder || g.Hinted || g.Outcome() == play.GaveUp || g.Outcome() == play.Stopped {
		return ""
	}
	return Skill(review.Skill())
}

func skillOf(g play.Game, review coach.Review) string {
	switch skill := GameSkill(g, review); {
	case skill != "":
		return fmt.Sprintf("Skill %s out of 100.", skill)
	case review.Graded() && g.Hinted:
		return "A game with a hint gets no skill score."
	default:
		return ""
	}
}

// judgeDrill compares the guess of a drill with the best one, and says whether the drill will come back.
func judgeDrill(g play.Game, review coach.Review) (headline string, verdict, takeaway game.Text) {
	move, row := review.Own()[0], review.Given
	skill := Skill(move.Skill())
	switch {
	case move.Verdict == coach.Best:
		headline, verdict = "The best guess!", game.Text(fmt.Sprintf("Skill %s: no guess is better than {%s}.", skill, move.Guess))
	case !move.Verdict.Poor():
		headline, verdict = "A good guess!", game.Text(fmt.Sprintf("Skill %s: {%s} is almost as good as the best guess, {%s}.", skill, move.Guess, move.Best))
	default:
		return "There was a better guess.", game.Text(fmt.Sprintf("Skill %s: {%s} was better than {%s}.", skill, move.Best, move.Guess)),
			game.Text(cmp.Or(fault(g.State, row, move), comparison(g.State, row, move)) + " This drill will come back later.")
	}
	if !play.DoneWell(g, review) {
		return headline, verdict, "You had a hint, so this drill will come back."
	}
	return headline, verdict, "Well done. This drill will not come back."
}
