package words

import (
	"fmt"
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

// gotExact says how many exacts a step's first guess got.
func (e explainer) gotExact(s deduce.Step) string {
	return fmt.Sprintf("%s got %s exact", e.guess(s, 0), e.number(e.clue(s, 0).Exact))
}

func (e explainer) exactFound(s deduce.Step) string {
	known := s.Reason.Places
	return e.say("%s, and %s %s. Nothing else in it can be exact, so %s.",
		e.gotExact(s), e.agree(len(known), "that is", "those are"), e.pegsAt(s, 0, known), e.state(s.Facts...))
}

func (e explainer) mustBeExact(s deduce.Step) string {
	places := s.Reason.Places
	if len(places) == e.rules.Pegs {
		return e.say("%s, so it is the code.", e.gotExact(s))
	}
	return e.carryOn(e.say("%s.", e.gotExact(s)), s.Reason.Given, "%s must be %s", e.agree(len(places), "the exact", "the exacts"), e.pegsAt(s, 0, places))
}

func (e explainer) nearFound(s deduce.Step) string {
	why := s.Reason
	opening, another := e.say("%s got no near. ", e.guess(s, 0)), "a near"
	if nears := len(why.Counted); nears > 0 {
		another = "another near"
		opening = e.say("%s got %s near. ", e.guess(s, 0), e.number(nears)) +
			e.therefore(why.Nears, "%s %s", e.agree(nears, "that near is", "those nears are"), e.a(why.Counted, "")) + " "
	}
	given, conclusion := e.state(why.Given...), e.state(s.Facts...)
	switch why.Form {
	case deduce.Needed:
		var pegs []string
		for _, fact := range s.Facts {
			pegs = append(pegs, e.pegsAt(s, 0, []int{fact.Place}))
		}
		return opening + e.say("%s. If %s were not exact, it would have earned %s. So %s.", given, List(pegs, "or"), another, conclusion)
	case deduce.Confined:
		return opening + e.say("%s, so one of the guess's %ss is not exact. With %s in %s it would have earned %s. So %s.",
			given, why.Against, e.one(why.Against), e.places(why.Places, "or"), another, conclusion)
	default:
		var (
			absent []string
			pegs   strings.Builder
		)
		for _, fact := range s.Facts {
			absent = append(absent, e.one(fact.Symbol))
			pegs.WriteString(strings.Repeat(fact.Symbol, strings.Count(string(e.clue(s, 0).Guess), fact.Symbol)))
		}
		return opening + e.say("%s, so the guess's %s %s not exact. ", given, e.listPegs(pegs.String(), e.group), e.agree(pegs.Len(), "is", "are")) +
			e.say("%s anywhere else would have earned %s, so %s.", List(absent, "or"), another, conclusion)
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
	pegs := strings.Repeat(why.Counted, why.Number)
	if len(why.Given) == 0 {
		return e.say("the code has %s, so every place is %s.", e.a(pegs, ""), why.Counted)
	}
	conclusion := fmt.Sprintf("the %s%s in %s", why.Counted, e.agree(why.Number, " is", "s are"), e.places(why.Places, "and"))
	if e.supposing {
		return e.say("%s, so %s.", e.elsewhere(s, e.the(pegs)), conclusion)
	}
	return e.say("the code has %s. ", e.a(pegs, "")) + e.say("%s, so %s.", e.elsewhere(s, e.agree(why.Number, "it", "they")), conclusion)
}

func (e explainer) noPlace(s deduce.Step) string {
	why := s.Reason
	if len(why.Places) == 0 {
		return e.say("where could %s go? %s. So %s.", e.one(why.Counted), Capital(e.elsewhere(s, "it")), e.state(s.Facts...))
	}
	return e.say("%s %s. Where could another %s go? %s. So %s.",
		e.placesAre(why.Places), e.choice(why.Counted), why.Counted, Capital(e.elsewhere(s, "it")), e.limits(s.Facts...))
}

func (e explainer) onlyColor(s deduce.Step) string {
	fact := s.Facts[0]
	return e.say("what can place %d be? %s. Only one %s is left: %s.", fact.Place, Capital(e.state(s.Reason.Given...)), e.color(), e.state(fact))
}

func (e explainer) addPlaces(s deduce.Step) string {
	why := s.Reason
	text := e.say("%s and %s got %s exact between them. ", e.guess(s, 0), e.guess(s, 1), e.number(e.clue(s, 0).Exact+e.clue(s, 1).Exact))
	if len(why.Given) > 0 {
		text += e.therefore(why.Given, "those can only be in %s", e.places(why.Places, "and")) + " "
	}
	if len(why.AgainstPlaces) == 0 {
		text += "The guesses cannot both be right in one place"
	} else {
		text += "The guesses can both be right only in " + e.places(why.AgainstPlaces, "and")
	}
	return text + e.say(", so they need %s places. That means %s.", e.all(len(why.Places)), e.state(s.Facts...))
}
