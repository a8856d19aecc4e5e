package game

import (
	"errors"
	"fmt"
)

// A Reason is a kind of refusal. Its text is stable, since the API publishes it,
// and [errors.Is] matches it against a [Refusal]. Other packages add their own.
type Reason string

// What the rules refuse.
const (
	InvalidRules   Reason = "invalid-rules"
	InvalidCode    Reason = "invalid-code"
	InvalidClue    Reason = "invalid-clue" // feedback that cannot be read, or that no code could give
	DuplicateGuess Reason = "duplicate-guess"
	BreaksClue     Reason = "breaks-clue"
	GameOver       Reason = "game-over"
)

func (r Reason) Error() string { return string(r) }

// Because makes a refusal for this reason. The message is whole sentences, fit to show a player.
func (r Reason) Because(format string, args ...any) error {
	return &Refusal{Reason: r, Message: fmt.Sprintf(format, args...)}
}

// citing makes a refusal that rests on an earlier guess.
func (r Reason) citing(row int, text Text) error {
	return &Refusal{Reason: r, Message: text.String(), Cites: &Citation{row, text}}
}

// A Citation is the earlier guess that a refusal rests on.
type Citation struct {
	Row  int  // from 0
	Text Text // the refusal's message, with its pegs marked
}

// A Refusal is an answer of "no" that changed nothing, as opposed to a failure.
type Refusal struct {
	Reason  Reason
	Message string
	Cites   *Citation // nil for most. It does not travel to a client
}

func (r *Refusal) Error() string { return r.Message }
func (r *Refusal) Unwrap() error { return r.Reason }

// Refused finds the refusal in an error, if it holds one.
func Refused(err error) (*Refusal, bool) {
	return errors.AsType[*Refusal](err)
}
