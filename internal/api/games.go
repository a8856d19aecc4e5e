package api

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addGames() {
	tag := group("Games")
	public(a, tag.op("GET /rules", "listRules", "List the presets", ""), listRules)
	private(a, tag.op("POST /games", "startGame", "Start a game",
		"With no body, it is a classic game. A daily, a challenge or a link that was started before is returned with 200, as is a game that reuse finds.",
		http.StatusCreated, http.StatusNotFound, http.StatusConflict), startGame)
	private(a, tag.op("GET /games", "listGames", "List games",
		"Newest first. The last page has no next_cursor."), listGames)
	private(a, tag.op("GET /games/{id}", "getGame", "Get a game",
		"It answers 304 if the ETag sent as If-None-Match still holds."), getGame)
	private(a, tag.op("POST /games/{id}/guesses", "guess", "Make a guess",
		"A refused guess costs nothing, and a duplicate is refused, so it is safe to send one again.", http.StatusCreated, http.StatusConflict), guess)
	private(a, tag.op("POST /games/{id}/resignation", "resign", "Give up",
		"The game is lost, and its secret is shown.", http.StatusConflict), resign)
	private(a, tag.op("GET /games/{id}/link", "getLink", "Get a link to a finished game",
		"It holds the board, the code and the guesses. That of a game from a link is a reply, with both games.", http.StatusConflict), getLink)

	paths := a.huma.OpenAPI().Paths
	started := paths["/games"].Post.Responses
	started["200"] = &huma.Response{Description: "Already started", Headers: started["201"].Headers, Content: started["201"].Content}
	paths["/games/{id}"].Get.Responses["304"] = &huma.Response{Description: "Not Modified"}
}

// GamePath is the request for one game. It is exported for the sake of embedding.
type GamePath struct {
	ID string `path:"id" doc:"The game's id" example:"42"`
}

type gameReply struct {
	Status       int
	Location     string `header:"Location"`
	ETag         string `header:"ETag"`
	CacheControl string `header:"Cache-Control" hidden:"true"`
	Body         wire.Game
}

// replyGame tags a game with a hash of its body.
func replyGame(status int, g play.Game, err error) (*gameReply, error) {
	if err != nil {
		return nil, err
	}
	body, hash := wire.NewGame(g), fnv.New64a()
	if err := json.NewEncoder(hash).Encode(body); err != nil {
		return nil, err
	}
	return &gameReply{Status: status, ETag: fmt.Sprintf(`"%x"`, hash.Sum64()), CacheControl: "private, no-cache", Body: body}, nil
}

func listRules(context.Context, *struct{}) (*reply[wire.List[wire.Rules]], error) {
	return &reply[wire.List[wire.Rules]]{wire.NewList(game.Presets(), wire.NewRules)}, nil
}

func startGame(ctx context.Context, me caller, in *struct{ Body *wire.Setup }) (*gameReply, error) {
	setup, err := in.Body.Parse()
	if err != nil {
		return nil, err
	}
	g, fresh, err := me.Start(ctx, setup)
	out, err := replyGame(http.StatusCreated, g, err)
	if err != nil {
		return nil, err
	}
	if !fresh {
		out.Status = http.StatusOK
	}
	out.Location = wire.Prefix + "/games/" + g.ID
	return out, nil
}

type listRequest struct {
	Status string `query:"status" enum:"in_progress,won,lost,finished" doc:"Only games that stand so; finished is won or lost"`
	Limit  int    `query:"limit" minimum:"1" maximum:"100" default:"20" doc:"Games on a page"`
	Cursor string `query:"cursor" doc:"The next_cursor of the page before"`
	Order  string `query:"order" enum:"newest,last_played" doc:"With a status, last_played orders by the last move, and puts games with none after the rest"`
}

func listGames(ctx context.Context, me caller, in *listRequest) (*reply[wire.GameList], error) {
	page, err := me.Games(ctx, play.Query{Status: game.Status(in.Status), Limit: in.Limit, Cursor: in.Cursor, LastPlayed: in.Order == "last_played"})
	return replyWith(wire.NewGameList, page, err)
}

type gameRequest struct {
	GamePath
	IfNoneMatch string `header:"If-None-Match"`
}

func getGame(ctx context.Context, me caller, in *gameRequest) (*gameReply, error) {
	g, err := me.Game(ctx, in.ID)
	out, err := replyGame(http.StatusOK, g, err)
	if err == nil && (in.IfNoneMatch == "*" || strings.Contains(in.IfNoneMatch, out.ETag)) {
		out.Status = http.StatusNotModified
	}
	return out, err
}

type guessRequest struct {
	GamePath
	Body wire.Entry
}

func guess(ctx context.Context, me caller, in *guessRequest) (*gameReply, error) {
	g, err := me.Guess(ctx, in.ID, in.Body.Code)
	return replyGame(http.StatusCreated, g, err)
}

func resign(ctx context.Context, me caller, in *GamePath) (*gameReply, error) {
	g, err := me.GiveUp(ctx, in.ID)
	return replyGame(http.StatusOK, g, err)
}

type linkRequest struct {
	GamePath
	Name string `query:"name" doc:"The sender's name, for the link to hold"`
}

func getLink(ctx context.Context, me caller, in *linkRequest) (*reply[wire.Link], error) {
	token, err := me.Link(ctx, in.ID, in.Name)
	return &reply[wire.Link]{wire.Link{Token: token, URL: me.origin + link.Path + token}}, err
}
