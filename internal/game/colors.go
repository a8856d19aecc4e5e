package game

import (
	"slices"
	"strings"
)

// The colours in which pegs are drawn, in the order of an alphabet.
var (
	rainbowColors = []string{"red", "orange", "yellow", "green", "blue", "indigo", "violet"}
	defaultColors = []string{"red", "blue", "yellow", "green", "violet", "ivory", "orange", "cyan", "pink", "slate"}
)

// colorAliases are the everyday names of colours whose own names are rarer.
var colorAliases = map[string][]string{"violet": {"purple"}, "ivory": {"white"}, "slate": {"grey", "gray"}}

// isColorName reports whether a word in lower case is a colour of ours, or of the pegs that other boards come with.
func isColorName(word string) bool {
	others := []string{"black", "white", "brown", "grey", "gray", "purple", "magenta", "turquoise", "teal", "lime", "gold", "silver"}
	return slices.Contains(slices.Concat(defaultColors, rainbowColors, others), word)
}

// initialColors are the colours that letters stand for on a box of pegs. K is black, as in CMYK.
var initialColors = map[rune]string{
	'R': "red", 'O': "orange", 'Y': "yellow", 'G': "green", 'B': "blue", 'I': "indigo", 'V': "violet",
	'W': "ivory", 'C': "cyan", 'P': "pink", 'K': "slate",
}

// PegColors gives the colour in which each symbol of the alphabet is drawn. No two are the same.
func (r Rules) PegColors() []string {
	if r.Alphabet == letters || r.Alphabet == digits {
		return slices.Clone(defaultColors)
	}
	colors := make([]string, len(r.Alphabet))
	for i, symbol := range r.Alphabet {
		colors[i] = initialColors[symbol]
	}
	unused := slices.DeleteFunc(slices.Clone(defaultColors), func(color string) bool { return slices.Contains(colors, color) })
	for i := range colors {
		if colors[i] == "" {
			colors[i], unused = unused[0], unused[1:]
		}
	}
	return colors
}

// ColorNames is [Rules.PegColors] where the symbols are the initials of those colours, and otherwise nil.
func (r Rules) ColorNames() []string {
	if r.Alphabet != rainbow {
		return nil
	}
	return slices.Clone(rainbowColors)
}

// A Spelling is a word that can be typed for a symbol.
type Spelling struct {
	Word   string // in upper case
	Symbol byte   // of the alphabet, though perhaps not in play
}

// Spellings lists the names of the pegs' colours. Only the presets' lettered alphabets have any.
// Each has a letter from outside the alphabet, so no code is mistaken for one.
func (r Rules) Spellings() []Spelling {
	if r.Alphabet != letters && r.Alphabet != rainbow {
		return nil
	}
	var spellings []Spelling
	for i, color := range r.PegColors() {
		for _, word := range append([]string{color}, colorAliases[color]...) {
			spellings = append(spellings, Spelling{strings.ToUpper(word), r.Alphabet[i]})
		}
	}
	return spellings
}

// Digits reports whether every symbol is a digit.
func (r Rules) Digits() bool { return allDigits(r.Symbols()) }

// Noun is what a player calls one of the symbols: "colour" or "digit".
func (r Rules) Noun() string {
	if r.Digits() {
		return "digit"
	}
	return "colour"
}

func allDigits(text string) bool { return strings.Trim(text, digits) == "" }
