package words

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// maxPartWords is the most words that are shown at once.
const maxPartWords = 35

// Steps words a chain of reasoning about some clues.
func Steps(rules game.Rules, clues []game.Clue, steps []deduce.Step) (worded []play.Step) {
	before := deduce.NothingKnown(rules)
	for _, step := range steps {
		parts := stepParts(rules, clues, step, before)
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = part.Text.String()
		}
		worded = append(worded, play.Step{
			Technique: string(step.Technique), Rows: step.Rows, Pegs: step.Pegs, Facts: step.Facts, Text: strings.Join(texts, " "), Parts: parts,
		})
		before = step.Known
	}
	return worded
}

// Picture writes what each place can still hold, for a front end that draws no pegs: "[CDEF] [CDEF] C [EF]".
func Picture(known deduce.Known) string {
	places := make([]string, len(known.Possible))
	for place, symbols := range known.Possible {
		places[place] = agree(len(symbols), symbols, "["+symbols+"]")
	}
	return strings.Join(places, " ")
}

// stepParts words a step in as few parts as will hold its sentences. What is known changes with the last.
func stepParts(rules game.Rules, clues []game.Clue, step deduce.Step, before deduce.Known) (parts []play.Part) {
	s := &speech{rules: rules, clues: clues, Step: step}
	if supposition, ok := step.Why.(deduce.Supposition); ok {
		parts = pretendParts(rules, clues, supposition)
		s.Rows, s.Pegs = nil, nil
		s.say("That cannot be, so %s.", factClause(rules, step.Facts...))
	} else {
		s.argue()
	}
	for _, sentences := range fitWords(s.sentences, maxPartWords) {
		parts = append(parts, play.Part{Text: boardText(rules, strings.Join(sentences, " ")), Rows: s.Rows, Pegs: s.Pegs, Known: before})
	}
	parts[len(parts)-1].Facts, parts[len(parts)-1].Known = step.Facts, step.Known
	return parts
}

// pretendParts words an assumption and what follows from it.
func pretendParts(rules game.Rules, clues []game.Clue, s deduce.Supposition) []play.Part {
	assumed, symbol := factClause(rules, s.Assumed), s.Assumed.Symbols
	if rules.Repeats && len(symbol) == 1 && strings.Count(strings.Join(s.Known.Possible, ""), symbol) == 1 {
		assumed = fmt.Sprintf("the only %s is in place %d", peg(symbol), s.Assumed.Place+1)
	}
	parts := []play.Part{{Text: boardText(rules, "Suppose "+assumed+"."), Facts: []deduce.Fact{s.Assumed}, Known: s.Known}}
	for _, step := range s.Steps {
		parts = append(parts, stepParts(rules, clues, step, parts[len(parts)-1].Known)...)
	}
	for i := range parts {
		parts[i].Pretend = true
	}
	return parts
}

// fitWords divides phrases into runs of at most so many words.
func fitWords(phrases []string, limit int) (runs [][]string) {
	room := 0
	for _, phrase := range phrases {
		words := len(strings.Fields(phrase))
		if words > room {
			runs, room = append(runs, nil), limit
		}
		runs[len(runs)-1], room = append(runs[len(runs)-1], phrase), room-words
	}
	return runs
}

// boardText fits sentences to their board: where it has digits, they speak of those.
func boardText(rules game.Rules, sentences string) game.Text {
	if rules.Digits() {
		sentences = strings.NewReplacer("colour", "digit", "peg", "digit").Replace(sentences)
	}
	return game.Text(sentences)
}

// A speech collects the sentences of one step.
type speech struct {
	deduce.Step
	rules     game.Rules
	clues     []game.Clue
	sentences []string
}

func (s *speech) say(format string, args ...any) {
	// Only on the largest boards is one sentence too long for a part.
	for _, words := range fitWords(strings.Fields(Capital(fmt.Sprintf(format, args...))), maxPartWords) {
		s.sentences = append(s.sentences, strings.Join(words, " "))
	}
}

// conclude states the step's facts.
func (s *speech) conclude() {
	for i, clauses := range fitWords(factClauses(s.rules, s.Facts), maxPartWords-2) {
		if i == 0 {
			s.say("So %s.", joinClauses(clauses))
		} else {
			s.say("Also, %s.", joinClauses(clauses))
		}
	}
}

// guess names one of the step's rows: "guess 2".
func (s *speech) guess(i int) string { return guessNumbers(s.Rows[i : i+1]) }

func (s *speech) clue(i int) game.Clue { return s.clues[s.Rows[i]] }
func (s *speech) found(i int) int      { return s.clue(i).Exact + s.clue(i).Near }

// guessed is the pegs of all the step's rows.
func (s *speech) guessed() (pegs string) {
	for i := range s.Rows {
		pegs += string(s.clue(i).Guess)
	}
	return pegs
}

// pegsAt names the first row's pegs in some places: "the {B} in place 2".
func (s *speech) pegsAt(places []int) string {
	var names []string
	for _, place := range places {
		names = append(names, fmt.Sprintf("the {%c} in place %d", s.clue(0).Guess[place], place+1))
	}
	return List(names, "and")
}

// ruledOut names the pegs of the first row's guess that are not among those able to be in the code: "no {A} and no second {B}".
func (s *speech) ruledOut(able string) string {
	limits := map[string]int{}
	for _, symbol := range symbolsOf(without(string(s.clue(0).Guess), able)) {
		limits[symbol] = strings.Count(able, symbol)
	}
	return lacking(s.rules, limits)
}

// differing lists the places in which the step's two guesses differ.
func (s *speech) differing() (places []int) {
	for place := range s.rules.Pegs {
		if s.clue(0).Guess[place] != s.clue(1).Guess[place] {
			places = append(places, place)
		}
	}
	return places
}
