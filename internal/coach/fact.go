package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// A fact is one thing that the clues prove.
type fact struct {
	words string
	worth int // how much it helps
	holds func(solver.Position) bool
}

// factStep tells the most helpful thing that the clues prove, and which of them prove it.
func factStep(seen knowledge) string {
	if len(seen.clues) == 0 {
		return "There are no clues yet, so any symbol can be in any place."
	}
	facts := listFacts(seen)
	if len(facts) == 0 {
		last := seen.clues[len(seen.clues)-1]
		return fmt.Sprintf("No place is settled yet, but the code shares exactly %s with %s.",
			game.Count(last.Exact+last.Near, "peg", "pegs"), last.Guess)
	}
	if news := latest(seen, facts); len(news) > 0 {
		facts = news
	}
	best := slices.MaxFunc(facts, func(a, b fact) int { return cmp.Compare(a.worth, b.worth) })
	rows, shows := seen.proof(best.holds), "shows"
	if len(rows) > 1 {
		shows = "show together"
	}
	return fmt.Sprintf("%s, as %s %s.", best.words, nameGuesses(rows), shows)
}

func listFacts(seen knowledge) []fact { return append(placeFacts(seen), symbolFacts(seen)...) }

// latest keeps the facts that the last clue brought and that take some thought, so that no hint repeats an earlier one.
func latest(seen knowledge, facts []fact) []fact {
	earlier := seen.clues[:len(seen.clues)-1]
	if len(earlier) == 0 {
		return facts
	}
	known := listFacts(knowledge{seen.rules, seen.start, earlier, seen.start.After(earlier...)})
	return slices.DeleteFunc(slices.Clone(facts), func(f fact) bool {
		return f.worth == plainToSee || slices.ContainsFunc(known, func(old fact) bool { return old.words == f.words })
	})
}

// What facts are worth, least first.
const (
	plainToSee = iota
	ruledOut
	atMost
	oneOfThree
	atLeast
	absent
	oneOfTwo
	settled
)

func placeFacts(seen knowledge) (facts []fact) {
	symbols, found := seen.rules.Symbols(), game.State{Rules: seen.rules, Clues: seen.clues}.Found()
	for peg, possible := range seen.now.Possible() {
		if possible == symbols {
			continue
		}
		f := fact{
			words: fmt.Sprintf("Place %d is %s", peg+1, listSymbols(possible)),
			holds: func(p solver.Position) bool { return p.Possible()[peg] == possible },
		}
		switch {
		case found[peg] != game.Blank:
			f.worth = plainToSee
		case len(possible) <= 3:
			f.worth = [...]int{1: settled, 2: oneOfTwo, 3: oneOfThree}[len(possible)]
		default:
			others := slices.DeleteFunc([]byte(symbols), func(symbol byte) bool { return strings.IndexByte(possible, symbol) >= 0 })
			f.words, f.worth = fmt.Sprintf("Place %d is not %s", peg+1, listSymbols(string(others))), ruledOut
		}
		facts = append(facts, f)
	}
	return facts
}

func symbolFacts(seen knowledge) (facts []fact) {
	symbols, found := seen.rules.Symbols(), game.State{Rules: seen.rules, Clues: seen.clues}.Found()
	var missing []int
	for i, copies := range seen.now.Copies() {
		symbol, holds := symbols[i], func(p solver.Position) bool { return p.Copies()[i] == copies }
		pegs := func(n int) string { return fmt.Sprintf("%s of %c", game.Count(n, "peg", "pegs"), symbol) }
		switch {
		case copies.Most == 0:
			missing = append(missing, i)
		case copies.Least <= strings.Count(string(found), string(symbol)):
			if copies.Most == 1 && seen.rules.Repeats {
				facts = append(facts, fact{"The code has at most " + pegs(1), atMost,
					func(p solver.Position) bool { return p.Copies()[i].Most == 1 }})
			}
		case !seen.rules.Repeats && seen.rules.Colors == seen.rules.Pegs: // every symbol is in every code
		case !seen.rules.Repeats:
			facts = append(facts, fact{fmt.Sprintf("%c is in the code", symbol), atLeast, holds})
		case copies.Least == copies.Most:
			facts = append(facts, fact{"The code has exactly " + pegs(copies.Least), atLeast, holds})
		default:
			facts = append(facts, fact{"The code has at least " + pegs(copies.Least), atLeast,
				func(p solver.Position) bool { return p.Copies()[i].Least == copies.Least }})
		}
	}

	// A row with no marks plainly rules out its symbols. Any others that are missing are news.
	news := slices.DeleteFunc(slices.Clone(missing), func(i int) bool {
		return slices.ContainsFunc(seen.clues, func(clue game.Clue) bool {
			return clue.Exact+clue.Near == 0 && strings.IndexByte(string(clue.Guess), symbols[i]) >= 0
		})
	})
	switch {
	case len(news) > 0:
		return append(facts, absence(symbols, news, absent))
	case len(missing) > 0:
		return append(facts, absence(symbols, missing, atMost))
	default:
		return facts
	}
}

func absence(symbols string, missing []int, worth int) fact {
	var named []byte
	for _, i := range missing {
		named = append(named, symbols[i])
	}
	return fact{"There is no " + listSymbols(string(named)), worth, func(p solver.Position) bool {
		copies := p.Copies()
		return !slices.ContainsFunc(missing, func(i int) bool { return copies[i].Most > 0 })
	}}
}

// listSymbols words a choice: "B, D or F".
func listSymbols(symbols string) string { return game.List(strings.Split(symbols, ""), "or") }
