package words

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
)

// This file words the steps that are about places.

func (e explainer) shown(s deduce.Step) string {
	if s.Reason.Form == deduce.Needed {
		return e.say("%s shows that %s.", e.guess(s, 0), e.state(s.Facts...))
	}
	return e.say("%s does not show %s as exact, so %s.", e.guess(s, 0), e.places(s.Reason.Places, "or"), e.state(s.Facts...))
}

// gotExact says how many exacts a step's guess got.
func (e explainer) gotExact(s deduce.Step, i int) string {
	return fmt.Sprintf("%s got %s exact", e.guess(s, i), e.number(e.clue(s, i).Exact))
}

func (e explainer) exactFound(s deduce.Step) string {
	known := s.Reason.Places
	return e.say("%s, and %s %s. Nothing else in it can be exact, so %s.",
		e.gotExact(s, 0), e.agree(len(known), "that is", "those are"), e.pegsAt(s, 0, known), e.state(s.Facts...))
}

func (e explainer) mustBeExact(s deduce.Step) string {
	places := s.Reason.Places
	if len(places) == e.rules.Pegs {
		return e.say("%s, so it is the code.", e.gotExact(s, 0))
	}
	return e.carryOn(e.say("%s.", e.gotExact(s, 0)), s.Reason.Given, "%s must be %s", e.agree(len(places), "the exact", "the exacts"), e.pegsAt(s, 0, places))
}

func (e explainer) nearFound(s deduce.Step) string {
	why := s.Reason
	opening, another := e.say("%s got no near. ", e.guess(s, 0)), "a near"
	if nears := len(why.Counted); nears > 0 {
		another = "another near"
		opening = e.say("%s got %s near. ", e.guess(s, 0), e.number(nears)) +
			e.therefore(why.Nears, "%s %s", e.agree(nears, "that near is", "those nears are"), e.a(why.Counted, "")) + " "
	}
	conclusion := e.state(s.Facts...)
	switch why.Form {
	case deduce.Needed:
		var placed string
		for _, fact := range s.Facts {
			placed += fact.Symbols
		}
		return opening + e.say("%s, so the guess's %s must count, and can only count as exact: %s.", e.state(why.Given...), e.listPegs(placed, e.group), conclusion)
	case deduce.Confined:
		return opening + e.say("%s, so %s in %s would have earned %s. So %s.", e.state(why.Given...), e.one(why.Against), e.places(why.Places, "or"), another, conclusion)
	default:
		var absent []string
		for _, fact := range s.Facts {
			absent = append(absent, e.one(fact.Symbol))
		}
		return opening + e.say("%s, and %s anywhere else would have earned %s. So %s.", e.state(why.Given...), List(absent, "or"), another, conclusion)
	}
}

// elsewhere says why a colour can be in no more places: "it cannot be in place 1 or 3, and place 2 is taken".
func (e explainer) elsewhere(s deduce.Step, subject string) string {
	var taken, excluded []int
	for _, fact := range s.Reason.Given {
		if len(fact.Symbols) == 1 {
			taken = append(taken, fact.Place)
		} else {
			excluded = append(excluded, fact.Place)
		}
	}
	var clauses []string
	if len(excluded) > 0 {
		clauses = append(clauses, subject+" cannot be in "+e.places(excluded, "or"))
	}
	if len(taken) > 0 {
		clauses = append(clauses, e.placesAre(taken)+" taken")
	}
	return strings.Join(clauses, ", and ")
}

func (e explainer) onlyPlace(s deduce.Step) string {
	why := s.Reason
	if len(why.Given) == 0 {
		return e.say("the code has %s, so every place is %s.", e.several(why.Number, why.Counted), why.Counted)
	}
	return e.say("the code has %s. %s, so %s %s.", e.agree(why.Number, e.one(why.Counted), e.several(why.Number, why.Counted)),
		Capital(e.elsewhere(s, e.agree(why.Number, "it", "they"))), e.agree(why.Number, "the "+why.Counted+" is in", "they are in"), e.places(why.Places, "and"))
}

func (e explainer) noPlace(s deduce.Step) string {
	why := s.Reason
	if len(why.Places) == 0 {
		return e.say("where could %s go? %s. So %s.", e.one(why.Counted), Capital(e.elsewhere(s, "it")), e.state(s.Facts...))
	}
	return e.say("%s %s. Where could another %s go? %s. So %s.",
		e.placesAre(why.Places), e.choice(why.Counted), why.Counted, Capital(e.elsewhere(s, "it")), e.state(s.Facts...))
}

func (e explainer) onlyColor(s deduce.Step) string {
	fact := s.Facts[0]
	return e.say("what can place %d be? %s. Only one %s is left: %s.", fact.Place, Capital(e.state(s.Reason.Given...)), e.color(), e.state(fact))
}

func (e explainer) comparePlaces(s deduce.Step) string {
	var differ []int
	first, second := e.clue(s, 0), e.clue(s, 1)
	for i := range len(first.Guess) {
		if first.Guess[i] != second.Guess[i] {
			differ = append(differ, i+1)
		}
	}
	opening := e.say("%s, and %s got %s. They differ only in %s. ", e.gotExact(s, 0), e.guess(s, 1), e.none(second.Exact), e.places(differ, "and"))
	why := s.Reason
	if why.Form == deduce.Neither {
		if given := e.recall(why.Given); given != "" {
			opening += Capital(given) + ". "
		}
		return opening + e.say("if either were right in place %d, it would have got one more than the other. So %s.", why.Places[0], e.state(s.Facts...))
	}
	gained := func(f deduce.Fact) bool { return slices.Contains(why.Places, f.Place) }
	var losses string
	if against := why.AgainstPlaces; len(against) > 0 {
		losses = e.say("guess %d is right about %s", s.Clues[1], e.pegsAt(s, 1, against))
	}
	return opening + e.comparison(s, first.Exact-second.Exact, e.pegsAt(s, 0, why.Places), losses, gained)
}

func (e explainer) addPlaces(s deduce.Step) string {
	why := s.Reason
	text := e.say("%s and %s got %s exact between them. A place can give only one of those", e.guess(s, 0), e.guess(s, 1), e.number(e.clue(s, 0).Exact+e.clue(s, 1).Exact))
	if len(why.AgainstPlaces) > 0 {
		text += fmt.Sprintf(", or two in %s, where the guesses agree", e.places(why.AgainstPlaces, "and"))
	}
	if len(why.Given) == 0 {
		return text + e.say(". So every place is right in one guess or the other: %s.", e.state(s.Facts...))
	}
	return text + ". " + e.therefore(why.Given, "only %s can give any, and each must: %s", e.places(why.Places, "and"), e.state(s.Facts...))
}
