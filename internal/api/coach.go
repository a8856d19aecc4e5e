package api

import (
	"context"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addCoach() {
	tag := group("Coach")
	private(a, tag.op("POST /games/{id}/hints", "hint", "Get a hint",
		"It uses only the clues, and costs no life. The game is marked as hinted.", http.StatusConflict, http.StatusServiceUnavailable), hint)
	private(a, tag.op("GET /games/{id}/review", "review", "Review a finished game",
		"Each guess is set against the best one, and luck is told apart from skill.", http.StatusConflict, http.StatusServiceUnavailable), review)
}

func hint(ctx context.Context, me caller, in *GamePath) (*reply[wire.Advice], error) {
	advice, err := me.Hint(ctx, in.ID)
	return replyWith(wire.NewAdvice, advice, err)
}

func review(ctx context.Context, me caller, in *GamePath) (*reply[wire.Review], error) {
	judged, err := me.Review(ctx, in.ID)
	return replyWith(wire.NewReview, judged, err)
}
