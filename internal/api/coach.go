package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addCoach() {
	tags, refusals := []string{"Coach"}, []int{http.StatusNotFound, http.StatusConflict, http.StatusServiceUnavailable}
	private(a, huma.Operation{
		OperationID: "hint", Method: http.MethodPost, Path: "/games/{id}/hints", Tags: tags, Errors: refusals,
		Summary: "Get a hint", Description: "It uses only the clues, and costs no life. The game is marked as hinted.",
	}, hint)
	private(a, huma.Operation{
		OperationID: "review", Method: http.MethodGet, Path: "/games/{id}/review", Tags: tags, Errors: refusals,
		Summary: "Review a finished game", Description: "Each guess is set against the best one, and luck is told apart from skill.",
	}, review)
}

func hint(ctx context.Context, me caller, in *GamePath) (*reply[wire.Advice], error) {
	advice, err := me.Hint(ctx, in.ID)
	return replyWith(wire.NewAdvice, advice, err)
}

func review(ctx context.Context, me caller, in *GamePath) (*reply[wire.Review], error) {
	judged, err := me.Review(ctx, in.ID)
	return replyWith(wire.NewReview, judged, err)
}
