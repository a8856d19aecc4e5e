package client

import (
	"cmp"
	"context"
	"net/http"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func challengePath(id string) string { return "/challenges/" + cmp.Or(play.ParseID(id), "0") }

// Standings implements [play.Player].
func (c *Client) Standings(ctx context.Context, id string) (play.Standings, error) {
	return get[play.Standings](ctx, c, gamePath(id)+"/standings")
}

// SetChallenge implements [play.Player].
func (c *Client) SetChallenge(ctx context.Context, setup play.ChallengeSetup) (play.Challenge, error) {
	body := wire.NewChallengeSetup(setup)
	return c.decodeChallenge(send[wire.Challenge](ctx, c, &call{method: http.MethodPost, path: "/challenges", body: body}))
}

// Challenges implements [play.Player].
func (c *Client) Challenges(ctx context.Context) ([]play.Challenge, error) {
	list, err := get[wire.List[wire.Challenge]](ctx, c, "/challenges")
	if err != nil {
		return nil, err
	}
	challenges := make([]play.Challenge, len(list.Items))
	for i, item := range list.Items {
		challenges[i], err = c.decodeChallenge(item, nil)
		if err != nil {
			return nil, err
		}
	}
	return challenges, nil
}

// Results implements [play.Player].
func (c *Client) Results(ctx context.Context, id string) (play.Results, error) {
	return c.decodeResults(send[wire.Results](ctx, c, &call{method: http.MethodGet, path: challengePath(id), repeatable: true, large: true}))
}

// CloseChallenge implements [play.Player].
func (c *Client) CloseChallenge(ctx context.Context, id string) (play.Results, error) {
	return c.decodeResults(send[wire.Results](ctx, c, &call{method: http.MethodPost, path: challengePath(id) + "/closure", repeatable: true, large: true}))
}

// decodeResults takes a call's results.
func (c *Client) decodeResults(sent wire.Results, err error) (play.Results, error) {
	challenge, err := c.decodeChallenge(sent.Challenge, err)
	if err != nil {
		return play.Results{}, err
	}
	results := play.Results{Challenge: challenge, Participants: sent.Players}
	if !challenge.OwnCodes {
		results.Secret, err = challenge.Rules.ParseCode(string(sent.Secret))
		if err != nil {
			return play.Results{}, c.garbled()
		}
	}
	return results, nil
}

// DeleteChallenge implements [play.Player].
func (c *Client) DeleteChallenge(ctx context.Context, id string) error {
	_, err := send[struct{}](ctx, c, &call{method: http.MethodDelete, path: challengePath(id)})
	return err
}

// decodeChallenge takes a call's results.
func (c *Client) decodeChallenge(sent wire.Challenge, err error) (play.Challenge, error) {
	if err != nil {
		return play.Challenge{}, err
	}
	challenge, err := sent.Parse()
	if err != nil {
		return play.Challenge{}, c.garbled()
	}
	challenge.Site, _ = ParseSite(sent.URL) // without one, links use the client's own
	return challenge, nil
}
