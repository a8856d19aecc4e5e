package game

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxEntry is the most bytes that a typed entry may have.
const MaxEntry = 1024

// Fold reduces an entry to what matters in it: its case, spaces, punctuation
// and invisible marks go, and full-width characters become plain ones.
func Fold(entry string) string {
	return strings.Map(func(c rune) rune {
		asciiSymbol := c < utf8.RuneSelf && unicode.IsSymbol(c) // such as | and +
		if asciiSymbol || unicode.IsSpace(c) || unicode.In(c, unicode.Punct, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(unicode.ToLower(c)) // by way of lower case, for the Turkish İ
	}, norm.NFKC.String(entry))
}

// ParseCode reads a code however it was typed, or gives an [InvalidCode] refusal that names the cause.
func (r Rules) ParseCode(entry string) (Code, error) {
	symbols, err := r.ParseSymbols(entry)
	if err != nil {
		return "", err
	}
	if len(symbols) != r.Pegs {
		return "", InvalidCode.Because("That has %s, and a code has %d.",
			Count(len(symbols), "symbol", "symbols"), r.Pegs)
	}
	for i := range len(symbols) {
		if !r.Repeats && strings.IndexByte(symbols, symbols[i]) < i {
			return "", InvalidCode.Because("%c is there more than once, and no symbol may repeat in this game.", symbols[i])
		}
	}
	return Code(symbols), nil
}

// ParseSymbols reads any number of the board's symbols, such as part of a code that was pasted.
func (r Rules) ParseSymbols(entry string) (string, error) {
	if len(entry) > MaxEntry {
		return "", InvalidCode.Because("That entry is too long: the limit is %d bytes.", MaxEntry)
	}
	symbols := Fold(entry)
	// Every name has a letter from outside the alphabet, so no code is mistaken for one.
	for i, name := range r.ColorNames() {
		symbols = strings.ReplaceAll(symbols, strings.ToUpper(name), r.Alphabet[i:i+1])
	}
	for _, symbol := range symbols {
		if !strings.ContainsRune(r.Symbols(), symbol) {
			return "", InvalidCode.Because("%s is not one of %s.", strconv.Quote(string(symbol)), r.Symbols())
		}
	}
	return symbols, nil
}
