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
		return e.suppose(s)
	default:
		return e.say("No short reason shows the rest. Trying every code against %s %s shows that %s.",
			e.agree(len(s.Clues), "guess", "guesses"), e.numbers(s.Clues, "and"), e.state(s.Facts...))
	}
}

func (e explainer) suppose(s deduce.Step) string {
	sentences := []string{e.say("Suppose that %s.", e.state(s.Reason.Assumed))}
	inside := explainer{rules: e.rules, clues: e.clues, supposing: true, justSaid: []deduce.Fact{s.Reason.Assumed}}
	for _, step := range s.Reason.Steps {
		if step.Contradiction() {
			sentences = append(sentences, "But then "+inside.contradiction(step)+".")
		} else {
			sentences = append(sentences, inside.step(step))
		}
		inside.justSaid = step.Facts
	}
	return strings.Join(sentences, " ") + e.say(" That is impossible, so %s.", e.state(s.Facts...))
}

// contradiction says what goes wrong under an assumption, as a clause that follows "But then".
func (e explainer) contradiction(s deduce.Step) string {
	why := s.Reason
	var clause string
	switch s.Technique {
	case deduce.NoMatch, deduce.AllFound:
		clause = fmt.Sprintf("%s would have %s in the code (%s), and it has %s",
			e.guess(s, 0), e.several(len(why.Counted), e.peg()), e.the(why.Counted), e.only(e.found(s, 0)))
	case deduce.MustBeIn:
		clause = fmt.Sprintf("%s could not have %s in the code", e.guess(s, 0), e.several(e.found(s, 0), e.peg()))
		if why.Counted != "" {
			clause += ", only " + e.the(why.Counted)
		}
	case deduce.Shown:
		clause = fmt.Sprintf("%s %s show place %d as exact, and it %s", e.guess(s, 0),
			e.byForm(s, "would", "would not"), why.Places[0], e.byForm(s, "does not", "does"))
	case deduce.NoExact, deduce.ExactFound:
		clause = fmt.Sprintf("%s would be exact in %s, and it got %s", e.guess(s, 0), e.places(why.Places, "and"), e.onlyGot(e.clue(s, 0).Exact, "exact"))
	case deduce.MustBeExact:
		clause = fmt.Sprintf("%s could not get its %s", e.guess(s, 0), e.group(e.clue(s, 0).Exact, "exact"))
		if len(why.Places) > 0 {
			clause += ", only " + e.pegsAt(s, 0, why.Places)
		}
	case deduce.NoNear, deduce.NearFound:
		why.Given = why.Nears
		clause = fmt.Sprintf("%s would get a near for %s%s, and it got %s",
			e.guess(s, 0), e.agree(len(why.Counted), "", "each of "), e.a(why.Counted, ""), e.onlyGot(e.clue(s, 0).Near, "near"))
	case deduce.OnlyColor:
		clause = fmt.Sprintf("no %s is left for place %d", e.color(), why.Places[0])
	case deduce.OnlyPlace:
		return fmt.Sprintf("there is no room for the code's %s: %s", e.group(why.Number, why.Counted), e.elsewhere(s, e.agree(why.Number, "it", "they")))
	case deduce.NoPlace:
		return fmt.Sprintf("%s %s, and the code can have only %s", e.placesAre(why.Places), e.choice(why.Counted), e.several(why.Number, why.Counted))
	case deduce.FullCode, deduce.Leftovers, deduce.AddColors:
		clause = e.leftoversFail(s)
	case deduce.CompareColors:
		clause = e.comparisonFails(s, e.a(why.Counted, string(e.clue(s, 1).Guess)), e.a(why.Against, string(e.clue(s, 0).Guess)),
			fmt.Sprintf("%s cannot have %s in the code while %s has %s", e.guess(s, 0), e.several(e.found(s, 0), e.peg()), e.guess(s, 1), e.none(e.found(s, 1))))
	case deduce.ComparePlaces:
		clause = e.comparisonFails(s, e.pegsAt(s, 0, why.Places), e.pegsAt(s, 1, why.AgainstPlaces),
			fmt.Sprintf("%s cannot get %s exact while %s gets %s", e.guess(s, 0), e.number(e.clue(s, 0).Exact), e.guess(s, 1), e.none(e.clue(s, 1).Exact)))
	case deduce.AddPlaces:
		clause = fmt.Sprintf("%s and %s could get only %s exact between them, and they got %s", e.guess(s, 0), e.guess(s, 1),
			e.number(len(why.Places)+len(why.AgainstPlaces)), e.number(e.clue(s, 0).Exact+e.clue(s, 1).Exact))
	}
	if given := e.recall(why.Given); given != "" {
		return clause + ", because " + given
	}
	return clause
}

// say formats a sentence.
func (explainer) say(format string, args ...any) string { return Capital(fmt.Sprintf(format, args...)) }

// recall states what was known already. It is empty where all of that has just been said.
func (e explainer) recall(given []deduce.Fact) string {
	if !slices.ContainsFunc(given, func(fact deduce.Fact) bool { return !slices.Contains(e.justSaid, fact) }) {
		return ""
	}
	return e.state(given...)
}

// therefore makes a sentence of what was known and what follows from it.
func (e explainer) therefore(given []deduce.Fact, format string, args ...any) string {
	conclusion := fmt.Sprintf(format, args...)
	switch known := e.state(given...); {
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

// byForm picks the words for a step of the form [deduce.Reached], or of another.
func (explainer) byForm(s deduce.Step, reached, other string) string {
	if s.Reason.Form == deduce.Reached {
		return reached
	}
	return other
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

func (e explainer) only(n int) string {
	if n == 0 {
		return "none"
	}
	return "only " + e.number(n)
}

func (e explainer) onlyGot(n int, answer string) string {
	if n == 0 {
		return "no " + answer
	}
	return "only " + e.number(n) + " " + answer
}

// all stands for so many things that were just named: "it", "both", "all three".
func (e explainer) all(n int) string {
	if n > 2 {
		return "all " + e.number(n)
	}
	return e.agree(n, "it", "both")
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

// the names known pegs: "the A and two Bs".
func (e explainer) the(pegs string) string {
	return e.listPegs(pegs, func(n int, symbol string) string { return e.agree(n, "the "+symbol, e.several(n, symbol)) })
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
