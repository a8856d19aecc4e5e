package api

import (
	"context"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addPlayers() {
	tag := group("Players")
	public(a, tag.op("POST /players", "register", "Make a player",
		"Players are anonymous. The key is shown only now, so keep it.", http.StatusCreated), a.register)
	private(a, tag.op("GET /me", "getMe", "See whose key this is", ""), getMe)
	private(a, tag.op("DELETE /me", "deleteMe", "Delete the player",
		"Their games, statistics and challenges go too. It cannot be undone."), deleteMe)
	private(a, tag.op("POST /me/key", "replaceKey", "Replace the key",
		"The old key stops working at once. To be safe from a lost reply, draw the new key yourself, save it, and send it: "+
			"then one of the two always works. Without a body the server draws it."), a.replaceKey)
	private(a, tag.op("POST /me/merge", "merge", "Take over another player's games",
		"Their games, statistics, grades and challenges become the caller's, and their key stops working. "+
			"The caller's own key changes nothing.", http.StatusConflict), merge)
	private(a, tag.op("GET /me/stats", "getStats", "Get statistics",
		"They are for life, and outlast the games. Practice games never count."), getStats)
	a.addExports(tag)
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
	key := a.service.NewKey()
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
