package game

import (
	"slices"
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
		return "", InvalidCode.Because("That has %s, and a code has %d.", Count(len(symbols), "peg", "pegs"), r.Pegs)
	}
	for i := range len(symbols) {
		if !r.Repeats && strings.IndexByte(symbols, symbols[i]) < i {
			return "", InvalidCode.Because("%c is there more than once, and no %s may repeat in this game.", symbols[i], r.Noun())
		}
	}
	return Code(symbols), nil
}

// ParseSymbols reads any number of the board's symbols, such as part of a code that was pasted.
// It takes the symbols themselves, their [Rules.Spellings], or, in an entry of digits alone, their numbers.
func (r Rules) ParseSymbols(entry string) (string, error) {
	if err := CheckLength(entry, InvalidCode); err != nil {
		return "", err
	}
	text := Fold(entry)
	if r.Numbered() && allDigits(text) {
		return r.parseNumbers(text)
	}
	var symbols []byte
	spellings := r.Spellings()
	for text != "" {
		symbol, size := utf8.DecodeRuneInString(text)
		if i := slices.IndexFunc(spellings, func(s Spelling) bool { return strings.HasPrefix(text, s.Word) }); i >= 0 {
			symbol, size = rune(spellings[i].Symbol), len(spellings[i].Word)
		}
		if !strings.ContainsRune(r.Symbols(), symbol) {
			return "", r.straySymbol(text[:size])
		}
		symbols, text = append(symbols, byte(symbol)), text[size:]
	}
	return string(symbols), nil
}

// Numbered reports whether the digits 1 to 9 can stand for the symbols, which they can where no symbol is a digit.
func (r Rules) Numbered() bool { return !strings.ContainsAny(r.Symbols(), digits) }

func (r Rules) parseNumbers(numbers string) (string, error) {
	symbols, last := []byte(numbers), min(r.Colors, 9)
	for i, digit := range symbols {
		number := int(digit - '0')
		if number < 1 || number > last {
			return "", InvalidCode.Because(`"%d" is not one of %s, whose numbers are 1 to %d.`, number, r.Symbols(), last)
		}
		symbols[i] = r.Alphabet[number-1]
	}
	return string(symbols), nil
}

func (r Rules) straySymbol(stray string) error {
	if r.Numbered() && allDigits(stray) {
		return InvalidCode.Because("%q is not one of %s. Write a code in letters or in numbers, not both.", stray, r.Symbols())
	}
	return InvalidCode.Because("%q is not one of %s.", stray, r.Symbols())
}

// CheckLength refuses, for a reason, an entry that is over [MaxEntry].
func CheckLength(entry string, reason Reason) error {
	if len(entry) > MaxEntry {
		return reason.Because("That entry is too long: the limit is %d bytes.", MaxEntry)
	}
	return nil
}
