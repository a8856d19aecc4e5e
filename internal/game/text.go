package game

import "strings"

// Text is sentences with each peg or code in braces: "Try {ACDD}: there is no {B}."
// The braces tell a peg from the article "A" or from a number. Text never holds what a player wrote.
type Text string

// String is the text without its braces, for terminals and JSON.
func (t Text) String() string {
	return strings.ReplaceAll(strings.ReplaceAll(string(t), "{", ""), "}", "")
}

// MarshalText writes [Text.String].
func (t Text) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// Spans yields each run of words with the pegs that follow it, for a front end that draws pegs. Either may be empty.
func (t Text) Spans(yield func(words, pegs string) bool) {
	for span := range strings.SplitSeq(string(t), "}") {
		if words, pegs, _ := strings.Cut(span, "{"); !yield(words, pegs) {
			return
		}
	}
}
