package request

import (
	"context"
	"errors"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

// StatusClientLeft is for the log alone, since nobody is there to read it.
const StatusClientLeft = 499

// Failed is all that a player is told of a fault in the program. It names no server, since the static site has none.
const Failed = "Something went wrong."

// Explain gives the HTTP status for an error from play, and a message fit to show.
// The cause of a failure is not in it, and belongs in the log.
func Explain(err error) (status int, message string) {
	refusal, refused := game.Refused(err)
	switch {
	case errors.Is(err, context.Canceled):
		return StatusClientLeft, "The request was cancelled."
	case service.Unavailable(err) && !refused:
		return http.StatusServiceUnavailable, "The game cannot use its database just now. Try again in a moment."
	case !refused:
		return http.StatusInternalServerError, Failed
	}
	switch refusal.Reason {
	case play.UnknownKey:
		status = http.StatusUnauthorized
	case play.NotFound:
		status = http.StatusNotFound
	case game.GameOver, play.NotOver, play.AlreadyPlayed, play.TooMany, play.Closed, play.NoLink:
		status = http.StatusConflict
	case play.TooLarge:
		status = http.StatusRequestEntityTooLarge
	case play.NoHints:
		status = http.StatusForbidden
	case play.TooManyTries:
		status = http.StatusTooManyRequests
	case play.Busy:
		status = http.StatusServiceUnavailable
	default:
		status = http.StatusUnprocessableEntity
	}
	return status, refusal.Message
}
