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

// A Refusal is an answer of "no" that changed nothing, as opposed to a failure.
type Refusal struct {
	Reason  Reason
	Message string
}

func (r *Refusal) Error() string { return r.Message }
func (r *Refusal) Unwrap() error { return r.Reason }

// Refused finds the refusal in an error, if it holds one.
func Refused(err error) (*Refusal, bool) {
	return errors.AsType[*Refusal](err)
}
