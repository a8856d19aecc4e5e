package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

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
		Summary: "Replace the key", Description: "The old key stops working at once.",
	}, replaceKey)
	private(a, huma.Operation{
		OperationID: "getStats", Method: http.MethodGet, Path: "/me/stats", Tags: tags,
		Summary: "Get statistics", Description: "They are for life, and outlast the games. Practice games never count.",
	}, getStats)
	private(a, huma.Operation{
		OperationID: "export", Method: http.MethodGet, Path: "/me/export", Tags: tags,
		Summary: "Export all that is kept of the player",
	}, export)
}

type registration struct {
	Location string `header:"Location"`
	Body     wire.NewPlayer
}

func (a *API) register(ctx context.Context, _ *struct{}) (*registration, error) {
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

func replaceKey(ctx context.Context, me caller, _ *struct{}) (*reply[wire.Key], error) {
	key, err := me.ReplaceKey(ctx)
	return &reply[wire.Key]{wire.Key{Key: key}}, err
}

type statsRequest struct {
	Rules string `query:"rules" doc:"A preset's name, or custom. Without it, the four presets together." example:"classic"`
}

func getStats(ctx context.Context, me caller, in *statsRequest) (*reply[wire.Stats], error) {
	stats, err := me.Stats(ctx, in.Rules)
	return replyWith(wire.NewStats, stats, err)
}

func export(ctx context.Context, me caller, _ *struct{}) (*reply[wire.Export], error) {
	kept, err := me.Export(ctx)
	return &reply[wire.Export]{wire.NewExport(kept, me.origin)}, err
}
