package words

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
)

// This file words the steps that count colours, whatever their places.

// inCode says how many pegs of a step's guess are in the code.
func (e explainer) inCode(s deduce.Step) string {
	found := e.found(s, 0)
	if e.supposing {
		return e.say("%s has %s in the code.", e.guess(s, 0), e.several(found, e.peg()))
	}
	number := e.number(found)
	if found == e.rules.Pegs {
		number = e.all(found)
	}
	return e.say("%s got %s, so %s of its %ss %s in the code.", e.guess(s, 0), e.answer(s), number, e.peg(), e.agree(found, "is", "are"))
}

// answer words the answer to a step's guess: "one exact and two near".
func (e explainer) answer(s deduce.Step) string {
	var parts []string
	if exact := e.clue(s, 0).Exact; exact > 0 {
		parts = append(parts, e.number(exact)+" exact")
	}
	if near := e.clue(s, 0).Near; near > 0 {
		parts = append(parts, e.number(near)+" near")
	}
	return List(parts, "and")
}

// theCodes names pegs that the code is known to have: "the code's A and two Bs".
func (e explainer) theCodes(pegs string) string { return "the code's " + e.listPegs(pegs, e.group) }

func (e explainer) allFound(s deduce.Step) string {
	known := s.Reason.Counted
	return e.inCode(s) + " " + e.say("%s %s for %s, so %s.",
		e.theCodes(known), e.agree(len(known), "accounts", "account"), e.agree(len(known), "that", e.all(len(known))), e.state(s.Facts...))
}

func (e explainer) mustBeIn(s deduce.Step) string {
	pegs := s.Reason.Counted
	if len(s.Reason.Given) == 0 {
		return e.inCode(s) + e.say(" So %s.", e.state(s.Facts...))
	}
	return e.carryOn(e.inCode(s), s.Reason.Given, "%s must be %s", e.agree(len(pegs), "it", "they"), e.a(pegs, ""))
}

func (e explainer) count(s deduce.Step) string {
	why, fact := s.Reason, s.Facts[0]
	low, high, conclusion := len(why.Counted), why.Number, e.state(fact)
	switch {
	case strings.Trim(string(e.clue(s, 0).Guess), fact.Symbol) == "":
		return e.say("%s is all %ss and got %s, so %s.", e.guess(s, 0), fact.Symbol, e.answer(s), conclusion)
	case why.Form == deduce.Reached && low == 0:
		return e.inCode(s) + " " + e.say("%s in the code would have made that %s, so %s.", e.several(fact.Most+1, fact.Symbol), e.number(fact.Most+1), conclusion)
	case why.Form == deduce.Reached || low == high && low > 0:
		return e.inCode(s) + " " + e.say("%s %s for %s of them.", e.theCodes(why.Counted), e.agree(low, "accounts", "account"), e.number(low)) +
			" " + e.therefore(why.Given, "%s", conclusion)
	case high == 0:
		return e.carryOn(e.inCode(s), why.Given, "%s", conclusion)
	}
	if len(why.Given) == 0 && why.Form == deduce.Needed {
		return e.inCode(s) + e.say(" Only %s of its pegs %s not %s, so %s.", e.number(high), e.agree(high, "is", "are"), e.choice(fact.Symbol), conclusion)
	}
	others := fmt.Sprintf("the pegs that are not %s can make up at most %s of them", fact.Symbol, e.number(high))
	if why.Form == deduce.Bounded && low > 0 {
		others += fmt.Sprintf(" and at least %s (%s)", e.number(low), e.the(why.Counted))
	}
	if given := e.recall(why.Given); given != "" {
		others = given + ", so " + others
	}
	return e.inCode(s) + " " + e.say("%s. So %s.", others, conclusion)
}

func (e explainer) fullCode(s deduce.Step) string {
	if s.Reason.Form == deduce.Reached {
		return e.say("%s fill all %s places, so %s.", e.theCodes(s.Reason.Counted), e.number(e.rules.Pegs), e.state(s.Facts...))
	}
	if len(s.Reason.Given) == 0 {
		return e.say("The code has %s places and no %s twice, so %s.", e.number(e.rules.Pegs), e.color(), e.state(s.Facts...))
	}
	return e.therefore(s.Reason.Given, "only %s %s left to fill the %s places", e.colorsOf(s.Reason.Counted, "and"),
		e.agree(len(e.distinct(s.Reason.Counted)), "is", "are"), e.number(e.rules.Pegs)) + e.say(" That means %s.", e.state(s.Facts...))
}

