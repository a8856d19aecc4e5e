package words

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// Step gives the reason for one step of reasoning about some clues. It names each clue that the step rests on.
func Step(rules game.Rules, clues []game.Clue, step deduce.Step) string {
	return explainer{rules: rules, clues: clues}.step(step)
}

func (e explainer) step(s deduce.Step) string {
	switch s.Technique {
	case deduce.NoMatch:
		return e.say("%s got no exact and no near, so %s.", e.guess(s, 0), e.state(s.Facts...))
	case deduce.AllFound:
		return e.allFound(s)
	case deduce.MustBeIn:
		return e.mustBeIn(s)
	case deduce.Count:
		return e.count(s)
	case deduce.FullCode:
		return e.fullCode(s)
	case deduce.Leftovers:
		return e.leftovers(s)
	case deduce.AddColors:
		return e.addColors(s)
	case deduce.CompareColors:
		return e.compareColors(s)
	case deduce.Shown:
		return e.shown(s)
	case deduce.NoExact:
		return e.say("%s got no exact, so %s.", e.guess(s, 0), e.state(s.Facts...))
	case deduce.ExactFound:
		return e.exactFound(s)
	case deduce.MustBeExact:
		return e.mustBeExact(s)
	case deduce.NoNear, deduce.NearFound:
		return e.nearFound(s)
	case deduce.OnlyPlace:
		return e.onlyPlace(s)
	case deduce.NoPlace:
		return e.noPlace(s)
	case deduce.OnlyColor:
		return e.onlyColor(s)
	case deduce.ComparePlaces:
		return e.comparePlaces(s)
	case deduce.AddPlaces:
		return e.addPlaces(s)
	case deduce.Suppose:
		var texts []string
		for _, part := range e.suppose(s) {
			texts = append(texts, string(part.Text))
		}
		return strings.Join(texts, " ")
	default:
		return e.say("No short reason shows the rest. Trying every code against %s %s shows that %s.",
			e.agree(len(s.Clues), "guess", "guesses"), e.numbers(s.Clues, "and"), e.state(s.Facts...))
	}
}

// say formats a sentence.
func (explainer) say(format string, args ...any) string { return Capital(fmt.Sprintf(format, args...)) }

// recall states what was known already. It is empty where all of that has just been said.
func (e explainer) recall(given []deduce.Fact) string {
	isNews := func(fact deduce.Fact) bool {
		isARule := !e.rules.Repeats && fact.Most == 1 && len(e.placesOf(given, fact.Symbol)) > 0 // that a placed digit is nowhere else
		return !isARule && !slices.Contains(e.justSaid, fact)
	}
	if !slices.ContainsFunc(given, isNews) {
		return ""
	}
	return e.limits(given...)
}

// therefore makes a sentence of what was known and what follows from it.
func (e explainer) therefore(given []deduce.Fact, format string, args ...any) string {
	conclusion := fmt.Sprintf(format, args...)
	switch known := e.limits(given...); {
	case known == "":
		return "So " + conclusion + "."
	case strings.Contains(known, ", and "):
		return Capital(known) + ". So " + conclusion + "."
	default:
		return Capital(known) + ", so " + conclusion + "."
	}
}

// carryOn follows an opening sentence with what was known and what follows from both.
func (e explainer) carryOn(opening string, given []deduce.Fact, format string, args ...any) string {
	if len(given) > 0 && e.recall(given) == "" {
		return strings.TrimSuffix(opening, ".") + ", so now " + fmt.Sprintf(format, args...) + "."
	}
	return opening + " " + e.therefore(given, format, args...)
}

// clue is the first or the second of a step's clues.
func (e explainer) clue(s deduce.Step, i int) game.Clue { return e.clues[s.Clues[i]-1] }

func (e explainer) found(s deduce.Step, i int) int { return e.clue(s, i).Exact + e.clue(s, i).Near }

// guess names one of a step's clues: "guess 2 (CCDD)".
func (e explainer) guess(s deduce.Step, i int) string {
	return fmt.Sprintf("guess %d (%s)", s.Clues[i], e.clue(s, i).Guess)
}

// none is a number that stands without a noun.
func (e explainer) none(n int) string {
	if n == 0 {
		return "none"
	}
	return e.number(n)
}

// all stands for so many things that were just named: "it", "both", "all three".
func (e explainer) all(n int) string {
	if n > 2 {
		return "all " + e.number(n)
	}
	return e.agree(n, "it", "both")
}

// those picks out so many things that were just counted: "that is the one", "those are the two".
func (e explainer) those(n int) string {
	return e.agree(n, "that is the ", "those are the ") + e.number(n)
}

// group names pegs of one colour: "A", "two As".
func (e explainer) group(n int, symbol string) string {
	return e.agree(n, symbol, e.several(n, symbol))
}

// listPegs names each colour among some pegs, in which equal ones are side by side.
func (explainer) listPegs(pegs string, name func(n int, symbol string) string) string {
	var names []string
	for _, symbol := range slices.Compact(strings.Split(pegs, "")) {
		names = append(names, name(strings.Count(pegs, symbol), symbol))
	}
	return List(names, "and")
}

// the names known pegs: "the A and the two Bs".
func (e explainer) the(pegs string) string {
	return e.listPegs(pegs, func(n int, symbol string) string { return "the " + e.group(n, symbol) })
}

// a names pegs that come on top of some others: "an A and two more Bs".
func (e explainer) a(pegs, others string) string {
	return e.listPegs(pegs, func(n int, symbol string) string {
		if strings.Contains(others, symbol) {
			return e.agree(n, "another "+symbol, e.number(n)+" more "+symbol+"s")
		}
		return e.agree(n, e.one(symbol), e.several(n, symbol))
	})
}

// pegsAt names a guess's pegs by their places: "the C in place 1 and the D in place 4".
func (e explainer) pegsAt(s deduce.Step, i int, places []int) string {
	var names []string
	for _, place := range places {
		names = append(names, fmt.Sprintf("the %c in place %d", e.clue(s, i).Guess[place-1], place))
	}
	return List(names, "and")
}
