// Package request is what the pages and the API share about an HTTP request:
// who sent it and from where, its cookies, a history in its body, and the status of an error.
package request

import (
	"context"
	"net/http"
)

type localKey struct{}

// WithLocalPlayer marks a request's context as the local player's. No key or cookie is then read.
func WithLocalPlayer(ctx context.Context) context.Context {
	return context.WithValue(ctx, localKey{}, true)
}

// IsLocalPlayer reports whether a context comes from [WithLocalPlayer].
func IsLocalPlayer(ctx context.Context) bool { return ctx.Value(localKey{}) != nil }

// Origin is the scheme and host at which a request's sender reaches the server: "https://example.org".
// The server sets them in the request's URL.
func Origin(r *http.Request) string {
	if r.URL.Host == "" {
		return "http://" + r.Host
	}
	return r.URL.Scheme + "://" + r.URL.Host
}
