package web

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// colors are the classes that paint an alphabet's symbols, unless the rules name their own.
var colors = [game.MaxColors]string{"red", "blue", "yellow", "green", "violet", "ivory", "orange", "cyan", "pink", "slate"}

// A peg is one symbol as it is drawn. The zero peg is a place that is not shown.
type peg struct {
	Symbol string
	Name   string // as it is read out
	Color  string
	Exact  bool // the answer showed this place to be right
	Lit    bool // a step of reasoning rests on it
}

// A code is a row of pegs.
type code []peg

func drawCode(rules game.Rules, symbols any) code {
	var pegs code
	for _, symbol := range fmt.Sprint(symbols) {
		var p peg
		if i := strings.IndexRune(rules.Alphabet, symbol); i >= 0 {
			p = peg{Symbol: string(symbol), Name: string(symbol), Color: colors[i]}
			if names := rules.ColorNames(); names != nil {
				p.Name, p.Color = names[i], names[i]
			}
		}
		pegs = append(pegs, p)
	}
	return pegs
}

func palette(rules game.Rules) code { return drawCode(rules, rules.Symbols()) }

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

// A row is a guess with its answer, as it is drawn.
type row struct {
	game.Clue
	Number  int
	Pegs    code
	Suspect bool // it conflicts with other rows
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
	return strings.Join(spoken, " ")
}

// A pegboard is a game as it is drawn.
type pegboard struct {
	game.State
	Rows []row
	Code code // the secret, as far as it is known
}

func drawPegboard(b game.State, secret game.Code) pegboard {
	if secret == "" {
		secret = b.Found()
	}
	return pegboard{State: b, Rows: drawRows(b.Rules, b.Clues), Code: drawCode(b.Rules, secret)}
}

// Turn is the number of the next guess.
func (b pegboard) Turn() int { return len(b.Rows) + 1 }

// Last is the latest row, or nil before the first guess.
func (b pegboard) Last() *row {
	if len(b.Rows) == 0 {
		return nil
	}
	return &b.Rows[len(b.Rows)-1]
}

// Spare numbers the rows that are neither played nor being filled.
func (b pegboard) Spare() []int {
	if b.Over() {
		return span(b.Turn(), b.Rules.MaxGuesses)
	}
	return span(b.Turn()+1, b.Rules.MaxGuesses)
}

// An editor is a row that the player fills: with the palette, or in a text field where there is no script.
type editor struct {
	Rules   game.Rules
	Label   string
	Entry   string // as it was typed, when it was refused
	Refusal error
}

// Reader is where the script has pasted text read.
func (e editor) Reader() string { return "/symbols?" + rulesQuery(e.Rules).Encode() }

// readSymbols reads pasted text for the script, so that codes have one reader.
func (v *visit) readSymbols() error {
	rules, err := v.rules()
	if err != nil {
		return err
	}
	symbols, err := rules.ParseSymbols(v.field("text"))
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = fmt.Fprint(v.w, symbols) // it fails only when the browser has left
	return nil
}
