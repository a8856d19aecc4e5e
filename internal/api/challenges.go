package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"codebreaker.example/codebreaker.git/internal/wire"
)

func (a *API) addChallenges() {
	tags := []string{"Dailies and challenges"}
	private(a, huma.Operation{
		OperationID: "setChallenge", Method: http.MethodPost, Path: "/challenges", Tags: tags, Errors: []int{http.StatusConflict},
		DefaultStatus: http.StatusCreated, Summary: "Set a code for others to break",
		Description: "The link carries nothing of the code, and lasts as long as games do.",
	}, setChallenge)
	private(a, huma.Operation{
		OperationID: "listChallenges", Method: http.MethodGet, Path: "/challenges", Tags: tags,
		Summary: "List the player's own challenges",
	}, listChallenges)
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
	rules, err := in.Body.Board()
	if err != nil {
		return nil, err
	}
	challenge, err := me.SetChallenge(ctx, rules, in.Body.Secret)
	return &challengeReply{challenge.Link(me.origin), wire.NewChallenge(challenge, me.origin)}, err
}

func listChallenges(ctx context.Context, me caller, _ *struct{}) (*reply[wire.ChallengeList], error) {
	challenges, err := me.Challenges(ctx)
	return &reply[wire.ChallengeList]{wire.NewChallengeList(challenges, me.origin)}, err
}

func getStandings(ctx context.Context, me caller, in *GamePath) (*reply[wire.Standings], error) {
	standings, err := me.Standings(ctx, in.ID)
	return replyWith(wire.NewStandings, standings, err)
}
