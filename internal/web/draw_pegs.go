package web

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A peg is one symbol as it is drawn. The zero peg is a place that is not shown.
type peg struct {
	Symbol string
	Name   string // as it is read out
	Color  string
	Exact  bool // the answer showed this place to be right
	Lit    bool // a step of reasoning rests on it

	Spellings string // in a palette, the words that can be typed for it
}

// A code is a row of pegs.
type code []peg

func drawCode(rules game.Rules, symbols any) code {
	var pegs code
	colors, names := rules.PegColors(), rules.ColorNames()
	for _, symbol := range fmt.Sprint(symbols) {
		var p peg
		if i := strings.IndexRune(rules.Alphabet, symbol); i >= 0 {
			p = peg{Symbol: string(symbol), Name: string(symbol), Color: colors[i]}
			if names != nil {
				p.Name = names[i]
			}
		}
		pegs = append(pegs, p)
	}
	return pegs
}

// palette is one peg of each symbol in play.
func palette(rules game.Rules) code {
	pegs := drawCode(rules, rules.Symbols())
	for _, spelling := range rules.Spellings() {
		if i := strings.IndexByte(rules.Symbols(), spelling.Symbol); i >= 0 {
			pegs[i].Spellings = strings.TrimSpace(pegs[i].Spellings + " " + spelling.Word)
		}
	}
	return pegs
}

// Spoken is the code for a screen reader.
func (c code) Spoken() string {
	names := make([]string, len(c))
	for i, p := range c {
		switch {
		case p.Symbol == "":
			names[i] = "hidden"
		case p.Exact:
			names[i] = p.Name + " (exact)"
		default:
			names[i] = p.Name
		}
	}
	return strings.Join(names, ", ")
}

// A sentence is text with its pegs drawn, for the template of the same name.
type sentence []phrase

// A phrase is words, and any pegs that follow them.
type phrase struct {
	Words string
	Pegs  code
}

func drawSentence(rules game.Rules, text game.Text) (drawn sentence) {
	for words, pegs := range text.Spans {
		drawn = append(drawn, phrase{words, drawCode(rules, pegs)})
	}
	return drawn
}

// A row is a guess with its answer, as it is drawn.
type row struct {
	game.Clue
	Number  int
	Pegs    code
	Suspect bool // it conflicts with other rows
	Left    int  // on the ladder, the codes that fit after it
}

func drawRows(rules game.Rules, clues []game.Clue) []row {
	rows := make([]row, len(clues))
	for i, clue := range clues {
		rows[i] = row{Clue: clue, Number: i + 1, Pegs: drawCode(rules, clue.Guess)}
		for place, symbol := range clue.Revealed() {
			rows[i].Pegs[place].Exact = symbol != game.Blank
		}
	}
	return rows
}

// Keys are the classes of the row's key pegs.
func (r row) Keys() []string {
	return slices.Concat(
		slices.Repeat([]string{"exact"}, r.Exact),
		slices.Repeat([]string{"near"}, r.Near),
		slices.Repeat([]string{"none"}, len(r.Pegs)-r.Exact-r.Near))
}

// Spoken is the answer for a screen reader: "Guess 2: 1 exact, 2 near."
func (r row) Spoken() string {
	spoken := []string{fmt.Sprintf("Guess %d: %d exact, %d near.", r.Number, r.Exact, r.Near)}
	for place, p := range r.Pegs {
		if p.Exact {
			spoken = append(spoken, fmt.Sprintf("Place %d is %s.", place+1, p.Name))
		}
	}
	if r.Left > 0 {
		spoken = append(spoken, words.Codes(r.Left)+" left.")
	}
	return strings.Join(spoken, " ")
}
