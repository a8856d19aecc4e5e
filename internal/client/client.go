// Package client is a [play.Player] whose games are on a server.
package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// ErrKeyRefused is in the error for a key that the server does not know.
var ErrKeyRefused = errors.New("refuses the key")

// A Client is one player of one server. It is safe for concurrent use.
type Client struct {
	Timeout   time.Duration // for each request
	site, key string
}

var _ play.Player = (*Client)(nil)

// ParseSite reduces an address, such as any link to a server, to the one text that stands for that server.
func ParseSite(address string) (string, error) {
	site, err := url.Parse(strings.TrimSpace(address))
	if err != nil { // not before: a host may end in a full stop, and have a key saved under that name
		site, err = url.Parse(play.TrimLink(address))
	}
	if err != nil || site.Hostname() == "" || site.Scheme != "http" && site.Scheme != "https" {
		return "", fmt.Errorf("a server's address starts with http:// or https:// and has a host, unlike %.100q", address)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[site.Scheme]
	return site.Scheme + "://" + strings.TrimSuffix(strings.ToLower(site.Host), usualPort), nil
}

// New plays at a site that [ParseSite] gave, as the holder of a key.
func New(site, key string) *Client {
	return &Client{Timeout: 15 * time.Second, site: site, key: strings.TrimSpace(play.Printable(key))}
}

// Register makes a player at a site, and gives their key.
func Register(ctx context.Context, site string) (string, error) {
	c := New(site, "")
	made, err := send[wire.NewPlayer](ctx, c, &call{method: http.MethodPost, path: "/players"})
	if err == nil && made.Key.Key == "" {
		err = c.garbled()
	}
	return made.Key.Key, err
}

// Check asks whether the server takes the key.
func (c *Client) Check(ctx context.Context) error {
	_, err := get[wire.Player](ctx, c, "/me")
	return err
}

// Site implements [play.Player].
func (c *Client) Site() string { return c.site }

// gamePath escapes dots too, so that no id can be a step in a path.
func gamePath(id string) string {
	return "/games/" + strings.ReplaceAll(url.PathEscape(cmp.Or(id, "0")), ".", "%2E")
}

// Start implements [play.Player].
func (c *Client) Start(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	request := &call{
		method: http.MethodPost, path: "/games", body: wire.NewSetup(setup),
		repeatable: setup.Reuse || setup.Daily != "" && !setup.Practice || setup.Challenge != "" || setup.Link != "",
	}
	g, err := c.decodeGame(send[wire.Game](ctx, c, request))
	return g, err == nil && request.status == http.StatusCreated, err
}

// Game implements [play.Player].
func (c *Client) Game(ctx context.Context, id string) (play.Game, error) {
	return c.decodeGame(get[wire.Game](ctx, c, gamePath(id)))
}

// Games implements [play.Player].
func (c *Client) Games(ctx context.Context, query play.Query) (play.Page, error) {
	if err := query.Check(); err != nil {
		return play.Page{}, err
	}
	values := url.Values{"status": {string(query.Status)}, "cursor": {query.Cursor}}
	if query.LastPlayed {
		values.Set("order", "last_played")
	}
	if query.Limit != 0 {
		values.Set("limit", strconv.Itoa(query.Limit))
	}
	list, err := get[wire.GameList](ctx, c, "/games?"+values.Encode())
	if err != nil {
		return play.Page{}, err
	}
	if list.NextCursor != "" && (list.NextCursor == query.Cursor || len(list.Items) == 0) {
		return play.Page{}, c.garbled() // pages that would never end
	}
	page := play.Page{Next: list.NextCursor}
	for _, item := range list.Items {
		g, err := c.decodeGame(item, nil)
		if err != nil {
			return play.Page{}, err
		}
		page.Games = append(page.Games, g)
	}
	return page, nil
}

// Guess implements [play.Player].
func (c *Client) Guess(ctx context.Context, id, entry string) (play.Game, error) {
	entry = entry[:min(len(entry), game.MaxEntry+1)] // still too long, but within a request's limit
	return c.move(ctx, id, "/guesses", wire.Entry{Code: entry}, func(g play.Game) bool {
		code, _ := g.Rules.ParseCode(entry)
		return slices.ContainsFunc(g.Clues, func(clue game.Clue) bool { return clue.Guess == code })
	})
}

// GiveUp implements [play.Player].
func (c *Client) GiveUp(ctx context.Context, id string) (play.Game, error) {
	return c.move(ctx, id, "/resignation", nil, func(g play.Game) bool { return g.GaveUp })
}

// move may send a move twice, since the server refuses the second.
// When that follows a lost reply, the game itself shows whether the first was made.
func (c *Client) move(ctx context.Context, id, path string, body any, made func(play.Game) bool) (play.Game, error) {
	request := &call{method: http.MethodPost, path: gamePath(id) + path, body: body, repeatable: true}
	g, err := c.decodeGame(send[wire.Game](ctx, c, request))
	if err != nil && request.unsure {
		if now, lookErr := c.Game(ctx, id); lookErr == nil && made(now) {
			return now, nil
		}
	}
	return g, err
}

// Hint implements [play.Player].
func (c *Client) Hint(ctx context.Context, id string) (play.Advice, error) {
	return send[play.Advice](ctx, c, &call{method: http.MethodPost, path: gamePath(id) + "/hints", repeatable: true})
}

// Review implements [play.Player].
func (c *Client) Review(ctx context.Context, id string) (play.Review, error) {
	review, err := get[wire.Review](ctx, c, gamePath(id)+"/review")
	return review.Parse(), err
}

// Stats implements [play.Player].
func (c *Client) Stats(ctx context.Context, name string) (play.Stats, error) {
	return get[play.Stats](ctx, c, "/me/stats?rules="+url.QueryEscape(name))
}

// Progress implements [play.Player].
func (c *Client) Progress(ctx context.Context, name string) (play.Progress, error) {
	return get[play.Progress](ctx, c, "/me/progress?rules="+url.QueryEscape(name))
}

// Dailies implements [play.Player].
func (c *Client) Dailies(ctx context.Context, from, to play.Date) ([]play.DailyResult, error) {
	list, err := get[wire.List[play.DailyResult]](ctx, c, "/me/dailies?"+url.Values{"from": {string(from)}, "to": {string(to)}}.Encode())
	return list.Items, err
}
