package words

import (
	"fmt"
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
		Hints: []play.Hint{countHint(rules, advice), tip, guessHint(rules, advice)},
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
		worded.Hints = append(worded.Hints, play.Hint{Text: game.Text(pointer), Reasoning: []play.Step{step}})
	}
	worded.Hints = append(worded.Hints, guessHint(rules, advice))
	return worded
}

func countHint(rules game.Rules, advice coach.Advice) play.Hint {
	switch advice.Candidates {
	case 1:
		return newHint(rules, "Only 1 code is still possible.")
	case rules.Codes():
		return newHint(rules, "All %s codes are still possible.", Number(advice.Candidates))
	default:
		return newHint(rules, "%s codes are still possible.", Number(advice.Candidates))
	}
}

func newHint(rules game.Rules, format string, args ...any) play.Hint {
	return play.Hint{Text: boardText(rules, Capital(fmt.Sprintf(format, args...)))}
}

// maxNamed is the most codes that a hint names.
const maxNamed = 6

// tipHint tells a fact with its reasons, or else names the few codes left, or else shows how to fit a clue.
func tipHint(rules game.Rules, clues []game.Clue, advice coach.Advice) play.Hint {
	tip := advice.Tip
	switch {
	case len(clues) == 0:
		return newHint(rules, "There are no clues yet. A good first guess mixes a few colours.")
	case tip.Kind != deduce.MajorTip && advice.Candidates > 1 && advice.Candidates <= maxNamed:
		return fewHint(rules, advice)
	case tip.Kind == deduce.NoTip:
		return recipeHint(rules, clues, tip.Recipe)
	}
	const room = 24 // words, which leaves enough for those around them
	facts := joinClauses(fitWords(factClauses(rules, tip.Facts), room)[0])
	hint := newHint(rules, "%s.", facts)
	if tip.Kind == deduce.StageTip {
		hint = newHint(rules, "Start from this: %s. More follows from it.", facts)
	}
	hint.Reasoning = Steps(rules, clues, tip.Steps)
	return hint
}

// fewHint names the codes that are left, and what they have in common.
func fewHint(rules game.Rules, advice coach.Advice) play.Hint {
	var (
		open    []int
		settled []deduce.Fact
	)
	for place, symbols := range advice.Possible {
		if len(symbols) > 1 {
			open = append(open, place)
		} else {
			settled = append(settled, deduce.Fact{Place: place, Symbols: symbols})
		}
	}
	switch codes := listCodes(advice.Few, "and"); {
	case len(settled) == 0:
		return newHint(rules, "Only %s fit every answer so far.", codes)
	case len(settled) < len(open):
		return newHint(rules, "Only %s fit every answer so far. In each of them, %s.", codes, factClause(rules, settled...))
	default:
		return newHint(rules, "Only %s fit every answer so far. They differ just in %s.", codes, placeNumbers(open))
	}
}

// recipeHint shows how to build a guess out of an earlier one.
func recipeHint(rules game.Rules, clues []game.Clue, recipe deduce.Recipe) play.Hint {
	var s speech
	last := len(clues) - 1
	clue, guess := clues[recipe.Row], guessNumbers([]int{recipe.Row})
	lacks := without(rules.Symbols(), string(clue.Guess))
	switch {
	case strings.ContainsAny(string(clue.Guess), recipe.Out) || recipe.Repeats && recipe.Out != "":
		s.say("There is no %s.", listPegs(recipe.Out, "or"))
	case recipe.Row != last:
		s.say("%s broke a clue.", guessNumbers([]int{last}))
	}

	kept := several(clue.Exact, "peg")
	if rules.Positions {
		kept = agree(clue.Exact, "its exact peg", "its exact pegs")
	}
	switch { // a clue that found nothing always gives a fact to tell
	case clue.Exact == 0:
		s.say("To fit %s, move %s of its pegs to %s.", guess, spelled(clue.Near), agree(clue.Near, "a new place", "new places"))
	case clue.Near == 0:
		s.say("To fit %s, keep %s in place.", guess, kept)
	default:
		s.say("To fit %s, keep %s in place, and move %s.", guess, kept, several(clue.Near, "other"))
	}
	if clue.Guess.Colors() < rules.Pegs && clue.Near > 0 {
		s.say("Move no colour to where it already was.")
	}

	switch {
	case recipe.Repeats && recipe.New == "":
		s.say("Fill up by repeating what you used.")
	case recipe.Repeats:
		s.say("Fill up with %s, and a repeat.", listPegs(recipe.New, "or"))
	case recipe.New == "":
	case recipe.New == lacks:
		s.say("Fill up with colours that %s lacks.", guess)
	default:
		s.say("Fill up with %s.", listPegs(recipe.New, "or"))
	}
	const check = "Then check every clue."
	if last > 0 && len(fitWords(append(s.sentences, check), maxPartWords)) == 1 {
		s.say(check)
	}
	return play.Hint{Text: boardText(rules, strings.Join(s.sentences, " ")), Rows: []int{recipe.Row}}
}

// guessHint names the best guess, with its idea and what it will leave.
func guessHint(rules game.Rules, advice coach.Advice) play.Hint {
	guess, left, largest := peg(string(advice.Next)), Number(advice.Candidates), Number(advice.Split.Largest())
	switch {
	case advice.Candidates == 1:
		return newHint(rules, "The code is %s.", guess)
	case advice.Lives == 1:
		return newHint(rules, "Try %s: on your last guess only a code that fits can win, and each has 1 chance in %s.", guess, left)
	case advice.Candidates == 2:
		return newHint(rules, "Try %s: if it is not the code, the other one is.", guess)
	}
	var outcome string
	switch mayWin := advice.Split.MayWin(); {
	case advice.Lives > 0 && advice.Chance < 1 && (advice.Proven || advice.Chance < 1-coach.ChanceNoise):
		outcome = fmt.Sprintf("With %d guesses left, your chance to win is then %s.", advice.Lives, Percent(advice.Chance))
	case advice.Split.Largest() == 1 && mayWin:
		outcome = "It may win, and any other answer tells you the code."
	case advice.Split.Largest() == 1:
		outcome = "It cannot be the code, but its answer tells you which is."
	case mayWin:
		outcome = fmt.Sprintf("It leaves at most %s of these %s codes.", largest, left)
	default:
		outcome = fmt.Sprintf("It cannot win, but leaves at most %s of these %s codes.", largest, left)
	}
	if !advice.Proven {
		outcome += " This is an estimate."
	}
	const opening = 5 // words: "Try ABCD: it tests", and an "and"
	questions := fitWords(aimQuestions(advice.Aim), maxPartWords-opening-len(strings.Fields(outcome)))
	return newHint(rules, "Try %s: it tests %s. %s", guess, joinClauses(questions[0]), outcome)
}

// aimQuestions words what a guess tests, the chief thing first.
func aimQuestions(aim coach.Aim) (questions []string) {
	if aim.Presence != "" {
		questions = append(questions, fmt.Sprintf("whether %s %s in the code", listPegs(aim.Presence, "and"), agree(len(aim.Presence), "is", "are")))
	}
	if aim.Place != "" {
		questions = append(questions, fmt.Sprintf("where the %s %s", listPegs(aim.Place, "and"), agree(len(aim.Place), "goes", "go")))
	}
	if aim.Copies != "" {
		questions = append(questions, fmt.Sprintf("how many %ss there are", peg(aim.Copies[:1])))
	}
	if len(questions) == 0 {
		return []string{"how the codes that are left differ"}
	}
	return questions[:min(2, len(questions))]
}
