package api

import (
	"encoding/json"
	"maps"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/wire"
)

const problemJSON = "application/problem+json"

// A Problem is an error as RFC 9457 has it.
type Problem = huma.ErrorModel

func (a *API) problem(err error) *Problem {
	problem := newProblem(request.Explain(err))
	if refusal, refused := game.Refused(err); refused {
		problem.Type = wire.TypePrefix + string(refusal.Reason)
	} else if problem.Status != request.StatusClientLeft {
		a.log.Error("request failed", "error", err)
	}
	return problem
}

func newProblem(status int, detail string) *Problem {
	return &Problem{Status: status, Title: http.StatusText(status), Detail: detail}
}

// Refuse answers a request that reaches no operation.
func Refuse(w http.ResponseWriter, _ *http.Request, status int, message string) {
	writeProblem(w, newProblem(status, message))
}

func writeProblem(w http.ResponseWriter, problem *Problem) {
	if w.Header().Get("Retry-After") == "" { // the server's rate limit sets its own
		maps.Copy(w.Header(), problemHeaders(problem.Status))
	}
	w.Header().Set("Content-Type", problemJSON)
	w.WriteHeader(problem.Status)
	_ = json.NewEncoder(w).Encode(problem) // a client that has left needs no answer
}

func problemHeaders(status int) http.Header {
	switch status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests:
		return http.Header{"Retry-After": {"60"}}
	case http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"1"}}
	default:
		return nil
	}
}

// nameCauses puts what failed validation into a problem's detail, and keeps the request from being echoed.
func nameCauses(_ huma.Context, _ string, body any) (any, error) {
	if problem, ok := body.(*Problem); ok && len(problem.Errors) > 0 {
		causes := make([]string, len(problem.Errors))
		for i, cause := range problem.Errors {
			cause.Value = nil
			causes[i] = strings.TrimPrefix(cause.Location+": "+cause.Message, ": ")
		}
		problem.Detail = "The request is not valid (" + strings.Join(causes, "; ") + ")."
	}
	return body, nil
}