func (explainer) distinct(pegs string) []string { return slices.Compact(strings.Split(pegs, "")) }

func (e explainer) colorsOf(pegs, conjunction string) string {
	return List(e.distinct(pegs), conjunction)
}

// guessed is all the pegs of a step's guesses.
func (e explainer) guessed(s deduce.Step) (pegs string) {
	for i := range s.Clues {
		pegs += string(e.clue(s, i).Guess)
	}
	return pegs
}

func (e explainer) leftovers(s deduce.Step) string {
	missed := s.Reason.Number
	if missed == 0 {
		return e.inCode(s) + e.say(" That is the whole code, so %s.", e.state(s.Facts...))
	}
	return e.say("%s found %s of the code's %s, so it missed %s. ", e.guess(s, 0), e.none(e.found(s, 0)), e.several(e.rules.Pegs, e.peg()), e.number(missed)) + e.missed(s)
}

// missed says what the pegs are that a step's guesses did not find.
func (e explainer) missed(s deduce.Step) string {
	why := s.Reason
	if why.Form != deduce.Needed {
		return e.say("the code has %s, so that is what was missed. There is no room for more, so %s.", e.a(why.Counted, e.guessed(s)), e.state(s.Facts...))
	}
	var choices []string
	for _, symbol := range e.distinct(why.Counted) {
		choices = append(choices, e.a(symbol, e.guessed(s)))
	}
	return e.therefore(why.Given, "a missed %s can only be %s", e.peg(), List(choices, "or")) + e.say(" That means %s.", e.state(s.Facts...))
}

func (e explainer) addColors(s deduce.Step) string {
	why := s.Reason
	found := e.rules.Pegs - why.Number
	opening := e.say("%s found %s of the code's %s, and %s found %s. ",
		e.guess(s, 0), e.none(e.found(s, 0)), e.several(e.rules.Pegs, e.peg()), e.guess(s, 1), e.none(e.found(s, 1)))
	if why.Form == deduce.Overlap {
		if why.Counted != "" {
			opening += e.say("the code also has %s, which neither found. ", e.a(why.Counted, e.guessed(s)))
		}
		return opening + e.say("that is %s too many, so they both found the same %s. ", e.number(len(why.Shared)), e.agree(len(why.Shared), e.peg(), e.several(len(why.Shared), e.peg()))) +
			e.therefore(why.Given, "that can only be %s: %s", e.the(why.Shared), e.state(s.Facts...))
	}
	var together string
	switch {
	case !strings.ContainsAny(string(e.clue(s, 0).Guess), string(e.clue(s, 1).Guess)):
		together = e.say("they share no %s, so together they found %s", e.color(), e.none(found))
	case why.Form == deduce.Needed && why.Shared == "":
		together = e.say("together they found at most %s", e.number(found))
	case why.Form == deduce.Needed:
		together = e.say("both found %s, so together they found at most %s", e.the(why.Shared), e.number(found))
	case why.Shared == "":
		together = strings.TrimSuffix(e.therefore(why.Given, "they cannot have found the same %s, and together they found %s", e.peg(), e.none(found)), ".")
	default:
		together = e.say("only %s can have been found by both, so together they found at least %s", e.the(why.Shared), e.none(found))
		if given := e.recall(why.Given); given != "" {
			together = Capital(given) + ". " + together
		}
	}
	if why.Number == 0 {
		return opening + together + e.say(". That is the whole code, so %s.", e.state(s.Facts...))
	}
	return opening + together + e.say(", which leaves %s that they missed. ", e.number(why.Number)) + e.missed(s)
}

// leftoversFail says how the pegs that none, one or two guesses missed are too many or too few.
func (e explainer) leftoversFail(s deduce.Step) string {
	why := s.Reason
	if len(s.Clues) == 0 {
		if why.Form == deduce.Needed {
			return fmt.Sprintf("there is too little left to fill %s places", e.number(e.rules.Pegs))
		}
		return fmt.Sprintf("the code would have %s, which is too many for %s places", e.a(why.Counted, ""), e.number(e.rules.Pegs))
	}
	who, they := e.guess(s, 0), "it"
	if len(s.Clues) == 2 {
		who, they = who+" and "+e.guess(s, 1)+" together", "they"
	}
	found := e.several(e.rules.Pegs-why.Number, e.peg())
	if why.Form == deduce.Needed {
		left := "nothing else is left"
		if why.Counted != "" {
			left = "all that is left is " + e.a(why.Counted, e.guessed(s))
		}
		return fmt.Sprintf("the code cannot be filled: %s found %s of its %s, and %s", who, e.only(e.rules.Pegs-why.Number), e.several(e.rules.Pegs, e.peg()), left)
	}
	if len(s.Clues) == 2 {
		found = "at least " + found
	}
	if why.Counted == "" {
		return fmt.Sprintf("%s found %s, and the code has only %s", who, found, e.number(e.rules.Pegs))
	}
	return fmt.Sprintf("%s found %s, and the code also has %s, which %s missed: too many for %s places",
		who, found, e.a(why.Counted, e.guessed(s)), they, e.number(e.rules.Pegs))
}

