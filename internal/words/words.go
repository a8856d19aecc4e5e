// Package words holds what is said to a player and how numbers are shown, so that every front end says the same.
//
// It has one file for each topic. A function gives whole sentences or a whole label, as plain text.
package words

import (
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
)

// List joins items as a sentence does: "A, B or C" for the conjunction "or".
func List(items []string, conjunction string) string { return english.WordSeries(items, conjunction) }

// Capital starts a phrase with a capital letter.
func Capital(phrase string) string {
	_, size := utf8.DecodeRuneInString(phrase)
	return strings.ToUpper(phrase[:size]) + phrase[size:]
}
