package game

import "strings"

// Text is sentences with each peg or code in braces: "Try {ACDD}: there is no {B}."
// The braces tell a peg from the article "A" or from a number. Text never holds what a player wrote.
type Text string

// String is the text without its braces, for terminals and JSON.
func (t Text) String() string {
	var plain strings.Builder
	for _, span := range t.Spans() {
		plain.WriteString(span.Text)
	}
	return plain.String()
}

// MarshalText writes [Text.String].
func (t Text) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// A Span is a run of words, or of pegs.
type Span struct {
	Text string
	Pegs bool // Text is one peg or a code, a symbol to each peg
}

// Spans splits the text into words and pegs, for a front end that draws pegs.
func (t Text) Spans() (spans []Span) {
	for rest := string(t); rest != ""; {
		var words, pegs string
		words, rest, _ = strings.Cut(rest, "{")
		pegs, rest, _ = strings.Cut(rest, "}")
		if words != "" {
			spans = append(spans, Span{Text: words})
		}
		if pegs != "" {
			spans = append(spans, Span{Text: pegs, Pegs: true})
		}
	}
	return spans
}
