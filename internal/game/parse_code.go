package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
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
	if len(symbols) < r.Pegs && hasBlanks(entry) {
		return "", InvalidCode.Because("%.20q has blanks. It has %s, and a code has %d.",
			strings.TrimSpace(entry), english.Plural(len(symbols), "peg", ""), r.Pegs)
	}
	if len(symbols) != r.Pegs {
		return "", InvalidCode.Because("That has %s, and a code has %d.", english.Plural(len(symbols), "peg", ""), r.Pegs)
	}
	for i := range len(symbols) {
		if !r.Repeats && strings.IndexByte(symbols, symbols[i]) < i {
			return "", InvalidCode.Because("%c is there more than once, and no %s may repeat in this game.", symbols[i], r.Noun())
		}
	}
	return Code(symbols), nil
}

// hasBlanks reports whether an entry marks some places as empty. One dot or dash at a time only separates pegs.
func hasBlanks(entry string) bool { return blanks().MatchString(norm.NFKC.String(entry)) }

var blanks = lazyPattern(`[_?*]|[.·-]{2}`)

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
	symbols, stray := r.parseLetters(text)
	if stray != "" {
		return "", r.refuseStray(entry, stray)
	}
	return symbols, nil
}

// parseLetters reads folded symbols and their spellings, or gives the first thing that is neither.
func (r Rules) parseLetters(text string) (symbols, stray string) {
	if strings.Trim(text, r.Symbols()) == "" { // no spelling is a run of symbols
		return text, ""
	}
	spellings := r.Spellings()
	for text != "" {
		symbol, size := utf8.DecodeRuneInString(text)
		if i := slices.IndexFunc(spellings, func(s Spelling) bool { return strings.HasPrefix(text, s.Word) }); i >= 0 {
			symbol, size = rune(spellings[i].Symbol), len(spellings[i].Word)
		}
		if !strings.ContainsRune(r.Symbols(), symbol) {
			return "", text[:size]
		}
		symbols, text = symbols+string(symbol), text[size:]
	}
	return symbols, ""
}

// Numbered reports whether the digits 1 to 9 can stand for the symbols, which they can where no symbol is a digit.
func (r Rules) Numbered() bool { return !strings.ContainsAny(r.Symbols(), digits) }

// InNumbers reports whether an entry that starts with a code gives it by its symbols' numbers.
func (r Rules) InNumbers(entry string) bool {
	return r.Numbered() && strings.IndexAny(Fold(entry), digits) == 0
}

// Numbers writes a code by its symbols' numbers: "1123" for AABC. It is empty if the code has the tenth symbol, which has none.
func (r Rules) Numbers(code Code) string {
	numbers := []byte(code)
	for i, symbol := range numbers {
		number := strings.IndexByte(r.Alphabet, symbol) + 1
		if number == len(digits) {
			return ""
		}
		numbers[i] = digits[number]
	}
	return string(numbers)
}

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

// refuseStray names what is no symbol in an entry: the whole word where the entry is in words, and otherwise the stray.
func (r Rules) refuseStray(entry, stray string) error {
	words := strings.FieldsFunc(strings.ToLower(norm.NFKC.String(entry)), func(c rune) bool { return !unicode.IsLetter(c) })
	unread := slices.IndexFunc(words, func(word string) bool {
		_, stray := r.parseLetters(Fold(word))
		return stray != ""
	})
	inColors := unread >= 0 && slices.ContainsFunc(words, isColorName)
	// Several words with too many letters for a code, even with one slip, are the pegs' names.
	inWords := inColors || unread >= 0 && len(words) > 1 && len(words[unread]) > 1 && len(strings.Join(words, "")) > r.Pegs+1
	switch {
	case inColors && r.Spellings() != nil:
		return InvalidCode.Because("%.20q is not one of this board's colours: %s.", words[unread], english.WordSeries(r.PegColors()[:r.Colors], "and"))
	case inWords && r.Digits():
		stray = words[unread]
	case inWords && r.Spellings() == nil:
		return InvalidCode.Because("%.20q is not one of %s. Write each word as its initial.", words[unread], r.Symbols())
	case r.Numbered() && allDigits(stray):
		return InvalidCode.Because("%q is not one of %s. Write a code in letters or in numbers, not both.", stray, r.Symbols())
	}
	return InvalidCode.Because("%.20q is not one of %s.", stray, r.Symbols())
}

// CheckLength refuses, for a reason, an entry that is over [MaxEntry].
func CheckLength(entry string, reason Reason) error {
	if len(entry) > MaxEntry {
		return reason.Because("That entry is too long: the limit is %d bytes.", MaxEntry)
	}
	return nil
}
