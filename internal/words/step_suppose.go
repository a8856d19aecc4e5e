package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/play"
)

// This file words suppositions, and the contradictions that end them.

func (e explainer) suppose(s deduce.Step) []play.Part {
	assumed := []deduce.Fact{s.Reason.Assumed}
	parts := []play.Part{{Text: play.Text(e.say("Suppose that %s.", e.state(assumed...))), Pretend: true, Facts: assumed, Known: s.Reason.Start}}
	inside := explainer{rules: e.rules, clues: e.clues, supposing: true, justSaid: assumed}
	for _, step := range s.Reason.Steps {
		word := inside.step
		if step.Contradiction() {
			word = inside.contradiction
		}
		part := newPart(step, word(step))
		part.Pretend, inside.justSaid = true, step.Facts
		parts = append(parts, part)
	}
	return append(parts, play.Part{Text: play.Text(e.say("That is impossible, so %s.", e.state(s.Facts...))), Facts: s.Facts, Known: s.Known})
}

// contradiction says what is known under an assumption, and what goes wrong with it.
func (e explainer) contradiction(s deduce.Step) string {
	given := s.Reason.Given
	switch s.Technique {
	case deduce.NoNear, deduce.NearFound:
		given = s.Reason.Nears
	case deduce.OnlyPlace:
		given = nil // its clause tells them
	}
	if known := e.recall(given); known != "" {
		return fmt.Sprintf("Now %s. Then %s.", known, e.failure(s))
	}
	return fmt.Sprintf("But then %s.", e.failure(s))
}

// failure says what goes wrong under an assumption, as a clause.
func (e explainer) failure(s deduce.Step) string {
	why := s.Reason
	switch s.Technique {
	case deduce.NoMatch, deduce.AllFound:
		return fmt.Sprintf("%s would have %s in the code (%s), yet it has %s",
			e.guess(s, 0), e.several(len(why.Counted), e.peg()), e.the(why.Counted), e.only(e.found(s, 0)))
	case deduce.MustBeIn:
		if why.Counted == "" {
			return fmt.Sprintf("%s would have no %s in the code, yet it has %s", e.guess(s, 0), e.peg(), e.number(e.found(s, 0)))
		}
		return fmt.Sprintf("%s could have only %s in the code (%s), yet it has %s",
			e.guess(s, 0), e.several(len(why.Counted), e.peg()), e.the(why.Counted), e.number(e.found(s, 0)))
	case deduce.Shown:
		if why.Form == deduce.Needed {
			return fmt.Sprintf("%s would not show place %d as exact, yet it does", e.guess(s, 0), why.Places[0])
		}
		return fmt.Sprintf("%s would show place %d as exact, yet it does not", e.guess(s, 0), why.Places[0])
	case deduce.NoExact, deduce.ExactFound:
		return fmt.Sprintf("%s would be exact in %s, yet it got %s", e.guess(s, 0), e.places(why.Places, "and"), e.onlyGot(e.clue(s, 0).Exact, "exact"))
	case deduce.MustBeExact:
		if len(why.Places) == 0 {
			return fmt.Sprintf("%s could not be exact anywhere, yet it got %s exact", e.guess(s, 0), e.number(e.clue(s, 0).Exact))
		}
		return fmt.Sprintf("%s could be exact only in %s, yet it got %s exact", e.guess(s, 0), e.places(why.Places, "and"), e.number(e.clue(s, 0).Exact))
	case deduce.NoNear, deduce.NearFound:
		return fmt.Sprintf("%s would get %s near (%s), yet it got %s",
			e.guess(s, 0), e.number(len(why.Counted)), e.the(why.Counted), e.onlyGot(e.clue(s, 0).Near, "near"))
	case deduce.OnlyColor:
		return fmt.Sprintf("no %s is left for place %d", e.color(), why.Places[0])
	case deduce.OnlyPlace:
		return fmt.Sprintf("there is no room for %s: %s", e.the(strings.Repeat(why.Counted, why.Number)), e.elsewhere(s, e.agree(why.Number, "it", "they")))
	case deduce.NoPlace:
		return fmt.Sprintf("%s %s, yet the code can have only %s", e.placesAre(why.Places), e.choice(why.Counted), e.several(why.Number, why.Counted))
	case deduce.CompareColors:
		return e.comparisonFails(s, e.a(why.Counted, string(e.clue(s, 1).Guess)), e.a(why.Against, string(e.clue(s, 0).Guess)),
			fmt.Sprintf("%s cannot have %s in the code while %s has %s", e.guess(s, 0), e.several(e.found(s, 0), e.peg()), e.guess(s, 1), e.none(e.found(s, 1))))
	case deduce.ComparePlaces:
		return e.comparisonFails(s, e.pegsAt(s, 0, why.Places), e.pegsAt(s, 1, why.AgainstPlaces),
			fmt.Sprintf("%s cannot get %s exact while %s gets %s", e.guess(s, 0), e.number(e.clue(s, 0).Exact), e.guess(s, 1), e.none(e.clue(s, 1).Exact)))
	case deduce.AddPlaces:
		return fmt.Sprintf("%s and %s could get only %s exact between them, yet they got %s", e.guess(s, 0), e.guess(s, 1),
			e.number(len(why.Places)+len(why.AgainstPlaces)), e.number(e.clue(s, 0).Exact+e.clue(s, 1).Exact))
	default:
		return e.leftoversFail(s)
	}
}

// leftoversFail says how the pegs that none, one or two guesses missed are too many or too few.
func (e explainer) leftoversFail(s deduce.Step) string {
	why, places := s.Reason, e.number(e.rules.Pegs)
	if len(s.Clues) == 0 {
		if why.Form == deduce.Needed {
			return fmt.Sprintf("there is too little left to fill %s places", places)
		}
		return fmt.Sprintf("the code would have %s, which is too many for %s places", e.a(why.Counted, ""), places)
	}
	who, found, others := e.guess(s, 0), e.rules.Pegs-why.Number, e.a(why.Counted, e.guessed(s))
	if len(s.Clues) == 2 {
		who += " and " + e.guess(s, 1) + " together"
	}
	switch {
	case why.Form == deduce.Needed && others == "":
		return fmt.Sprintf("the %s places cannot be filled: %s found %s of the code's %ss, and nothing else is left", places, who, e.only(found), e.peg())
	case why.Form == deduce.Needed:
		return fmt.Sprintf("the %s places cannot be filled: %s found %s of the code's %ss, and all that is left is %s", places, who, e.only(found), e.peg(), others)
	case others == "":
		return fmt.Sprintf("%s found %s different %ss, which is too many for %s places", who, e.number(found), e.peg(), places)
	default:
		return fmt.Sprintf("the code would have %s as well as the %s that %s found, which is too many for %s places", others, e.several(found, e.peg()), who, places)
	}
}

// comparisonFails says why the first of two guesses cannot do as well as it did beside the second.
func (e explainer) comparisonFails(s deduce.Step, gains, losses, claim string) string {
	first := fmt.Sprintf("guess %d can score only with %s", s.Clues[0], gains)
	if gains == "" {
		first = fmt.Sprintf("guess %d cannot score", s.Clues[0])
	}
	if losses == "" {
		return fmt.Sprintf("%s: where they differ, %s", claim, first)
	}
	return fmt.Sprintf("%s: where they differ, guess %d scores with %s, and %s", claim, s.Clues[1], losses, first)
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
