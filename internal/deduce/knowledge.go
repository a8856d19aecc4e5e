package deduce

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// counts holds a number for each colour.
type counts [game.MaxColors]int8

// A board is a set of rules in the form that the techniques use.
type board struct {
	rules     game.Rules
	symbols   string
	pegs      int
	colors    set
	places    set
	maxCopies int                    // the most pegs of one colour that a code can have
	allBut    [game.MaxColors]string // for each colour, the symbols of the others
	scratch   draft                  // for the moves that are tried and not written out
}

func newBoard(rules game.Rules) *board {
	b := &board{rules: rules, symbols: rules.Symbols(), pegs: rules.Pegs, colors: firstN(rules.Colors), places: firstN(rules.Pegs), maxCopies: 1}
	if rules.Repeats {
		b.maxCopies = rules.Pegs
	}
	for color := range b.colors.all() {
		b.allBut[color] = b.symbols[:color] + b.symbols[color+1:]
	}
	return b
}

func (b *board) color(symbol byte) int   { return strings.IndexByte(b.symbols, symbol) }
func (b *board) symbol(color int) string { return b.symbols[color : color+1] }

func (b *board) symbolsOf(colors set) string {
	symbols := make([]byte, 0, game.MaxColors)
	for color := range colors.all() {
		symbols = append(symbols, b.symbols[color])
	}
	return string(symbols)
}

// oneOf is the fact that a place holds one of some colours.
func (b *board) oneOf(place int, colors set) Fact {
	return Fact{Place: place, Symbols: b.symbolsOf(colors)}
}

func (b *board) at(place, color int) Fact    { return Fact{Place: place, Symbols: b.symbol(color)} }
func (b *board) notAt(place, color int) Fact { return Fact{Place: place, Symbols: b.allBut[color]} }

func (b *board) between(color, least, most int) Fact {
	return Fact{Symbol: b.symbol(color), Least: least, Most: most}
}

func (b *board) atLeast(color, least int) Fact { return b.between(color, least, b.maxCopies) }

func (b *board) atMost(color, most int) Fact { return b.between(color, 0, most) }

// knowledge is what the steps so far have proved. It is copied by assignment.
type knowledge struct {
	*board
	open        [game.MaxColors]set // the places where each colour can be
	settled     set                 // the places whose colour has been named
	least, most counts              // the pegs of each colour in the code
}

// blank is what the rules alone tell.
func (b *board) blank() knowledge {
	k := knowledge{board: b}
	for color := range b.colors.all() {
		k.open[color], k.most[color] = b.places, int8(b.maxCopies)
	}
	return k
}

// learn adds facts, and what follows from them without need of a step: a settled place counts
// towards its colour, and a colour whose pegs are all placed is nowhere else.
func (k *knowledge) learn(facts ...Fact) {
	for _, fact := range facts {
		if !fact.OfPlace() {
			color := k.color(fact.Symbol[0])
			k.least[color] = max(k.least[color], int8(fact.Least))
			k.most[color] = min(k.most[color], int8(fact.Most))
			continue
		}
		var kept set
		for _, symbol := range []byte(fact.Symbols) {
			kept |= single(k.color(symbol))
		}
		for color := range (k.colors &^ kept).all() {
			k.open[color] &^= single(fact.Place)
		}
		if kept.size() == 1 {
			k.settled |= single(fact.Place)
		}
	}
	for color := range k.colors.all() {
		placed := int8(k.placed(color).size())
		k.least[color] = max(k.least[color], placed)
		if placed >= k.most[color] {
			k.open[color] &= k.settled
		}
	}
}

// placed gives the places that are settled as a colour.
func (k *knowledge) placed(color int) set { return k.open[color] & k.settled }

// possible gives the colours that a place can hold.
func (k *knowledge) possible(place int) (colors set) {
	for color := range k.colors.all() {
		if k.open[color].has(place) {
			colors |= single(color)
		}
	}
	return colors
}

// picture is the knowledge as it is shown.
func (k *knowledge) picture() (known Known) {
	for place := range k.places.all() {
		known.Possible = append(known.Possible, k.symbolsOf(k.possible(place)))
	}
	for color := range k.colors.all() {
		known.Present += strings.Repeat(k.symbol(color), int(k.least[color])-k.placed(color).size())
		if most := int(k.most[color]); most < k.maxCopies && most > k.placed(color).size() {
			known.AtMost += strings.Repeat(k.symbol(color), most)
		}
	}
	return known
}

// covers reports whether all that goal knows is known here too.
func (k *knowledge) covers(goal *knowledge) bool {
	for color := range k.colors.all() {
		if k.open[color]&^goal.open[color] != 0 || k.least[color] < goal.least[color] || k.most[color] > goal.most[color] {
			return false
		}
	}
	return goal.settled&^k.settled == 0
}

// knows reports whether a fact is known.
func (k *knowledge) knows(fact Fact) bool {
	goal := k.knowing(fact)
	return k.covers(&goal)
}

// A row is a clue in the form that the techniques use.
type row struct {
	index       int
	clue        game.Clue
	guess       [game.MaxPegs]int   // the colour in each place
	where       [game.MaxColors]set // the places of each colour
	copies      counts
	used        set // the colours
	shown       set // the places that the board shows as exact
	exact, near int
}

func (b *board) newRow(index int, clue game.Clue) *row {
	r := &row{index: index, clue: clue, shown: set(clue.Places), exact: clue.Exact, near: clue.Near}
	for place, symbol := range []byte(clue.Guess) {
		color := b.color(symbol)
		r.guess[place] = color
		r.where[color] |= single(place)
		r.copies[color]++
		r.used |= single(color)
	}
	return r
}

// found is the number of the guess's pegs that are in the code.
func (r *row) found() int { return r.exact + r.near }

// mayBeExact gives the places where a guess can be right.
func (k *knowledge) mayBeExact(r *row) (places set) {
	for color := range r.used.all() {
		places |= r.where[color] & k.open[color]
	}
	return places
}
