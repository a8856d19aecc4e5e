package words

import (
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
	} else if s.Reason.Form != deduce.Needed {
		number = "just " + number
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

func (e explainer) allFound(s deduce.Step) string {
	known := s.Reason.Counted
	if e.supposing {
		return e.say("%s has just %s in the code, %s, so %s.", e.guess(s, 0), e.several(len(known), e.peg()), e.the(known), e.limits(s.Facts...))
	}
	return e.inCode(s) + e.say(" The code has %s, so %s. That means %s.", e.a(known, ""), e.those(len(known)), e.limits(s.Facts...))
}

func (e explainer) mustBeIn(s deduce.Step) string {
	pegs := s.Reason.Counted
	if len(s.Reason.Given) == 0 {
		return e.inCode(s) + e.say(" That means %s.", e.state(s.Facts...))
	}
	return e.carryOn(e.inCode(s), s.Reason.Given, "%s must be %s", e.agree(len(pegs), "it", "they"), e.a(pegs, ""))
}

// count words what a guess tells of a colour that it repeats. Its other pegs make up from low to high of its answer.
func (e explainer) count(s deduce.Step) string {
	why, fact := s.Reason, s.Facts[0]
	low, high, conclusion := len(why.Counted), why.Number, e.state(fact)
	if strings.Trim(string(e.clue(s, 0).Guess), fact.Symbol) == "" {
		return e.say("%s is all %ss and got %s, so %s.", e.guess(s, 0), fact.Symbol, e.answer(s), conclusion)
	}
	opening := e.inCode(s)
	if low > 0 && (why.Form != deduce.Needed || low == high) {
		opening += e.say(" The code has %s, which %s %s of them.", e.a(why.Counted, ""), e.agree(low, "is", "are"), e.number(low))
	}
	tooMany := e.say("%s would be one too many for that answer, so %s.", e.a(strings.Repeat(fact.Symbol, fact.Most+1), ""), conclusion)
	if why.Form == deduce.Reached {
		return opening + " " + tooMany
	}

	needed := e.a(strings.Repeat(fact.Symbol, fact.Least), "")
	var text string
	switch {
	case high == 0:
		text = e.carryOn(opening, why.Given, "%s must be %s", e.agree(fact.Least, "it", "they"), needed)
	case low == high:
		text = e.carryOn(opening, why.Given, "the rest must be %s", needed)
	case len(why.Given) == 0:
		text = opening + e.say(" Only %s of its pegs %s not %s, so the code has %s.", e.number(high), e.agree(high, "is", "are"), e.choice(fact.Symbol), needed)
	default:
		text = e.carryOn(opening, why.Given, "%ss other than %s can make up only %s of them", e.color(), fact.Symbol, e.number(high)) +
			e.say(" That means the code has %s.", needed)
	}
	if why.Form == deduce.Bounded {
		return text + " " + tooMany
	}
	return text
}

func (e explainer) fullCode(s deduce.Step) string {
	if s.Reason.Form == deduce.Reached {
		return e.say("The code has %s. That fills all %s places, so %s.", e.a(s.Reason.Counted, ""), e.number(e.rules.Pegs), e.limits(s.Facts...))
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
		return e.inCode(s) + e.say(" That is the whole code, so %s.", e.limits(s.Facts...))
	}
	return e.say("%s found %s of the code's %s, so it missed %s. ", e.guess(s, 0), e.none(e.found(s, 0)), e.several(e.rules.Pegs, e.peg()), e.number(missed)) + e.missed(s)
}

// missed says what the pegs are that a step's guesses did not find.
func (e explainer) missed(s deduce.Step) string {
	why := s.Reason
	missed := e.a(why.Counted, e.guessed(s))
	switch {
	case why.Form != deduce.Needed:
		return e.say("the code has %s, so %s. There is no room for anything else, so %s.", missed, e.those(why.Number), e.limits(s.Facts...))
	case len(why.Counted) == why.Number:
		return e.therefore(why.Given, "all that is left outside %s is %s", e.agree(len(s.Clues), "that guess", "those guesses"), missed) +
			e.say(" That means %s.", e.state(s.Facts...))
	}
	var choices []string
	for _, symbol := range e.distinct(why.Counted) {
		choices = append(choices, e.a(symbol, e.guessed(s)))
	}
	text := e.therefore(why.Given, "a missed %s can only be %s", e.peg(), List(choices, "or"))
	if others := strings.ReplaceAll(why.Counted, s.Facts[0].Symbol, ""); others != "" && len(s.Facts) == 1 {
		text += e.say(" Only %s of them can be %s.", e.number(len(others)), e.choice(strings.Join(e.distinct(others), "")))
	}
	return text + e.say(" That means %s.", e.state(s.Facts...))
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
		return opening + e.say("together that is %s too many for the code, so they both found the same %s. ",
			e.number(len(why.Shared)), e.agree(len(why.Shared), e.peg(), e.several(len(why.Shared), e.peg()))) +
			e.therefore(why.Given, "that can only be %s: %s", e.the(why.Shared), e.state(s.Facts...))
	}
	var together, bound string
	switch {
	case !strings.ContainsAny(string(e.clue(s, 0).Guess), string(e.clue(s, 1).Guess)):
		together = e.say("they share no %s, so together they found %s", e.color(), e.none(found))
	case why.Form == deduce.Needed && why.Shared == "":
		together, bound = e.say("together they found at most %s", e.number(found)), "at least "
	case why.Form == deduce.Needed:
		together, bound = e.say("both found %s, so together they found at most %s", e.the(why.Shared), e.number(found)), "at least "
	case why.Shared == "":
		together = strings.TrimSuffix(e.therefore(why.Given, "they cannot have found the same %s, and together they found %s", e.peg(), e.none(found)), ".")
	default:
		together, bound = e.say("only %s can have been found by both, so together they found at least %s", e.the(why.Shared), e.none(found)), "at most "
		if given := e.recall(why.Given); given != "" {
			together = Capital(given) + ". " + together
		}
	}
	if why.Number == 0 {
		return opening + together + e.say(". That is the whole code, so %s.", e.limits(s.Facts...))
	}
	return opening + together + e.say(" and missed %s%s. ", bound, e.number(why.Number)) + e.missed(s)
}
