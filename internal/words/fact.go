package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// Fact states in one sentence what is known of the code: "Place 2 is B."
func Fact(rules game.Rules, facts ...deduce.Fact) string {
	return Capital(explainer{rules: rules}.state(facts...)) + "."
}

// An explainer words the facts and steps of one game. It spells numbers out, so that none is taken for a digit of the code.
type explainer struct {
	rules game.Rules
	clues []game.Clue
	// Inside a supposition steps are worded more briefly, and do not repeat what has just been said.
	supposing bool
	justSaid  []deduce.Fact
}

// state words facts as clauses: "there is no A or B, and place 2 is C".
func (e explainer) state(facts ...deduce.Fact) string { return e.clauses(facts, e.countClauses) }

// limits is [explainer.state] where it is a count's upper bound that matters: "there is no A, and no second B".
func (e explainer) limits(facts ...deduce.Fact) string { return e.clauses(facts, e.limitClauses) }

func (e explainer) clauses(facts []deduce.Fact, wordCounts func([]deduce.Fact) []string) string {
	var counts, settled, open []deduce.Fact
	for i, fact := range facts {
		switch {
		case slices.Contains(facts[:i], fact):
		case fact.Place == 0:
			counts = append(counts, fact)
		case len(fact.Symbols) == 1:
			settled = append(settled, fact)
		default:
			open = append(open, fact)
		}
	}
	slices.SortStableFunc(counts, func(a, b deduce.Fact) int {
		return strings.Index(e.rules.Symbols(), a.Symbol) - strings.Index(e.rules.Symbols(), b.Symbol)
	})
	byPlace := func(a, b deduce.Fact) int { return a.Place - b.Place }
	slices.SortStableFunc(settled, byPlace)
	slices.SortStableFunc(open, byPlace)

	// A colour whose pegs are all placed takes one clause, in place of its count and its places.
	var placed []string
	counts = slices.DeleteFunc(counts, func(count deduce.Fact) bool {
		places := e.placesOf(settled, count.Symbol)
		if len(places) == 0 || len(places) != count.Most {
			return false
		}
		placed = append(placed, e.allPlaced(count.Symbol, places))
		settled = slices.DeleteFunc(settled, func(f deduce.Fact) bool { return f.Symbols == count.Symbol })
		return true
	})
	return e.join(slices.Concat(wordCounts(counts), placed, e.settledClauses(settled), e.openClauses(open)))
}

// join lists clauses, with a comma before the last where one of them holds a list of its own.
func (explainer) join(clauses []string) string {
	hasList := func(clause string) bool { return strings.Contains(clause, " and ") || strings.Contains(clause, " or ") }
	if last := len(clauses) - 1; last > 0 && slices.ContainsFunc(clauses, hasList) {
		return strings.Join(clauses[:last], ", ") + ", and " + clauses[last]
	}
	return List(clauses, "and")
}

func (explainer) placesOf(settled []deduce.Fact, symbol string) (places []int) {
	for _, fact := range settled {
		if fact.Symbols == symbol {
			places = append(places, fact.Place)
		}
	}
	return places
}

func (e explainer) allPlaced(symbol string, places []int) string {
	switch {
	case !e.rules.Repeats:
		return fmt.Sprintf("the %s is in %s", symbol, e.places(places, "and"))
	case len(places) == 1:
		return fmt.Sprintf("the only %s is in %s", symbol, e.places(places, "and"))
	default:
		return fmt.Sprintf("the only %ss are in %s", symbol, e.places(places, "and"))
	}
}

func (e explainer) countClauses(counts []deduce.Fact) []string {
	var has, absent []string
	for _, count := range counts {
		if count.Most == 0 {
			absent = append(absent, count.Symbol)
		} else {
			has = append(has, e.amount(count))
		}
	}
	switch none := "no " + List(absent, "or"); {
	case len(counts) == 0:
		return nil
	case len(has) == 0:
		return []string{"there is " + none}
	case len(absent) > 0:
		has = append(has, none)
	}
	return []string{"the code has " + List(has, "and")}
}

func (e explainer) limitClauses(counts []deduce.Fact) []string {
	var (
		unbounded []deduce.Fact
		byMost    = make([][]string, e.rules.Pegs)
	)
	for _, count := range counts {
		if count.Most == e.rules.Pegs || count.Most == 1 && !e.rules.Repeats {
			unbounded = append(unbounded, count)
		} else {
			byMost[count.Most] = append(byMost[count.Most], count.Symbol)
		}
	}
	var lacks []string
	for most, symbols := range byMost {
		if len(symbols) > 0 {
			lacks = append(lacks, "no "+e.next(most, List(symbols, "or")))
		}
	}
	if len(lacks) == 0 {
		return e.countClauses(unbounded)
	}
	return append(e.countClauses(unbounded), "there is "+e.join(lacks))
}

