package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

// habits holds each habit's title, and what to do instead.
var habits = map[coach.Habit]struct{ title, advice string }{
	coach.FewColors: {
		"Too few colours at once",
		"Mix colours in each guess, so that one answer tells you about several of them.",
	},
	coach.NoInformation: {
		"A guess that could tell nothing",
		"Before you guess, ask yourself whether you already know what the answer will be.",
	},
	coach.RuledOutColor: {
		"A colour already ruled out",
		"Cross out each colour that the clues rule out, and use the ones that are left.",
	},
	coach.DroppedPeg: {
		"A known peg given up",
		"Once you know a peg, keep it and change the others.",
	},
	coach.IgnoredClue: {
		"A guess that broke a clue",
		"Check each earlier guess before you play: would it have got the same answer if yours were the code?",
	},
	coach.LateProbe: {
		"Testing when it was time to win",
		"With few codes or few guesses left, play a code that fits every clue, because it might win.",
	},
	coach.SkippedProbe: {
		"Going for the win too soon",
		"When the codes left are much alike, test their differences all at once, even with a guess that cannot win.",
	},
	coach.UnevenSplit: {
		"Leaving too many codes together",
		"Look for a guess that different codes would answer differently: move some pegs, and try some new ones.",
	},
}

// HabitTitle names a habit: "A known peg given up".
func HabitTitle(habit coach.Habit) string { return habits[habit].title }

// HabitAdvice says in one sentence what to do instead.
func HabitAdvice(habit coach.Habit) string { return habits[habit].advice }

// fault says what was wrong with a poor guess, as a [game.Text] does. It is empty where the figures are all that there is to say.
func fault(state game.State, row int, m coach.Move) string {
	rules := state.Rules
	switch m.Habit {
	case coach.FewColors:
		return fmt.Sprintf("{%s} tests only %s.", m.Guess, Count(m.Guess.Colors(), rules.Noun(), rules.Noun()+"s"))
	case coach.NoInformation:
		if len(m.Evidence.Rows) > 0 {
			return fmt.Sprintf("{%s} could tell you nothing new. %s", m.Guess, ruledOut(m.Evidence))
		}
		return fmt.Sprintf("Every code left would give {%s} the same answer, so it could tell you nothing.", m.Guess)
	case coach.RuledOutColor:
		return ruledOut(m.Evidence)
	case coach.DroppedPeg:
		return fmt.Sprintf("%s had already shown that %s, but {%s} did not keep it.",
			Capital(guessNumbers(m.Evidence.Rows)), factClause(rules, m.Evidence.Fact), m.Guess)
	case coach.IgnoredClue:
		return brokenClue(state, m.Guess)
	case coach.LateProbe:
		if row == rules.MaxGuesses-1 {
			return fmt.Sprintf("This was your last guess, and {%s} did not fit the clues, so it could not win.", m.Guess)
		}
		return fmt.Sprintf("Only %d codes were left, and {%s} was not one of them.", m.Before, m.Guess)
	case coach.SkippedProbe:
		if state.Clues[row].Exact == rules.Pegs {
			return fmt.Sprintf("{%s} won, but it was a gamble, with only 1 chance in %s.", m.Guess, Number(m.Before))
		}
		return fmt.Sprintf("{%s} went for the win, with only 1 chance in %s.", m.Guess, Number(m.Before))
	default:
		return ""
	}
}

// remedy says what to do instead of a poor guess.
func remedy(rules game.Rules, m coach.Move) string {
	switch {
	case m.Habit == coach.FewColors && m.Evidence.Found != "":
		return fmt.Sprintf("Mix %ss, and keep the %s that you found.", rules.Noun(), listPegs(m.Evidence.Found, "and"))
	case m.Habit == coach.SkippedProbe:
		return fmt.Sprintf("It was better to test first with {%s}, which cannot win but tells the codes apart.", m.Best)
	case m.Habit == coach.LateProbe:
		return fmt.Sprintf("Go for the win with a code that fits every clue, such as {%s}.", m.Best)
	default:
		return strings.ReplaceAll(HabitAdvice(m.Habit), "colour", rules.Noun())
	}
}

func ruledOut(e coach.Evidence) string {
	return fmt.Sprintf("%s had already shown that there is no {%s}.", Capital(guessNumbers(e.Rows)), e.Fact.Symbol)
}

// brokenClue says why the clues show that a code is not the secret.
func brokenClue(state game.State, code game.Code) string {
	return fmt.Sprintf("{%s} could not be the code. %s", code, string(state.Rules.WhyNot(code, state.Clues)))
}
