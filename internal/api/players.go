package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addPlayers() {
	tags := []string{"Players"}
	public(a, huma.Operation{
		OperationID: "register", Method: http.MethodPost, Path: "/players", Tags: tags, DefaultStatus: http.StatusCreated,
		Summary: "Make a player", Description: "Players are anonymous. The key is shown only now, so keep it.",
	}, a.register)
	private(a, huma.Operation{
		OperationID: "getMe", Method: http.MethodGet, Path: "/me", Tags: tags,
		Summary: "See whose key this is",
	}, getMe)
	private(a, huma.Operation{
		OperationID: "deleteMe", Method: http.MethodDelete, Path: "/me", Tags: tags,
		Summary: "Delete the player", Description: "Their games, statistics and challenges go too. It cannot be undone.",
	}, deleteMe)
	private(a, huma.Operation{
		OperationID: "replaceKey", Method: http.MethodPost, Path: "/me/key", Tags: tags,
		Summary: "Replace the key",
		Description: "The old key stops working at once. To be safe from a lost reply, draw the new key yourself, save it, and send it: " +
			"then one of the two always works. Without a body the server draws it.",
	}, a.replaceKey)
	private(a, huma.Operation{
		OperationID: "merge", Method: http.MethodPost, Path: "/me/merge", Tags: tags, Errors: []int{http.StatusConflict},
		Summary: "Take over another player's games",
		Description: "Their games, statistics, grades and challenges become the caller's, and their key stops working. " +
			"The caller's own key changes nothing.",
	}, merge)
	private(a, huma.Operation{
		OperationID: "getStats", Method: http.MethodGet, Path: "/me/stats", Tags: tags,
		Summary: "Get statistics", Description: "They are for life, and outlast the games. Practice games never count.",
	}, getStats)
	a.addExports(tags)
}

type registration struct {
	Location string `header:"Location"`
	Body     wire.NewPlayer
}

func (a *API) register(ctx context.Context, _ *struct{}) (*registration, error) {
	if request.IsLocalPlayer(ctx) {
		return nil, play.InvalidRequest.Because("This site has one player. To host others, run codebreaker serve.")
	}
	account, key, err := a.service.Register(ctx)
	if err != nil {
		return nil, err
	}
	return &registration{wire.Prefix + "/me", wire.NewPlayer{Player: wire.Player{ID: account.ID()}, Key: wire.Key{Key: key}}}, nil
}

func getMe(_ context.Context, me caller, _ *struct{}) (*reply[wire.Player], error) {
	return &reply[wire.Player]{wire.Player{ID: me.ID()}}, nil
}

func deleteMe(ctx context.Context, me caller, _ *struct{}) (*struct{}, error) {
	return nil, me.Delete(ctx)
}

func (a *API) replaceKey(ctx context.Context, me caller, in *struct{ Body *wire.KeyChoice }) (*reply[wire.Key], error) {
	key, err := a.service.NewKey()
	if err != nil {
		return nil, err
	}
	if in.Body != nil && in.Body.Key != "" {
		key = service.NormalizeKey(in.Body.Key)
	}
	return &reply[wire.Key]{wire.Key{Key: key}}, me.ReplaceKey(ctx, me.key, key)
}

func merge(ctx context.Context, me caller, in *struct{ Body wire.Merge }) (*reply[wire.Stats], error) {
	if err := me.Merge(ctx, in.Body.Key); err != nil {
		return nil, err
	}
	return getStats(ctx, me, &statsRequest{})
}

type statsRequest struct {
	Rules string `query:"rules" doc:"A preset's name, or custom. Without it, the four presets together." example:"classic"`
}

func getStats(ctx context.Context, me caller, in *statsRequest) (*reply[wire.Stats], error) {
	stats, err := me.Stats(ctx, in.Rules)
	return replyWith(wire.NewStats, stats, err)
}
