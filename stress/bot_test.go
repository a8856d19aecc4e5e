package stress

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// A plan is a guess, and what to do after each answer. Having one spares the bots any thought.
type plan struct {
	guess game.Code
	next  map[game.Feedback]*plan
}

// firstThatFits wins every classic game, in 5.76 guesses on average.
var firstThatFits = sync.OnceValue(func() *plan {
	rules, root := game.Classic(), &plan{}
	for i := range rules.Codes() {
		secret, at := rules.CodeAt(i), root
		for at.guess != "" {
			answer := rules.Feedback(secret, at.guess)
			if at.next[answer] == nil {
				at.next[answer] = &plan{}
			}
			at = at.next[answer]
		}
		*at = plan{secret, map[game.Feedback]*plan{}}
	}
	return root
})

// A bot is a player with a connection of their own, who plays whole classic games.
type bot struct {
	client    http.Client
	site, key string
	confirmed map[string]int // how many guesses the server has answered for, by game

	game string // empty between games
	plan *plan
}

func newBots(tb testing.TB, site string, count int) []*bot {
	tb.Helper()
	bots := make([]*bot, count)
	for i := range bots {
		b := &bot{client: http.Client{Transport: &http.Transport{}}, site: site, confirmed: map[string]int{}}
		tb.Cleanup(b.client.CloseIdleConnections)
		var player wire.NewPlayer
		must(tb, b.call(tb.Context(), "POST", "/players", "", &player))
		bots[i], b.key = b, player.Key.Key
	}
	return bots
}

// A status is an answer that is an error.
type status int

func (s status) Error() string { return fmt.Sprint("status ", int(s)) }

func (b *bot) call(ctx context.Context, method, path, body string, answer any) error {
	r, err := http.NewRequestWithContext(ctx, method, b.site+wire.Prefix+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	r.Header.Set("Authorization", "Bearer "+b.key)
	reply, err := b.client.Do(r)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	read, err := io.ReadAll(reply.Body)
	if err != nil {
		return err
	}
	if reply.StatusCode >= http.StatusBadRequest {
		return status(reply.StatusCode)
	}
	return json.Unmarshal(read, answer)
}

// move starts a game or makes a guess, and reports whether it was a guess. After an error, it leaves the game.
func (b *bot) move(ctx context.Context) (guessed bool, err error) {
	var g struct {
		ID      string
		Status  game.Status
		Guesses []game.Feedback
	}
	guessed = b.game != ""
	if guessed {
		err = b.call(ctx, "POST", "/games/"+b.game+"/guesses", `{"code":"`+string(b.plan.guess)+`"}`, &g)
	} else {
		err = b.call(ctx, "POST", "/games", "{}", &g)
	}
	b.game = ""
	if err != nil {
		return false, err
	}
	b.confirmed[g.ID] = len(g.Guesses)
	if g.Status == game.InProgress {
		b.game, b.plan = g.ID, firstThatFits()
		for _, answer := range g.Guesses {
			b.plan = b.plan.next[answer]
		}
	}
	return guessed, nil
}