func (e explainer) compareColors(s deduce.Step) string {
	first, second := string(e.clue(s, 0).Guess), string(e.clue(s, 1).Guess)
	own := func(guess, other string) string {
		pegs := []byte(e.without(guess, other))
		slices.Sort(pegs)
		return e.a(string(pegs), other)
	}
	opening := e.say("%s has %s in the code, and %s has %s. Apart from the %ss that they share, guess %d has %s, and guess %d has %s. ",
		e.guess(s, 0), e.several(e.found(s, 0), e.peg()), e.guess(s, 1), e.none(e.found(s, 1)),
		e.peg(), s.Clues[0], own(first, second), s.Clues[1], own(second, first))
	gained := func(f deduce.Fact) bool { return strings.Contains(s.Reason.Counted, f.Symbol) }
	var losses string
	if against := s.Reason.Against; against != "" {
		losses = e.say("the code has %s, which %s only for guess %d", e.a(against, first), e.agree(len(against), "counts", "count"), s.Clues[1])
	}
	return opening + e.comparison(s, e.found(s, 0)-e.found(s, 1), e.a(s.Reason.Counted, second), losses, gained)
}

// comparison explains the first guess's lead over the second. Gains is what can count for the first alone, and losses
// says what is known to count for the second alone. Gained tells the step's facts about the gains from those about the second guess.
func (e explainer) comparison(s deduce.Step, lead int, gains, losses string, gained func(deduce.Fact) bool) string {
	first, second, given := s.Clues[0], s.Clues[1], s.Reason.Given
	denied := slices.DeleteFunc(slices.Clone(s.Facts), gained)
	proved := slices.DeleteFunc(slices.Clone(s.Facts), func(f deduce.Fact) bool { return !gained(f) })
	switch {
	case gains == "" && losses == "":
		return e.therefore(given, "guess %d gains nothing from the difference", first) +
			e.say(" They are level, so guess %d gains nothing either: %s.", second, e.state(denied...))
	case gains == "":
		return losses + ", and that is its whole lead. " +
			e.therefore(given, "guess %d wins nothing back", first) + e.say(" Then guess %d can gain no more: %s.", second, e.state(denied...))
	}
	var text, aim string
	switch {
	case losses == "":
		aim = fmt.Sprintf("put guess %d %s ahead", first, e.number(lead))
	case lead > 0:
		aim = fmt.Sprintf("make up for that and put guess %d %s ahead", first, e.number(lead))
	case lead == 0:
		aim = fmt.Sprintf("bring guess %d level", first)
	default:
		aim = fmt.Sprintf("bring guess %d within %s", first, e.number(-lead))
	}
	if losses != "" {
		text = losses + ". "
	}
	if len(proved) > 0 {
		aim += ": " + e.state(proved...)
	}
	text += e.therefore(given, "it takes %s to %s", gains, aim)
	if len(denied) > 0 {
		text += e.say(" That is only just enough, so guess %d gains %s from the difference: %s.", second, e.agree(min(len(losses), 1), "no more", "nothing"), e.state(denied...))
	}
	return text
}

// comparisonFails says why the first of two guesses cannot do as well as it did beside the second.
func (e explainer) comparisonFails(s deduce.Step, gains, losses, claim string) string {
	switch {
	case gains == "" && losses == "":
		return fmt.Sprintf("%s: nothing can count for guess %d alone", claim, s.Clues[0])
	case gains == "":
		return fmt.Sprintf("%s: where they differ, guess %d gains %s and guess %d gains nothing", claim, s.Clues[1], losses, s.Clues[0])
	case losses == "":
		return fmt.Sprintf("%s: where they differ, guess %d can gain only %s", claim, s.Clues[0], gains)
	default:
		return fmt.Sprintf("%s: where they differ, guess %d gains %s, and guess %d can gain only %s", claim, s.Clues[1], losses, s.Clues[0], gains)
	}
}
