package web

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// An answerForm is the fields in which the assistant takes a guess's feedback:
// "answer" as typed, or else "exact" (or each "place") and "near" as tapped.
type answerForm url.Values

// answerOf fills the form with a clue's feedback.
func answerOf(clue game.Clue) answerForm {
	form := answerForm{"exact": {strconv.Itoa(clue.Exact)}, "near": {strconv.Itoa(clue.Near)}}
	for place, symbol := range clue.Revealed() {
		if symbol != game.Blank {
			form["place"] = append(form["place"], strconv.Itoa(place+1))
		}
	}
	return form
}

// Typed is the answer as it was typed.
func (f answerForm) Typed() string { return strings.TrimSpace(url.Values(f).Get("answer")) }

// Ticked reports whether a choice is made. A new row starts with none, so that none is scored by accident.
func (f answerForm) Ticked(name string, value any) bool {
	return slices.Contains(f[name], fmt.Sprint(value))
}

// parse reads a guess with the form's feedback. Every peg exact is a whole answer, so the near that the form began with may stay.
func (f answerForm) parse(rules game.Rules, entry string, prefilledNear int) (game.Clue, error) {
	guess, err := rules.ParseCode(entry)
	if err != nil {
		return game.Clue{}, err
	}
	exact, near := url.Values(f).Get("exact"), url.Values(f).Get("near")
	if rules.Positions {
		exact = f.revealed(guess)
	}
	typed, allExact := f.Typed(), exact == string(guess) || exact == strconv.Itoa(rules.Pegs)
	switch {
	case rules.Positions && len(f["place"]) > 0 && len(typed) == 1: // the places were tapped, and the count typed
		near = typed
	case typed != "":
		return rules.ParseFeedback(guess, typed)
	case allExact && (near == "" || near == strconv.Itoa(prefilledNear)):
		near = "0"
	case exact == "" || near == "":
		return game.Clue{}, game.InvalidClue.Because("Choose the answer that %s got, even where it is 0.", guess)
	}
	return rules.ParseFeedback(guess, exact+","+near)
}

// revealed is a guess with only the ticked places: "R___".
func (f answerForm) revealed(guess game.Code) string {
	clue := game.Clue{Guess: guess}
	for place := range len(guess) {
		if f.Ticked("place", place+1) {
			clue.Places |= 1 << place
		}
	}
	return string(clue.Revealed())
}
