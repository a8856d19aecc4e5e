package words

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Advice words the coach's advice on the position after some clues: the count, a fact with its reasons, and the best guess.
func Advice(rules game.Rules, clues []game.Clue, advice coach.Advice) play.Advice {
	tip := tipHint(rules, clues, advice)
	worded := play.Advice{
		Advice: advice, Reasoning: tip.Reasoning,
		Hints: []play.Hint{{Text: play.Text(countHint(rules, advice))}, tip, {Text: play.Text(guessHint(advice))}},
	}
	if advice.Solution != nil {
		worded.Reasoning = Steps(rules, clues, advice.Solution)
	}
	return worded
}

// PuzzleAdvice words what [coach.Explain] gives for a puzzle: a hint for each step of its solution, and then the code.
func PuzzleAdvice(rules game.Rules, clues []game.Clue, advice coach.Advice) play.Advice {
	worded := play.Advice{Advice: advice, Reasoning: Steps(rules, clues, advice.Solution)}
	for _, step := range worded.Reasoning {
		pointer := "Use what you know so far."
		if len(step.Rows) > 0 {
			pointer = "Look at " + guessNumbers(step.Rows) + "."
		}
		worded.Hints = append(worded.Hints, play.Hint{Text: play.Text(pointer), Reasoning: []play.Step{step}})
	}
	worded.Hints = append(worded.Hints, play.Hint{Text: play.Text(guessHint(advice))})
	return worded
}

// Steps words a chain of reasoning about some clues.
func Steps(rules game.Rules, clues []game.Clue, steps []deduce.Step) []play.Step {
	var worded []play.Step
	for _, step := range steps {
		e := explainer{rules: rules, clues: clues}
		whole := newPart(step, e.step(step))
		s := play.Step{Technique: string(step.Technique), Rows: whole.Rows, Pegs: whole.Pegs, Facts: step.Facts, Text: whole.Text.String(), Parts: []play.Part{whole}}
		if step.Technique == deduce.Suppose {
			s.Parts = e.suppose(step)
		}
		worded = append(worded, s)
	}
	return worded
}

func newPart(step deduce.Step, text string) play.Part {
	part := play.Part{Text: play.Text(text), Facts: step.Facts, Known: step.Known}
	for _, row := range step.Clues {
		part.Rows = append(part.Rows, row-1)
	}
	for _, peg := range step.Pegs {
		part.Pegs = append(part.Pegs, play.Peg{Row: peg.Row - 1, Place: peg.Place - 1})
	}
	return part
}

func countHint(rules game.Rules, advice coach.Advice) string {
	switch advice.Candidates {
	case 1:
		return "Only 1 code is still possible."
	case rules.Codes():
		return fmt.Sprintf("All %s codes are still possible.", Number(advice.Candidates))
	default:
		return fmt.Sprintf("%s codes are still possible.", Number(advice.Candidates))
	}
}

func tipHint(rules game.Rules, clues []game.Clue, advice coach.Advice) play.Hint {
	switch {
	case advice.Tip != nil:
		return play.Hint{Text: play.Text(Fact(rules, advice.Tip.Facts...)), Reasoning: Steps(rules, clues, advice.Tip.Steps)}
	case len(clues) == 0:
		return play.Hint{Text: play.Text(fmt.Sprintf("There are no clues yet. A good first guess mixes a few %ss.", rules.Noun()))}
	case advice.Candidates == 1:
		return play.Hint{Text: "You have seen all that you need. Put together what you know about each place."}
	default:
		return play.Hint{Text: play.Text("There is nothing new to work out yet. " + nudge(rules, clues, advice.Next))}
	}
}

// nudge says what kind of guess the best one is, without giving it away.
func nudge(rules game.Rules, clues []game.Clue, best game.Code) string {
	untried := strings.IndexFunc(string(best), func(symbol rune) bool {
		return !slices.ContainsFunc(clues, func(clue game.Clue) bool { return strings.ContainsRune(string(clue.Guess), symbol) })
	})
	if untried >= 0 {
		return fmt.Sprintf("It is time to test a %s that you have not tried, such as {%c}.", rules.Noun(), best[untried])
	}
	return fmt.Sprintf("You need no new %s: test the ones that you have tried, in a new mix.", rules.Noun())
}

// guessHint names the best guess, with its reason.
func guessHint(advice coach.Advice) string {
	left, largest, mayWin := advice.Candidates, advice.Split.Largest(), advice.Split.MayWin()
	var reason string
	switch {
	case left == 1:
		return fmt.Sprintf("The code is {%s}.", advice.Next)
	case advice.Lives == 1:
		return fmt.Sprintf("Try {%s}: on your last guess only a code that fits can win, and each has 1 chance in %s.", advice.Next, Number(left))
	case left == 2:
		reason = "if it is not the code, the other one is"
	case largest == 1 && mayWin:
		reason = "it may win, and any other answer tells you the code"
	case largest == 1:
		reason = "it cannot be the code, but its answer tells you which is"
	case mayWin:
		reason = fmt.Sprintf("it leaves at most %s of these %s", Number(largest), Number(left))
	default:
		reason = fmt.Sprintf("it cannot be the code, but it leaves at most %s of these %s", Number(largest), Number(left))
	}
	hint := fmt.Sprintf("Try {%s}: %s.", advice.Next, reason)
	if advice.Lives > 0 && advice.Chance < 1 && (advice.Proven || advice.Chance < 1-coach.ChanceNoise) {
		hint += fmt.Sprintf(" With %d guesses left, your chance to win is then %s.", advice.Lives, Percent(advice.Chance))
	}
	if !advice.Proven {
		hint += " This is an estimate, not proven best."
	}
	return hint
}
