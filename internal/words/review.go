package words

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// The fixed sentences of a review.
const (
	// OutlookLegend explains [Outlooks].
	OutlookLegend = `"To finish" counts that guess and the ones that perfect play would need after it, on average.`
	// ReviewLegend explains a review's figures.
	ReviewLegend = OutlookLegend + " Skill is 100 for the best guess, and 0 for one that wastes a whole turn. Luck cannot change it. " +
		"A guess that risks losing the game gets a harder verdict than one that only makes it longer."
	// Given stands in for the verdict on a guess that a game started with.
	Given coach.Verdict = "given"
	// SolutionTitle heads a review's worked solution.
	SolutionTitle = "How to work it out"
	// SplitLegend explains the picture of a [coach.Split].
	SplitLegend = "Each group is the codes that would give the same answer. The smaller the groups, the less is left to search. " +
		"The group that you got is marked."
)

// Review words the coach's review of a finished game.
func Review(g play.Game, review coach.Review) play.Review {
	worded := play.Review{Review: review, Takeaway: game.Text(takeaway(g, review))}
	worded.Why = Steps(g.Rules, g.Clues, review.Why)
	if Result(g).Scored {
		worded.Summary, worded.Solution = summary(g, review), Steps(g.Rules, g.Clues, review.Solution)
	}
	costliest, hasTakeaway := review.Costliest()
	said := map[string]bool{} // so that a habit is named once, however often it comes
	if hasTakeaway {
		said[faultKey(g.State, costliest, review.Moves[costliest])] = true
	}
	for row, move := range review.Moves {
		key, note := faultKey(g.State, row, move), comparison(g.State, row, move)
		switch {
		case row < review.Given:
			note = ""
		case !move.Verdict.Poor():
		case !review.Teaches(move):
			note = "It fits every clue, and that matters most for now."
		case row == costliest && fault(g.State, row, move) == "": // the takeaway has made the comparison
			note = ""
		case row == costliest:
		case !said[key]:
			note, said[key] = strings.TrimSpace(fault(g.State, row, move)+" "+note), true
		case move.Habit == coach.FewColors || move.Habit == coach.NoInformation: // the figures would only repeat the takeaway
			note = ""
		}
		worded.Notes = append(worded.Notes, game.Text(note))
	}
	return worded
}

// PuzzleReview words the review of a finished puzzle: the clue that a wrong answer broke, and the worked solution.
func PuzzleReview(g play.Game, solution []deduce.Step) play.Review {
	review := play.Review{Summary: "The clues left just one code, " + string(g.Secret) + ".", Solution: Steps(g.Rules, g.Clues[:g.Given], solution)}
	if g.Outcome() == play.Missed {
		review.Takeaway = game.Text(brokenClue(g.State, g.Clues[g.Given].Guess))
	}
	return review
}

// Conclusion ends a worked solution, after which so many codes still fit. The code is read only where that is one.
func Conclusion(candidates int, code game.Code) string {
	if candidates == 1 {
		return fmt.Sprintf("So the code is %s.", code)
	}
	return fmt.Sprintf("That is as far as the clues go: %s codes still fit.", Number(candidates))
}

// ReviewConclusion is the [Conclusion] of a review's worked solution.
func ReviewConclusion(g play.Game, review play.Review) string {
	if len(review.Moves) == 0 {
		return Conclusion(1, g.Secret)
	}
	return Conclusion(review.Moves[len(review.Moves)-1].After, g.Secret)
}

// faultKey is the same for faults that would teach the same thing.
func faultKey(state game.State, row int, m coach.Move) string {
	if m.Habit == coach.IgnoredClue {
		return fault(state, row, m)
	}
	return fmt.Sprint(m.Habit, m.Evidence.Fact)
}

// takeaway is the one thing to learn from a game.
func takeaway(g play.Game, review coach.Review) string {
	row, found := review.Costliest()
	switch {
	case !review.Graded():
		return ""
	case !found && slices.ContainsFunc(review.Own(), func(m coach.Move) bool { return m.Verdict.Poor() }):
		return "Well played: no guess wasted a clue. Keep checking that each one fits."
	case !found && g.Outcome() == play.GaveUp:
		return "Your guesses were good ones. Next time, play on to the end."
	case !found && slices.ContainsFunc(review.Own(), func(m coach.Move) bool { return m.Verdict != coach.Best }):
		return "Well played: every guess was the best one, or close to it."
	case !found:
		return "Perfect: you chose the best guess every time."
	}
	return fmt.Sprintf("Guess %d cost you most. ", row+1) + string(MoveTakeaway(g.State, row, review.Moves[row]))
}