// next names the peg of a colour that comes after so many: "B", "second B".
func (explainer) next(after int, symbol string) string {
	return [game.MaxPegs]string{"", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth "}[after] + symbol
}

// amount words a count of a colour that may be in the code: "an A", "at most two Bs".
func (e explainer) amount(count deduce.Fact) string {
	switch {
	case count.Least == 1 && (count.Most == e.rules.Pegs || !e.rules.Repeats):
		return e.one(count.Symbol)
	case count.Least == count.Most:
		return "exactly " + e.several(count.Least, count.Symbol)
	case count.Most == e.rules.Pegs:
		return "at least " + e.several(count.Least, count.Symbol)
	case count.Least == 0:
		return "at most " + e.several(count.Most, count.Symbol)
	case count.Least+1 == count.Most:
		return e.number(count.Least) + " or " + e.several(count.Most, count.Symbol)
	default:
		return "from " + e.number(count.Least) + " to " + e.several(count.Most, count.Symbol)
	}
}

func (e explainer) settledClauses(settled []deduce.Fact) (clauses []string) {
	for i, fact := range settled {
		if len(e.placesOf(settled[:i], fact.Symbols)) == 0 {
			clauses = append(clauses, e.placesAre(e.placesOf(settled, fact.Symbols))+" "+e.choice(fact.Symbols))
		}
	}
	return clauses
}

// openClauses words facts that leave a place more than one colour, by what it can or cannot be, whichever is shorter.
func (e explainer) openClauses(open []deduce.Fact) (clauses []string) {
	var (
		predicates []string
		places     = map[string][]int{}
	)
	add := func(place int, predicate string) {
		if places[predicate] == nil {
			predicates = append(predicates, predicate)
		}
		places[predicate] = append(places[predicate], place)
	}
	for place := 1; place <= e.rules.Pegs; place++ {
		var excluded []string
		for _, fact := range open {
			switch {
			case fact.Place != place:
			case 2*len(fact.Symbols) <= e.rules.Colors:
				add(place, e.choice(fact.Symbols))
			default:
				excluded = append(excluded, e.without(e.rules.Symbols(), fact.Symbols))
			}
		}
		if len(excluded) > 0 {
			add(place, "not "+e.choice(strings.Join(excluded, "")))
		}
	}
	for _, predicate := range predicates {
		clauses = append(clauses, e.placesAre(places[predicate])+" "+predicate)
	}
	return clauses
}

// choice words what a place may be: "A or B". A digit takes an article, which sets it apart from the place's number.
func (e explainer) choice(symbols string) string {
	names := strings.Split(symbols, "")
	names[0] = e.onDigits(names[0], e.one(names[0]))
	return List(names, "or")
}

// without takes from some symbols one for each of the others.
func (explainer) without(symbols, others string) string {
	for _, other := range others {
		symbols = strings.Replace(symbols, string(other), "", 1)
	}
	return symbols
}

// number spells a number up to twice the most pegs.
func (explainer) number(n int) string {
	names := strings.Fields("no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen")
	return names[n]
}

// several counts a noun or a colour: "one peg", "two As".
func (e explainer) several(n int, noun string) string {
	if n == 1 {
		return "one " + noun
	}
	return e.number(n) + " " + noun + "s"
}

// one puts the article before a symbol, as it is read aloud: "an A", "a B", "an 8".
func (explainer) one(symbol string) string {
	if strings.ContainsAny(symbol, "AEFHILMNORSX8") {
		return "an " + symbol
	}
	return "a " + symbol
}

func (explainer) numbers(numbers []int, conjunction string) string {
	var names []string
	for _, number := range numbers {
		names = append(names, strconv.Itoa(number))
	}
	return List(names, conjunction)
}

// places names places: "place 2", "places 1 and 3", "place 1 or 3".
func (e explainer) places(places []int, conjunction string) string {
	if len(places) > 1 && conjunction == "and" {
		return "places " + e.numbers(places, conjunction)
	}
	return "place " + e.numbers(places, conjunction)
}

func (e explainer) placesAre(places []int) string {
	return e.places(places, "and") + e.agree(len(places), " is", " are")
}

// agree picks the words that go with one thing or with several.
func (explainer) agree(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// onDigits picks the word for a board of colours or for one of digits.
func (e explainer) onDigits(colors, digits string) string {
	if e.rules.Digits() {
		return digits
	}
	return colors
}

func (e explainer) color() string { return e.rules.Noun() }
func (e explainer) peg() string   { return e.onDigits("peg", "digit") }

// factClause states facts as a clause, with their pegs in braces as in a [play.Text]: "place 2 is {B}".
func factClause(rules game.Rules, facts ...deduce.Fact) string {
	return explainer{rules: rules}.state(facts...)
}
