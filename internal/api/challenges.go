package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addChallenges() {
	tags := []string{"Dailies and challenges"}
	private(a, huma.Operation{
		OperationID: "setChallenge", Method: http.MethodPost, Path: "/challenges", Tags: tags, Errors: []int{http.StatusConflict},
		DefaultStatus: http.StatusCreated, Summary: "Make a challenge or a round",
		Description: "The link carries nothing of the code, and lasts as long as games do.",
	}, setChallenge)
	private(a, huma.Operation{
		OperationID: "listChallenges", Method: http.MethodGet, Path: "/challenges", Tags: tags,
		Summary: "List the player's own challenges",
	}, listChallenges)
	private(a, huma.Operation{
		OperationID: "getResults", Method: http.MethodGet, Path: "/challenges/{id}", Tags: tags, Errors: []int{http.StatusNotFound},
		Summary: "See the results of one's own challenge", Description: "They are kept for as long as the last game in them is.",
	}, getResults)
	private(a, huma.Operation{
		OperationID: "getResultsCSV", Method: http.MethodGet, Path: "/challenges/{id}/results.csv", Tags: tags, Errors: []int{http.StatusNotFound},
		Summary: "Download the results as CSV", Description: "A header, then a row for each player who gave a name.",
		Responses: map[string]*huma.Response{"200": {
			Description: "OK", Content: map[string]*huma.MediaType{"text/csv": {Schema: &huma.Schema{Type: huma.TypeString}}},
		}},
	}, getResultsCSV)
	private(a, huma.Operation{
		OperationID: "closeChallenge", Method: http.MethodPost, Path: "/challenges/{id}/closure", Tags: tags, Errors: []int{http.StatusNotFound},
		Summary: "Close one's own challenge", Description: "Games in progress end as lost, and nobody else can join. It is safe to repeat.",
	}, closeChallenge)
	private(a, huma.Operation{
		OperationID: "renamePlayer", Method: http.MethodPatch, Path: "/challenges/{id}/players/{number}", Tags: tags, Errors: []int{http.StatusNotFound},
		Summary: "Rename a player in one's own round", Description: "They can no longer change the name themselves.",
	}, renamePlayer)
	private(a, huma.Operation{
		OperationID: "removePlayer", Method: http.MethodDelete, Path: "/challenges/{id}/players/{number}", Tags: tags, Errors: []int{http.StatusNotFound},
		Summary: "Remove a player from one's own round", Description: "Their game ends, and they cannot join again. The others keep their numbers.",
	}, removePlayer)
	private(a, huma.Operation{
		OperationID: "deleteChallenge", Method: http.MethodDelete, Path: "/challenges/{id}", Tags: tags, Errors: []int{http.StatusNotFound},
		Summary: "Delete one's own challenge", Description: "The link, the names and the results go. Players keep their games.",
	}, deleteChallenge)
	private(a, huma.Operation{
		OperationID: "getStandings", Method: http.MethodGet, Path: "/games/{id}/standings", Tags: tags,
		Errors:  []int{http.StatusNotFound, http.StatusConflict},
		Summary: "See how everyone did", Description: "For a finished daily or challenge. Hinted games and its maker's are left out.",
	}, getStandings)
}

type challengeReply struct {
	Location string `header:"Location"`
	Body     wire.Challenge
}

func setChallenge(ctx context.Context, me caller, in *struct{ Body wire.ChallengeSetup }) (*challengeReply, error) {
	setup, err := in.Body.Parse()
	if err != nil {
		return nil, err
	}
	challenge, err := me.SetChallenge(ctx, setup)
	return &challengeReply{challenge.Link(me.origin), wire.NewChallenge(challenge, me.origin)}, err
}

func listChallenges(ctx context.Context, me caller, _ *struct{}) (*reply[wire.List[wire.Challenge]], error) {
	challenges, err := me.Challenges(ctx)
	return &reply[wire.List[wire.Challenge]]{wire.NewChallengeList(challenges, me.origin)}, err
}

// A ChallengePath names a challenge in a route.
type ChallengePath struct {
	ID string `path:"id" example:"KQ7M3X" doc:"Its id or its join code"`
}

func getResults(ctx context.Context, me caller, in *ChallengePath) (*reply[wire.Results], error) {
	results, err := me.Results(ctx, in.ID)
	return &reply[wire.Results]{wire.NewResults(results, me.origin)}, err
}

func closeChallenge(ctx context.Context, me caller, in *ChallengePath) (*reply[wire.Results], error) {
	results, err := me.CloseChallenge(ctx, in.ID)
	return &reply[wire.Results]{wire.NewResults(results, me.origin)}, err
}

// A ParticipantPath names one player of a round in a route.
type ParticipantPath struct {
	ChallengePath
	Number int `path:"number" example:"1" doc:"The player's number in the results"`
}

type renameInput struct {
	ParticipantPath
	Body wire.NewName
}

func renamePlayer(ctx context.Context, me caller, in *renameInput) (*reply[wire.Results], error) {
	if err := me.RenameParticipant(ctx, in.ID, in.Number, in.Body.Name); err != nil {
		return nil, err
	}
	return getResults(ctx, me, &in.ChallengePath)
}

func removePlayer(ctx context.Context, me caller, in *ParticipantPath) (*struct{}, error) {
	return nil, me.RemoveParticipant(ctx, in.ID, in.Number)
}

type csvReply struct {
	ContentType        string `header:"Content-Type"`
	ContentDisposition string `header:"Content-Disposition"`
	Body               []byte
}

func getResultsCSV(ctx context.Context, me caller, in *ChallengePath) (*csvReply, error) {
	results, err := me.Results(ctx, in.ID)
	return &csvReply{wire.CSVType, wire.ResultsDisposition(results), wire.ResultsCSV(results)}, err
}

func deleteChallenge(ctx context.Context, me caller, in *ChallengePath) (*struct{}, error) {
	return nil, me.DeleteChallenge(ctx, in.ID)
}

func getStandings(ctx context.Context, me caller, in *GamePath) (*reply[play.Standings], error) {
	standings, err := me.Standings(ctx, in.ID)
	return &reply[play.Standings]{standings}, err
}
