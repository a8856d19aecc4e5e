package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// KeyCookie holds a player's key in a browser.
const KeyCookie = "codebreaker_key"

// A caller is the player who sent a request.
type caller struct {
	*service.Account
	origin string
}

type callerKey struct{}

// private adds an operation for a player with a key.
func private[I, O any](a *API, op huma.Operation, handle func(context.Context, caller, *I) (*O, error)) {
	op.Security = []map[string][]string{{"key": {}}}
	op.Errors = append(op.Errors, http.StatusUnauthorized)
	op.Middlewares = huma.Middlewares{a.signIn}
	public(a, op, func(ctx context.Context, in *I) (*O, error) {
		return handle(ctx, ctx.Value(callerKey{}).(caller), in)
	})
}

func (a *API) signIn(ctx huma.Context, next func(huma.Context)) {
	r, w := humago.Unwrap(ctx)
	key := keyOf(r)
	if key == "" {
		writeProblem(w, a.problem(play.UnknownKey.Because(
			"Send a player's key as Authorization: Bearer KEY. POST %s/players makes one.", wire.Prefix)))
		return
	}
	account, err := a.service.SignIn(r.Context(), key)
	if err != nil {
		writeProblem(w, a.problem(err))
		return
	}
	next(huma.WithValue(ctx, callerKey{}, caller{account, Origin(r)}))
}

func keyOf(r *http.Request) string {
	if scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return key
	}
	if cookie, err := r.Cookie(KeyCookie); err == nil {
		return cookie.Value
	}
	return ""
}
