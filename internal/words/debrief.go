package words

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Debrief gives the few sentences that follow the result of a finished game, once its review has come:
// its skill and its lesson, the clue that a puzzle's answer broke, or how a drill's guess compares. It may be empty.
func Debrief(g play.Game, review play.Review) []string {
	var lines []string
	switch {
	case g.Kind.Judged() && review.Graded():
		lines = drillVerdict(g, review.Review)
	case review.Graded() && !g.Kind.OneTry():
		lines = []string{fmt.Sprintf("Skill %s out of 100.", Skill(review.Skill())), review.Lesson}
	default:
		lines = []string{review.Lesson}
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func drillHeadline(review coach.Review) string {
	switch {
	case !review.Graded():
		return "Your guess is in."
	case review.Own()[0].Verdict == coach.Best:
		return "The best guess!"
	case review.Own()[0].Verdict.Poor():
		return "There was a better guess."
	default:
		return "A good guess!"
	}
}

// drillVerdict compares the guess of a drill with the best one, and says whether the drill will come back.
func drillVerdict(g play.Game, review coach.Review) []string {
	move, row := review.Own()[0], review.Given
	skill := Skill(move.Skill())
	var verdict, why string
	switch {
	case move.Verdict == coach.Best:
		verdict = fmt.Sprintf("Skill %s: no guess is better than %s.", skill, move.Guess)
	case !move.Verdict.Poor():
		verdict = fmt.Sprintf("Skill %s: %s is almost as good as the best guess, %s.", skill, move.Guess, move.Best)
	default:
		verdict = fmt.Sprintf("Skill %s: %s was better than %s.", skill, move.Best, move.Guess)
		why = strings.TrimSpace(fault(g.State, row, move) + " " + comparison(g.State, row, move))
	}
	switch {
	case play.DoneWell(g, review):
		return []string{verdict, "Well done. This drill will not come back."}
	case g.Hinted && !move.Verdict.Poor():
		return []string{verdict, "You had a hint, so this drill will come back."}
	default:
		return []string{verdict, why, "This drill will come back later."}
	}
}
