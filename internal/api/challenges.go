package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addChallenges() {
	tag := group("Dailies and challenges")
	private(a, tag.op("POST /challenges", "setChallenge", "Make a challenge or a round",
		"The link carries nothing of the code, and lasts as long as games do.", http.StatusCreated, http.StatusConflict), setChallenge)
	private(a, tag.op("GET /challenges", "listChallenges", "List the player's own challenges", ""), listChallenges)
	private(a, tag.op("GET /challenges/{id}", "getResults", "See the results of one's own challenge",
		"They are kept for as long as the last game in them is."), getResults)
	csv := tag.op("GET /challenges/{id}/results.csv", "getResultsCSV", "Download the results as CSV",
		"A header, then a row for each player who gave a name.")
	csv.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{"text/csv": {Schema: &huma.Schema{Type: huma.TypeString}}}}}
	private(a, csv, getResultsCSV)
	private(a, tag.op("POST /challenges/{id}/closure", "closeChallenge", "Close one's own challenge",
		"Games in progress end as lost, and nobody else can join. It is safe to repeat."), closeChallenge)
	private(a, tag.op("PATCH /challenges/{id}/players/{number}", "renamePlayer", "Rename a player in one's own round",
		"They can no longer change the name themselves."), renamePlayer)
	private(a, tag.op("DELETE /challenges/{id}/players/{number}", "removePlayer", "Remove a player from one's own round",
		"Their game ends, and they cannot join again. The others keep their numbers."), removePlayer)
	private(a, tag.op("DELETE /challenges/{id}", "deleteChallenge", "Delete one's own challenge",
		"The link, the names and the results go. Players keep their games."), deleteChallenge)
	private(a, tag.op("GET /games/{id}/standings", "getStandings", "See how everyone did",
		"For a finished daily or challenge. Hinted games and its maker's are left out.", http.StatusConflict), getStandings)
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
