// Package api is the REST front end: its operations, keys and errors. Its JSON shapes are in package wire.
package api

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// An API serves the players of one service as JSON.
type API struct {
	service *service.Service
	log     *slog.Logger
	mux     *http.ServeMux
	huma    huma.API
}

// New serves the API under [wire.Prefix]. Failures that a player is not told the cause of go to the log.
func New(svc *service.Service, log *slog.Logger) *API {
	config := huma.DefaultConfig("Codebreaker", "1")
	config.Info.Description = "Play Mastermind over HTTP. Make a player, then send its key with every other request."
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"key": {Type: "http", Scheme: "bearer", Description: "The key that POST /players gave."},
	}
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[play.Step](), reflect.TypeFor[play.StepJSON]())
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", "", nil
	config.Transformers = []huma.Transformer{nameCauses}

	a := &API{service: svc, log: log, mux: http.NewServeMux()}
	a.huma = humago.NewWithPrefix(a.mux, wire.Prefix, config)
	a.addPlayers()
	a.addGames()
	a.addCoach()
	a.addProgress()
	a.addChallenges()
	a.addFallbacks()
	return a
}

func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	r.Header.Set("Content-Type", "application/json") // whatever it says, so that a bare curl -d works
	a.mux.ServeHTTP(w, r)
}

// addFallbacks serves the description, and answers in problem+json for what no operation matches.
func (a *API) addFallbacks() {
	spec := sync.OnceValues(func() ([]byte, error) { return json.MarshalIndent(Spec(), "", "  ") })
	a.mux.HandleFunc("GET "+wire.Prefix+"/openapi.json", func(w http.ResponseWriter, _ *http.Request) {
		document, err := spec()
		if err != nil {
			writeProblem(w, a.problem(err))
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(append(slices.Clip(document), '\n'))
	})
	a.mux.HandleFunc("/api/", a.refuseRoute)
}

// refuseRoute answers 405 at a path that takes other methods, and otherwise 404.
func (a *API) refuseRoute(w http.ResponseWriter, r *http.Request) {
	methods := slices.DeleteFunc([]string{"DELETE", "GET", "HEAD", "PATCH", "POST"}, func(method string) bool {
		_, pattern := a.mux.Handler(&http.Request{Method: method, URL: r.URL})
		return pattern == r.Pattern
	})
	if allow := strings.Join(methods, ", "); allow != "" {
		w.Header().Set("Allow", allow)
		Refuse(w, r, http.StatusMethodNotAllowed, "This route takes only "+allow+".")
	} else {
		Refuse(w, r, http.StatusNotFound, "There is no such route. They are listed at "+wire.Prefix+"/openapi.json.")
	}
}

// A group is the heading under which the description lists some operations.
type group string

// op describes the operation at a route such as "GET /games/{id}". Its statuses are its success, where that is not the usual one,
// and what its handler refuses with. Any route with an id may answer 404.
func (g group) op(route, id, summary, description string, statuses ...int) huma.Operation {
	op := huma.Operation{OperationID: id, Tags: []string{string(g)}, Summary: summary, Description: description, Errors: statuses}
	op.Method, op.Path, _ = strings.Cut(route, " ")
	if len(statuses) > 0 && statuses[0] < http.StatusBadRequest {
		op.DefaultStatus, op.Errors = statuses[0], statuses[1:]
	}
	if strings.Contains(route, "{id}") {
		op.Errors = append(op.Errors, http.StatusNotFound)
	}
	return op
}

// A reply is an answer that is only a body.
type reply[T any] struct{ Body T }

// replyWith converts a result to its wire type.
func replyWith[T, W any](convert func(T) W, result T, err error) (*reply[W], error) {
	if err != nil {
		return nil, err
	}
	return &reply[W]{convert(result)}, nil
}

// public adds an operation that needs no key.
func public[I, O any](a *API, op huma.Operation, handle func(context.Context, *I) (*O, error)) {
	if _, hasBody := reflect.TypeFor[I]().FieldByName("Body"); hasBody {
		op.Middlewares = append(op.Middlewares, readBody)
	}
	huma.Register(a.huma, op, func(ctx context.Context, in *I) (*O, error) {
		out, err := handle(ctx, in)
		if err != nil {
			problem := a.problem(err)
			return nil, huma.ErrorWithHeaders(problem, problemHeaders(problem.Status))
		}
		return out, nil
	})
}
