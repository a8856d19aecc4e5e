package play

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The most characters in a player's name and in a round's title.
const (
	MaxName  = 40
	MaxTitle = 60
)

// ParseName tidies a name in any script. It is empty if nothing in it can be seen.
func ParseName(text string) (string, error) { return parseLabel(text, "name", MaxName) }

// ParseTitle tidies a round's title, as [ParseName] does a name.
func ParseTitle(text string) (string, error) { return parseLabel(text, "title", MaxTitle) }

// parseLabel puts text on one line, without the characters that could drive a terminal or reorder what follows.
func parseLabel(text, noun string, limit int) (string, error) {
	text = norm.NFC.String(strings.Join(strings.Fields(Printable(text)), " "))
	if length := utf8.RuneCountInString(text); length > limit {
		return "", InvalidRequest.Because("A %s can have up to %d characters, and that one has %d.", noun, limit, length)
	}
	if !strings.ContainsFunc(text, visible) {
		return "", nil
	}
	return text, nil
}

// blankSymbols are drawn as nothing: the empty Braille cell, the stand-in for an object, and the null notehead.
const blankSymbols = "\u2800\ufffc\U0001d159"

func visible(c rune) bool {
	return unicode.In(c, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, c) && !strings.ContainsRune(blankSymbols, c)
}

// Printable drops from text whatever could drive a terminal or reorder a line.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.IsGraphic(c), unicode.Is(unicode.Join_Control, c): // Persian and emoji need the joiners
			return c
		default:
			return -1
		}
	}, text)
}
