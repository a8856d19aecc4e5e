package game

import (
	"fmt"
	"strings"
	"unicode"
)

// List joins words as a sentence does: "A, B or C" for the conjunction "or".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Count puts a number before its noun: "1 life", "8 lives".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Printable drops from text whatever could drive a terminal or reorder a line.
func Printable(text string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.IsSpace(c):
			return ' '
		case unicode.IsGraphic(c):
			return c
		default:
			return -1
		}
	}, text)
}
