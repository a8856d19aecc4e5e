package words

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce/why"
	"codebreaker.example/codebreaker.git/internal/game"
)

// This file has the sentences of each argument of package why. The board shows a guess and its answer, and a picture
// shows what is known, so a sentence gives only the step between.

// argue says why a step's facts are so.
func (s *speech) argue() {
	switch {
	case s.Clash():
		s.clash()
	case s.statesItsFacts():
	case s.readsOneRow() || s.countsNears() || s.countsMissed() || s.comparesRows():
		s.conclude()
	default:
		s.say("This step is too long to explain, but every code can be tried against %s.", guessNumbers(s.Rows))
		s.conclude()
	}
}

// statesItsFacts says an argument that needs no conclusion, and reports whether the step has one of those.
func (s *speech) statesItsFacts() bool {
	switch w := s.Why.(type) {
	case why.ShownExact:
		s.say("%s shows that %s.", s.guess(0), factClause(s.rules, s.Facts...))
	case why.Rearranged:
		s.say("%s got %s. So the code has just those pegs, in another order.", s.guess(0), answerPhrase(s.clue(0).Feedback))
	case why.OnlyPlaces:
		s.say("The code has %s, which can now go only in %s.", somePegs(w.Pegs, ""), placeNumbers(w.Places))
	case why.OnlyColor:
		s.say("%s: every other colour is ruled out there.", factClause(s.rules, s.Facts...))
	case why.Cases:
		s.cases(w)
	default:
		return false
	}
	return true
}

func (s *speech) readsOneRow() bool {
	var guess, answer string
	if len(s.Rows) > 0 {
		guess, answer = guessNumbers(s.Rows), answerPhrase(s.clue(0).Feedback)
	}
	switch w := s.Why.(type) {
	case why.NoMatch:
		s.say("%s got no exact and no near.", guess)
	case why.NoExact:
		s.say("%s got no exact.", guess)
	case why.ShownWrong:
		s.say("%s is not exact in %s.", guess, anyPlace(w.Places))
	case why.OneColor:
		s.say("%s is all %ss, and got %s.", guess, peg(s.Facts[0].Symbol), answer)
	case why.FoundKnown:
		explained := agree(len(s.Rows), guess+"'s "+answer, "the answers to "+guess)
		s.say("The code's %s %s %s.", listPegs(w.Known, "and"), agree(len(w.Known), "explains", "explain"), explained)
	case why.FoundNeeded:
		s.say("With %s, %s's %s can only come from its %s.", s.ruledOut(w.Able), guess, answer, listPegs(w.Able, "and"))
	case why.CopiesNeeded:
		s.copiesNeeded(w, guess, answer)
	case why.CopiesLimited:
		s.say("%s got only %s.", guess, answer)
		if w.Known == "" {
			s.say("It would get more if the code had %s.", somePegs(w.Copies, ""))
		} else {
			s.say("It would get more if the code had %s as well as its %s.", somePegs(w.Copies, ""), listPegs(w.Known, "and"))
		}
	case why.ExactsKnown:
		s.say("%s %s %s's %s exact.", s.pegsAt(w.Places), agree(len(w.Places), "explains", "explain"), guess, spelled(len(w.Places)))
	case why.ExactsNeeded:
		if exact := spelled(s.clue(0).Exact); len(w.Wrong) == 0 {
			s.say("%s got %s exact.", guess, exact)
		} else {
			s.say("%s got %s exact, and we know that it is wrong in %s.", guess, exact, placeNumbers(w.Wrong))
		}
	case why.NoPlace:
		if pegs := somePegs(s.Facts[0].Symbol, ""); len(w.Places) == 0 {
			s.say("No place is left for %s.", pegs)
		} else {
			s.say("Only %s left for %s.", placesAre(w.Places), pegs)
		}
	default:
		return false
	}
	return true
}

