package api

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// MaxBody is the most bytes that a request's body may have, unless it is an import.
const MaxBody = 16 << 10

// TooLarge is the message for a body that is over its limit.
func TooLarge(limit int64) string {
	size := fmt.Sprintf("%d KiB", limit>>10)
	if limit >= 1<<20 {
		size = fmt.Sprintf("%d MiB", limit>>20)
	}
	return "The request's body is too large: the limit is " + size + "."
}

// readBody reads a request's body into memory before huma does,
// since huma replaces the server's read deadline and answers a broken body with 500.
func readBody(ctx huma.Context, next func(huma.Context)) {
	r, w := humago.Unwrap(ctx)
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBody))
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch {
	case tooLarge:
		Refuse(w, r, http.StatusRequestEntityTooLarge, TooLarge(MaxBody))
	case errors.Is(err, os.ErrDeadlineExceeded):
		Refuse(w, r, http.StatusRequestTimeout, "The request's body took too long to arrive.")
	case err != nil:
		Refuse(w, r, http.StatusBadRequest, "The request's body was cut short, or its chunks are malformed.")
	default:
		r.Body = io.NopCloser(bytes.NewReader(body))
		next(ctx)
	}
}
