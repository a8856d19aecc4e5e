package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// A caller is the player who sent a request.
type caller struct {
	*service.Account
	key    string // empty for the local player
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
	account, key, err := a.identify(w, r)
	if err != nil {
		writeProblem(w, a.problem(err))
		return
	}
	next(huma.WithValue(ctx, callerKey{}, caller{account, key, request.Origin(r)}))
}

// identify finds the player whom a request names, by its Authorization header or else by its cookies.
func (a *API) identify(w http.ResponseWriter, r *http.Request) (account *service.Account, key string, err error) {
	if request.IsLocalPlayer(r.Context()) {
		return a.service.Local(), "", nil
	}
	scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if strings.EqualFold(scheme, "Bearer") && key != "" {
		account, err = a.service.SignIn(r.Context(), key)
		return account, key, err
	}
	cookies, err := request.ReadKeyCookies(w, r, a.service)
	if err != nil {
		return nil, "", err
	}
	account, key, err = cookies.SignIn(r.Context())
	if account == nil && err == nil {
		err = play.UnknownKey.Because("Send a player's key as Authorization: Bearer KEY. POST %s/players makes one.", wire.Prefix)
	}
	return account, key, err
}