func (s *speech) copiesNeeded(w why.CopiesNeeded, guess, answer string) {
	out := s.ruledOut(w.Others + strings.Repeat(w.Symbol, s.rules.Pegs))
	switch {
	case w.Others == "":
		s.say("With %s, %s's %s can only come from its %ss.", out, guess, answer, peg(w.Symbol))
		return
	case out == "":
		s.say("%s got %s.", guess, answer)
	default:
		s.say("%s got %s, and there is %s.", guess, answer, out)
	}
	s.say("Its %s can explain only %s, and the rest must come from its %ss.", listPegs(w.Others, "and"), spelled(len(w.Others)), peg(w.Symbol))
}

func (s *speech) countsNears() bool {
	switch w := s.Why.(type) {
	case why.NotExactEither:
		s.say("%s got %s, and its %s cannot be exact.", s.guess(0), s.noNear(w.Nears), listPegs(w.Pegs, "and"))
	case why.InCodeNotNear:
		s.say("The code has %s, yet %s got %s.", somePegs(w.Pegs, ""), s.guess(0), s.noNear(w.Nears))
		s.say("Its %s must be exact.", listPegs(w.Pegs, "and"))
	case why.SpareNotNear:
		noNear := s.noNear(w.Nears)
		s.say("After its %s exact, %s has %s to spare.", spelled(s.clue(0).Exact), s.guess(0), somePegs(w.Symbols, ""))
		s.say("The same colour somewhere else would make %s near, but it got %s.", agree(len(w.Symbols), "that", "them"), noNear)
	default:
		return false
	}
	return true
}

// noNear says first which pegs earned a guess's nears, if it got any, and gives the words for having no more.
func (s *speech) noNear(nears string) string {
	if nears == "" {
		return "no near"
	}
	s.say("%s has the code's %s in the wrong place, which explains its %s near.", s.guess(0), listPegs(nears, "and"), spelled(len(nears)))
	return "no other near"
}

func (s *speech) countsMissed() bool {
	switch w := s.Why.(type) {
	case why.MissedKnown:
		s.say("That makes %s, the whole code.", several(s.tally(w.Both, w.Known), "peg"))
	case why.MissedNeeded:
		switch rest, others := s.rest(w.Both), somePegs(w.Others, s.guessed()); {
		case w.Symbol == "":
			s.say("All that is left for %s is %s.", rest, others)
		case others == "":
			s.say("Apart from %ss, nothing is left for %s.", peg(w.Symbol), rest)
		default:
			s.say("Apart from %ss, there is only %s left for %s.", peg(w.Symbol), others, rest)
		}
	case why.Overlap:
		s.bothFound()
		s.alsoHas(w.Known)
		s.say("That is %s too many, unless both found the same %s.", spelled(len(w.Shared)), agree(len(w.Shared), "peg", "pegs"))
		s.say("That can only be the %s.", listPegs(w.Shared, "and"))
	default:
		return false
	}
	return true
}

// tally says which pegs of the code the step's guesses found and which others are known, and returns how many those are.
func (s *speech) tally(both, known string) (pegs int) {
	switch {
	case len(s.Rows) == 0:
	case len(s.Rows) == 1:
		s.say("%s found %s of the code's pegs.", s.guess(0), spelled(s.found(0)))
	case both == "":
		s.bothFound()
		s.say("They share no colour that can count.")
	default:
		s.bothFound()
		s.say("Both found the %s, so count that only once.", listPegs(both, "and"))
	}
	s.alsoHas(known)
	for i := range s.Rows {
		pegs += s.found(i)
	}
	return pegs - len(both) + len(known)
}

func (s *speech) bothFound() {
	s.say("%s found %s of the code's pegs, and %s found %s.", s.guess(0), spelled(s.found(0)), s.guess(1), spelled(s.found(1)))
}

func (s *speech) alsoHas(known string) {
	switch {
	case known == "":
	case len(s.Rows) == 0:
		s.say("The code has %s.", somePegs(known, ""))
	default:
		s.say("The code also has %s, which %s missed.", somePegs(known, s.guessed()), agree(len(s.Rows), "the guess", "both"))
	}
}

