package game

import (
	"cmp"
	"strings"

	"github.com/dustin/go-humanize/english"
	"golang.org/x/text/unicode/norm"
)

// Options change a preset into a board. A nil field keeps the preset's value.
type Options struct {
	Preset     string `json:"rules,omitempty" example:"classic" doc:"A preset: classic, rainbow, super or bulls. Classic by default"`
	Pegs       *int   `json:"pegs,omitempty" doc:"2 to 8"`
	Colors     *int   `json:"colors,omitempty" doc:"2 to 10: the first so many of the preset's symbols"`
	MaxGuesses *int   `json:"max_guesses,omitempty" doc:"1 to 30"`
	Repeats    *bool  `json:"repeats,omitempty" doc:"A code may hold a symbol twice"`
	Positions  *bool  `json:"positions,omitempty" doc:"Feedback shows the exact places"`
	Hard       *bool  `json:"hard,omitempty" doc:"A guess must fit every clue so far"`

	// Symbols are an outside board's own letters or digits, in place of Colors.
	// They are for solving: a game that is saved must keep to a preset's alphabet.
	Symbols *string `json:"-"`
}

// Options describe the board, unless it has symbols of its own.
func (r Rules) Options() Options {
	return Options{r.Preset, &r.Pegs, &r.Colors, &r.MaxGuesses, &r.Repeats, &r.Positions, &r.Hard, nil}
}

// Rules gives the board that the options describe, or an [InvalidRules] refusal that says why there is none.
func (o Options) Rules() (Rules, error) {
	r, err := Preset(cmp.Or(o.Preset, Classic().Preset))
	if err != nil {
		return Rules{}, err
	}
	override(&r.Pegs, o.Pegs)
	override(&r.Colors, o.Colors)
	override(&r.MaxGuesses, o.MaxGuesses)
	override(&r.Repeats, o.Repeats)
	override(&r.Positions, o.Positions)
	override(&r.Hard, o.Hard)
	if o.Symbols != nil {
		r, err = o.withSymbols(r)
		if err != nil {
			return Rules{}, err
		}
	}

	switch {
	case r.Pegs < MinPegs || r.Pegs > MaxPegs:
		return Rules{}, InvalidRules.Because("A code has %d to %d pegs, not %d.", MinPegs, MaxPegs, r.Pegs)
	case r.Colors < MinColors || r.Colors > len(r.Alphabet):
		return Rules{}, InvalidRules.Because("A %s board has %d to %d colours (%s), not %d.",
			r.Preset, MinColors, len(r.Alphabet), r.Alphabet, r.Colors)
	case r.MaxGuesses < MinGuesses || r.MaxGuesses > MaxGuesses:
		return Rules{}, InvalidRules.Because("A game has %d to %d guesses, not %d.", MinGuesses, MaxGuesses, r.MaxGuesses)
	case !r.Repeats && r.Colors < r.Pegs:
		return Rules{}, InvalidRules.Because("Without repeats, %d pegs need at least %d %ss, not %d.",
			r.Pegs, r.Pegs, r.Noun(), r.Colors)
	}
	return r, nil
}

// withSymbols gives a board the alphabet of [Options.Symbols].
func (o Options) withSymbols(r Rules) (Rules, error) {
	if o.Colors != nil {
		return r, InvalidRules.Because("Give the symbols or the number of colours, not both.")
	}
	symbols := strings.NewReplacer(" ", "", ",", "").Replace(strings.ToUpper(norm.NFKC.String(*o.Symbols)))
	for i, symbol := range symbols {
		switch {
		case (symbol < 'A' || symbol > 'Z') && (symbol < '0' || symbol > '9'):
			return r, InvalidRules.Because("A board's symbols are letters from A to Z or digits, and %q is neither.", string(symbol))
		case strings.IndexRune(symbols, symbol) < i:
			return r, InvalidRules.Because("A board's symbols must all differ, and %c is there twice.", symbol)
		}
	}
	if len(symbols) < MinColors || len(symbols) > MaxColors {
		return r, InvalidRules.Because("A board has %d to %d symbols, not %d.", MinColors, MaxColors, len(symbols))
	}
	r.Colors = len(symbols)
	if !strings.HasPrefix(r.Alphabet, symbols) {
		r.Alphabet = symbols
	}
	return r, nil
}

func override[T any](field, with *T) {
	if with != nil {
		*field = *with
	}
}

// unknownName refuses a name, suggesting the known one that it most resembles.
func unknownName(name string, known []string) error {
	const maxShown, maxTypos = 40, 2
	if runes := []rune(name); len(runes) > maxShown {
		name = string(runes[:maxShown]) + "..."
	}
	typed, suggestion := strings.ToLower(strings.TrimSpace(name)), ""
	for _, candidate := range known {
		if editDistance(typed, candidate) <= maxTypos || typed != "" && strings.HasPrefix(candidate, typed) {
			suggestion = " Did you mean " + candidate + "?"
			break
		}
	}
	return InvalidRules.Because("There are no rules called %q.%s The choices are %s.",
		name, suggestion, english.WordSeries(known, "and"))
}

// editDistance is the Levenshtein distance between two words.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
