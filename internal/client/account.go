package client

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// Export writes all that the server keeps of the player, once the whole of it has arrived.
func (c *Client) Export(ctx context.Context, w io.Writer) error {
	export, err := send[json.RawMessage](ctx, c, &call{method: http.MethodGet, path: "/me/export", repeatable: true, large: true})
	if err != nil {
		return err
	}
	for line := range strings.SplitSeq(strings.TrimSpace(string(export)), "\n") {
		if _, err := io.WriteString(w, play.Printable(line)+"\n"); err != nil {
			return err
		}
	}
	return nil
}

// Import sends an export, as it was saved, for the server to add its games.
func (c *Client) Import(ctx context.Context, export []byte) (wire.ImportResult, error) {
	return send[wire.ImportResult](ctx, c, &call{method: http.MethodPost, path: "/me/import", body: export, large: true})
}

// Merge gives the player all that belongs to the holder of another key.
func (c *Client) Merge(ctx context.Context, otherKey string) error {
	_, err := send[wire.Stats](ctx, c, &call{method: http.MethodPost, path: "/me/merge", body: wire.Merge{Key: otherKey}})
	return err
}

// Holdings counts what the player has.
func (c *Client) Holdings(ctx context.Context) (play.Holdings, error) {
	presets, err := c.Stats(ctx, "")
	if err != nil {
		return play.Holdings{}, err
	}
	custom, customErr := c.Stats(ctx, game.Custom)
	finished, finishedErr := c.Games(ctx, play.Query{Status: play.Finished, Limit: 1})
	challenges, challengesErr := c.Challenges(ctx)
	h := play.Holdings{
		Finished: presets.Finished() + custom.Finished(), Points: presets.Points + custom.Points, Challenges: len(challenges),
	}
	h.OnlyPractice = h.Finished == 0 && len(finished.Games) > 0
	for _, err := range play.AllGames(ctx, c, game.InProgress) {
		if err != nil {
			return play.Holdings{}, err
		}
		h.InProgress++
	}
	return h, errors.Join(customErr, finishedErr, challengesErr)
}
