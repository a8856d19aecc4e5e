package client

import (
	"context"
	"net/url"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// Progress implements [play.Player].
func (c *Client) Progress(ctx context.Context, name string) (play.Progress, error) {
	sent, err := get[wire.Progress](ctx, c, "/me/progress?rules="+url.QueryEscape(name))
	return sent.Parse(), err
}

// Dailies implements [play.Player].
func (c *Client) Dailies(ctx context.Context, from, to play.Date) ([]play.DailyResult, error) {
	list, err := get[wire.DailyList](ctx, c, "/me/dailies?"+url.Values{"from": {string(from)}, "to": {string(to)}}.Encode())
	var results []play.DailyResult
	for _, item := range list.Items {
		results = append(results, play.DailyResult(item))
	}
	return results, err
}
