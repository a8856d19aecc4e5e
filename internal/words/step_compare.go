package words

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
)

// This file words the steps that compare two guesses.

// A difference is the lead of one guess over another, and the pegs that explain it.
type difference struct {
	lead   int      // of the first guess; it is negative where the second is ahead
	gains  string   // the pegs that can count for the first guess alone
	losses string   // a sentence on the pegs that are known to count for the second alone
	denied []string // the second guess's pegs that the step proves not to count
}

func (e explainer) compareColors(s deduce.Step) string {
	first, second := string(e.clue(s, 0).Guess), string(e.clue(s, 1).Guess)
	own := func(guess, other string) string {
		pegs := []byte(e.without(guess, other))
		slices.Sort(pegs)
		return e.a(string(pegs), other)
	}
	opening := e.say("%s has %s in the code, and %s has %s. Their %ss are the same, except that guess %d has %s where guess %d has %s. ",
		e.guess(s, 0), e.several(e.found(s, 0), e.peg()), e.guess(s, 1), e.none(e.found(s, 1)),
		e.color(), s.Clues[0], own(first, second), s.Clues[1], own(second, first))

	d := difference{lead: e.found(s, 0) - e.found(s, 1), gains: e.a(s.Reason.Counted, second)}
	if against := s.Reason.Against; against != "" {
		d.losses = e.say("the code has %s, which %s only for guess %d.", e.a(against, first), e.agree(len(against), "counts", "count"), s.Clues[1])
	}
	for _, fact := range s.Facts {
		if !strings.Contains(s.Reason.Counted, fact.Symbol) {
			d.denied = append(d.denied, "the "+e.next(fact.Most, fact.Symbol))
		}
	}
	return opening + e.compare(s, d)
}

func (e explainer) comparePlaces(s deduce.Step) string {
	var differ []int
	first, second := e.clue(s, 0), e.clue(s, 1)
	for i := range len(first.Guess) {
		if first.Guess[i] != second.Guess[i] {
			differ = append(differ, i+1)
		}
	}
	opening := e.say("%s, and %s got %s. They differ only in %s. ", e.gotExact(s), e.guess(s, 1), e.none(second.Exact), e.places(differ, "and"))
	why := s.Reason
	if why.Form == deduce.Neither {
		if len(why.Given) > 0 {
			opening += e.therefore(why.Given, "only place %d matters", why.Places[0]) + " "
		}
		return opening + e.say("if either guess were right there, it would have got one more than the other. So %s.", e.state(s.Facts...))
	}

	d := difference{lead: first.Exact - second.Exact, gains: e.pegsAt(s, 0, why.Places)}
	if against := why.AgainstPlaces; len(against) > 0 {
		d.losses = e.say("guess %d is right about %s.", s.Clues[1], e.pegsAt(s, 1, against))
		s.Reason.Given = slices.DeleteFunc(slices.Clone(why.Given), func(f deduce.Fact) bool { return slices.Contains(against, f.Place) })
	}
	for _, fact := range s.Facts {
		if !slices.Contains(why.Places, fact.Place) {
			d.denied = append(d.denied, e.pegsAt(s, 1, []int{fact.Place}))
		}
	}
	return opening + e.compare(s, d)
}

func (e explainer) compare(s deduce.Step, d difference) string {
	first, second, given := s.Clues[0], s.Clues[1], s.Reason.Given
	var sentences []string
	if d.losses != "" {
		sentences = append(sentences, d.losses)
	}
	if d.gains == "" {
		standing := "The two guesses are level"
		if d.lead < 0 {
			standing = fmt.Sprintf("Guess %d is only %s ahead", second, e.number(-d.lead))
		}
		sentences = append(sentences, e.therefore(given, "nothing counts for guess %d alone", first),
			e.say("%s, so %s cannot count for guess %d.", standing, List(d.denied, "and"), second))
	} else {
		need := fmt.Sprintf("it takes %s to %s", d.gains, e.aim(d, first))
		if len(d.denied) > 0 {
			need += fmt.Sprintf(", and that works only if %s %s not count for guess %d", List(d.denied, "and"), e.agree(len(d.denied), "does", "do"), second)
		}
		sentences = append(sentences, e.therefore(given, "%s", need))
	}
	return strings.Join(sentences, " ") + e.say(" That means %s.", e.limits(s.Facts...))
}

// aim says what the first guess's own pegs have to do.
func (e explainer) aim(d difference, first int) string {
	switch {
	case d.losses == "":
		return fmt.Sprintf("put guess %d ahead by %s", first, e.number(d.lead))
	case d.lead > 0:
		return fmt.Sprintf("make up for that and put guess %d ahead by %s", first, e.number(d.lead))
	case d.lead == 0:
		return fmt.Sprintf("bring guess %d level", first)
	default:
		return fmt.Sprintf("keep guess %d only %s behind", first, e.number(-d.lead))
	}
}
