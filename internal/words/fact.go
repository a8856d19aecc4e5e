package words

import (
	"maps"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// factClause states facts as one clause, with their pegs in braces: "there is no {A} or {B}, and place 2 is {C}".
func factClause(rules game.Rules, facts ...deduce.Fact) string {
	return joinClauses(factClauses(rules, facts))
}

func joinClauses(clauses []string) string {
	last := len(clauses) - 1
	if last < 1 {
		return strings.Join(clauses, "")
	}
	return strings.Join(clauses[:last], ", ") + ", and " + clauses[last]
}

// factClauses states facts in as few clauses as will hold them: what the code has, what it lacks, and then its places.
func factClauses(rules game.Rules, facts []deduce.Fact) (clauses []string) {
	var has []string
	limits := map[string]int{}
	for _, symbol := range symbolsOf(rules.Symbols()) {
		for _, f := range facts {
			switch {
			case f.Symbol != symbol:
			case f.Least == 0:
				limits[symbol] = f.Most
			case f.Least == f.Most && rules.Repeats:
				has = append(has, "exactly "+several(f.Least, peg(symbol)))
			default:
				has = append(has, somePegs(strings.Repeat(symbol, f.Least), ""))
			}
		}
	}
	if len(has) > 0 {
		clauses = append(clauses, "the code has "+List(has, "and"))
	}
	if len(limits) > 0 {
		clauses = append(clauses, "there is "+lacking(rules, limits))
	}
	return append(clauses, placeClauses(rules, facts)...)
}

// lacking names the first peg too many for each colour that has a limit: "no {A} or {B} and no second {C}".
func lacking(rules game.Rules, limits map[string]int) string {
	var phrases []string
	for _, limit := range slices.Compact(slices.Sorted(maps.Values(limits))) {
		symbols := slices.DeleteFunc(symbolsOf(rules.Symbols()), func(symbol string) bool {
			most, limited := limits[symbol]
			return !limited || most != limit
		})
		phrases = append(phrases, "no "+ordinal(limit)+listPegs(strings.Join(symbols, ""), "or"))
	}
	return List(phrases, "and")
}

// placeClauses says what each place is or is not, whichever is shorter. Places that are alike share a clause.
func placeClauses(rules game.Rules, facts []deduce.Fact) (clauses []string) {
	var choices []string
	places := map[string][]int{}
	for place := range rules.Pegs {
		left := rules.Symbols()
		for _, f := range facts {
			if f.OfPlace() && f.Place == place {
				left = without(left, without(left, f.Symbols))
			}
		}
		excluded := without(rules.Symbols(), left)
		if excluded == "" {
			continue
		}
		choice := "not " + anyOf(rules, excluded)
		if len(left) <= len(excluded) {
			choice = anyOf(rules, left)
		}
		if places[choice] == nil {
			choices = append(choices, choice)
		}
		places[choice] = append(places[choice], place)
	}
	for _, choice := range choices {
		clauses = append(clauses, placesAre(places[choice])+" "+choice)
	}
	return clauses
}

// anyOf is what a place may be: "{A} or {B}". A digit takes an article, which sets it apart from the place's number.
func anyOf(rules game.Rules, symbols string) string {
	if rules.Digits() {
		return article(symbols[:1]) + listPegs(symbols, "or")
	}
	return listPegs(symbols, "or")
}