// comparison says how the best guess was better. It is empty where the guess was good enough.
func comparison(state game.State, row int, m coach.Move) string {
	const clearlyFewer = 0.8 // of the codes that the guess played could leave
	lives, worst, bestWorst := state.Rules.MaxGuesses-row, m.Split.Largest(), m.BestSplit.Largest()
	missedWin := m.BestSplit.MayWin() && !m.Split.MayWin()
	winAtOnce := fmt.Sprintf("{%s} had 1 chance in %d of winning at once, and {%s} had none.", m.Best, m.Before, m.Guess)
	var sentence string
	switch {
	case m.Verdict == coach.Best && len(m.Split) > 1 && !m.Split.MayWin():
		return "A good test: it could not win, but no guess was better at telling the codes apart."
	case !m.Verdict.Poor() && m.GivenAway() < 0 && m.Risked() > 0:
		return fmt.Sprintf("{%s} is quicker on average, but {%s} is more likely to win before the guesses run out.", m.Guess, m.Best)
	case !m.Verdict.Poor() || lives == 1 && m.Before > 1:
		return ""
	case m.Before == 1:
		return fmt.Sprintf("Only {%s} still fitted every clue.", m.Best)
	case byChance(m):
		sentence = fmt.Sprintf("With %d guesses left, the chance to win was %s with {%s}, but %s with {%s}.",
			lives, Percent(m.BestChance), m.Best, Percent(m.Chance), m.Guess)
	case missedWin && m.Before == 2:
		sentence = winAtOnce
	case bestWorst == 1 && worst > 1:
		sentence = fmt.Sprintf("Any answer to {%s} would have told you the code.", m.Best)
	case float64(bestWorst) <= clearlyFewer*float64(worst) && (worst-bestWorst > 1 || bestWorst == 2):
		sentence = fmt.Sprintf("{%s} leaves at most %s of the %s codes, but {%s} could leave %s.",
			m.Best, Number(bestWorst), Number(m.Before), m.Guess, Number(worst))
	case missedWin && m.Before <= coach.MaxListed:
		sentence = winAtOnce
	case len(m.BestSplit) > len(m.Split):
		sentence = fmt.Sprintf("{%s} sorts the codes into %d groups, but {%s} into only %d.", m.Best, len(m.BestSplit), m.Guess, len(m.Split))
	default:
		sentence = fmt.Sprintf("{%s} leaves codes that are easier to tell apart.", m.Best)
	}
	if state.Clues[row].Exact == state.Rules.Pegs && m.Habit != coach.SkippedProbe {
		return strings.TrimSpace("It won, but it was a gamble. " + sentence)
	}
	return sentence
}

// byChance reports whether a move is judged by its chance of winning in time, more than by the guesses that it gave away.
func byChance(m coach.Move) bool {
	return m.Risked() > m.GivenAway() && Percent(m.BestChance) != Percent(m.Chance)
}

// Outlooks say what the guess played and the best guess could each expect: "4.40 guesses to finish".
// Where their chances of winning in time differ, that comes first, since it decides which is best.
// On the ladder, averages mean nothing.
func Outlooks(review coach.Review, m coach.Move) (played, best string) {
	switch {
	case m.LostSureWin:
		return "no sure win", "a sure win"
	case review.OnLadder:
		return AtMost(m.Split), AtMost(m.BestSplit)
	}
	about := ""
	if !m.Proven {
		about = "about "
	}
	outlook := func(expected, chance float64) string {
		toFinish := about + Decimal(expected) + " guesses to finish"
		if expected == 1 {
			toFinish = "a sure win"
		}
		if Percent(m.BestChance) == Percent(m.Chance) {
			return toFinish
		}
		return Percent(chance) + " chance to win, " + toFinish
	}
	return outlook(m.Expected, m.Chance), outlook(m.BestExpected, m.BestChance)
}

// Verdict is what a guess of a review is called. One that the game started with is not the player's to answer for.
func Verdict(review coach.Review, row int) coach.Verdict {
	if row < review.Given {
		return Given
	}
	if review.OnLadder && !review.Moves[row].LostSureWin {
		return ""
	}
	return review.Moves[row].Verdict
}

// CodesLeft says what the answer to a guess left: "1,296 codes, then 256".
func CodesLeft(m coach.Move) string {
	if m.Before == 1 {
		return "1 code was left"
	}
	return fmt.Sprintf("%s codes, then %s", Number(m.Before), Number(m.After))
}

// AtMost labels a split with its worst case: "at most 46 left".
func AtMost(split coach.Split) string { return "at most " + Number(split.Largest()) + " left" }

// Luck grades the answer that a guess got, from "very lucky" to "very unlucky". It is empty for an ordinary one.
func Luck(m coach.Move) string {
	const some, much = 0.2, 0.75 // guesses
	switch {
	case m.Luck >= much:
		return "very lucky"
	case m.Luck >= some:
		return "lucky"
	case m.Luck <= -much:
		return "very unlucky"
	case m.Luck <= -some:
		return "unlucky"
	default:
		return ""
	}
}

// Skill writes a skill from 0 to 100. Only the best play shows as 100.
func Skill(skill float64) string {
	if skill < 100 {
		skill = min(skill, 99)
	}
	return strconv.Itoa(int(math.Round(skill)))
}