// rest says what the step's guesses found, and names the pegs of the code that they missed.
func (s *speech) rest(both string) string {
	missed := spelled(s.rules.Pegs - s.tally(both, ""))
	if len(s.Rows) == 0 {
		return "the " + missed + " places"
	}
	return "the other " + missed
}

func (s *speech) comparesRows() bool {
	switch w := s.Why.(type) {
	case why.SwapNeeded:
		own := s.swap()
		if out := without(own, w.First); out != "" {
			s.say("Its extra %s cannot count.", listPegs(out, "and"))
		}
		if w.Second != "" {
			s.say("The %s that it gave up did count, so it needs its %s to make up for that.", listPegs(w.Second, "and"), listPegs(w.First, "and"))
		}
	case why.SwapKnown:
		s.swap()
		s.say("It gained %s, so it lost %s.", justPegs(w.First), justPegs(w.Second))
	case why.ChangeNeeded:
		s.change()
		if len(w.Second) > 0 {
			s.say("%s is right in %s, so %s needs at least %s exact there.", s.guess(1), placeNumbers(w.Second), s.guess(0), spelled(len(w.First)))
		}
		if len(w.First) < len(s.differing()) {
			s.say("Of those places, it can be right only in %s.", placeNumbers(w.First))
		}
	case why.ChangeKnown:
		s.change()
		s.say("In those places %s has %s, so %s has %s.", s.guess(0), exactsIn(w.First), s.guess(1), exactsIn(w.Second))
	case why.ChangeNeither:
		s.change()
		if others := slices.DeleteFunc(s.differing(), func(place int) bool { return place == w.Place }); len(others) > 0 {
			s.say("Both are wrong in %s.", placeNumbers(others))
		}
		s.say("If either were right in place %d, it would have got more than the other.", w.Place+1)
	case why.ExactsAdded:
		s.say("%s got %s exact between them.", guessNumbers(s.Rows), spelled(s.clue(0).Exact+s.clue(1).Exact))
		s.say("That takes all that they can get: %s.", exactsFrom(w))
	default:
		return false
	}
	return true
}

// swap says how two guesses differ in their colours, and returns the pegs that only the first has.
func (s *speech) swap() string {
	first, second := string(s.clue(0).Guess), string(s.clue(1).Guess)
	own := without(first, second)
	s.say("%s has %s's pegs, but with %s instead of %s.", s.guess(0), s.guess(1), somePegs(own, second), somePegs(without(second, first), ""))
	s.say("Its exacts and nears add up to %s.", leadPhrase(s.found(0)-s.found(1), "the same"))
	return own
}

// change says how two guesses differ in their places.
func (s *speech) change() {
	s.say("%s differs from %s only in %s, and got %s exact.", s.guess(0), s.guess(1), placeNumbers(s.differing()),
		leadPhrase(s.clue(0).Exact-s.clue(1).Exact, "just as many"))
}

// justPegs names the only pegs that count: "just the {A}".
func justPegs(pegs string) string {
	if pegs == "" {
		return "nothing that counts"
	}
	return "just the " + listPegs(pegs, "and")
}

// exactsIn names the only exacts that a guess has: "an exact only in place 2".
func exactsIn(places []int) string {
	if len(places) == 0 {
		return "no exact"
	}
	return "an exact only in " + placeNumbers(places)
}

func exactsFrom(w why.ExactsAdded) string {
	var sources []string
	if len(w.Either) > 0 {
		sources = append(sources, agree(len(w.Either), "one in ", "one each in ")+placeNumbers(w.Either))
	}
	if len(w.Both) > 0 {
		sources = append(sources, agree(len(w.Both), "two in ", "two each in ")+placeNumbers(w.Both)+", where they match")
	}
	return joinClauses(sources)
}

// cases lists the codes that are left, and strikes out those that break a clue. Those that break it alike share a sentence.
func (s *speech) cases(cases why.Cases) {
	var (
		all, kept []game.Code
		outcomes  []string
		broken    = map[string][]game.Code{}
	)
	for _, c := range cases {
		all = append(all, c.Code)
		if !c.Broken {
			kept = append(kept, c.Code)
			continue
		}
		outcome := guessNumbers([]int{c.Row}) + " " + otherAnswer(c.Answer, s.clues[c.Row].Feedback)
		if broken[outcome] == nil {
			outcomes = append(outcomes, outcome)
		}
		broken[outcome] = append(broken[outcome], c.Code)
	}
	s.say("By now the code can only be %s.", listCodes(all, "or"))
	for _, outcome := range outcomes {
		s.say("%s would give %s.", listCodes(broken[outcome], "or"), outcome)
	}
	s.say("So it is %s.", listCodes(kept, "or"))
	if len(kept) > 1 {
		s.say("%s, %s.", agree(len(kept)-1, "Either way", "In each"), factClause(s.rules, s.Facts...))
	}
}

// otherAnswer is the part of an answer that differs from the one that was given.
func otherAnswer(answer, given game.Feedback) string {
	switch {
	case answer.Exact != given.Exact:
		return spelled(answer.Exact) + " exact"
	case answer.Near != given.Near:
		return spelled(answer.Near) + " near"
	default:
		return "an exact in another place"
	}
}

// clash says what goes wrong under an assumption.
func (s *speech) clash() {
	switch w := s.Why.(type) {
	case why.TooManyFound:
		s.say("Then %s would find the code's %s, but it got %s.", s.guess(0), listPegs(w.Known, "and"), answerPhrase(s.clue(0).Feedback))
	case why.TooFewFound:
		s.say("Then with %s, %s could not get its %s.", s.ruledOut(w.Able), s.guess(0), answerPhrase(s.clue(0).Feedback))
	case why.TooManyExact:
		if s.rules.Positions {
			s.say("Then %s would be exact in %s, but it is not.", s.guess(0), placeNumbers(w.Places))
		} else {
			s.say("Then %s would be exact in %s, but it got %s exact.", s.guess(0), placeNumbers(w.Places), spelled(s.clue(0).Exact))
		}
	case why.TooFewExact:
		places := placeNumbers(w.Wrong)
		if len(w.Wrong) == s.rules.Pegs {
			places = "every place"
		}
		if s.rules.Positions {
			s.say("Then %s would be wrong in %s, but it is exact there.", s.guess(0), places)
		} else {
			s.say("Then %s would be wrong in %s, but it got %s exact.", s.guess(0), places, spelled(s.clue(0).Exact))
		}
	case why.TooManyNear:
		if nears := listPegs(w.Nears, "and"); s.clue(0).Near == 0 {
			s.say("Then %s's %s would be near, but it got no near.", s.guess(0), nears)
		} else {
			s.say("Then %s's %s would be near, but it got only %s near.", s.guess(0), nears, spelled(s.clue(0).Near))
		}
	case why.TooManyPegs:
		s.say("That makes %s, too many for the code.", several(s.tally(w.Both, w.Known), "peg"))
	case why.TooFewPegs:
		if rest := s.rest(w.Both); w.Able == "" {
			s.say("Then nothing is left for %s.", rest)
		} else {
			s.say("Then there is only %s left for %s.", somePegs(w.Able, s.guessed()), rest)
		}
	case why.TooManyCopies:
		if w.Most == 0 {
			s.say("Then the code would have %s, which is ruled out.", somePegs(w.Symbol, ""))
		} else {
			s.say("Then the code would have a %s%s, which is ruled out.", ordinal(w.Most), peg(w.Symbol))
		}
	case why.NoRoom:
		s.say("Then there is no room for the code's %s.", listPegs(w.Pegs, "and"))
	case why.NoColor:
		s.say("Then no colour is left for place %d.", w.Place+1)
	}
}
