package stress

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// A hall counts what its pupils were answered.
type hall struct {
	site, joinCode    string
	requests, refused atomic.Int64

	mu    sync.Mutex
	hints times
}

var assetAddress = regexp.MustCompile(`/static/[^" >]+`)

// visit gets a page, or posts a form to it, and gives the page that it leads to.
func (h *hall) visit(b *testing.B, browser *http.Client, path string, form url.Values) (address, page string) {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	r, _ := http.NewRequestWithContext(b.Context(), method, h.site+path, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	reply, err := browser.Do(r)
	if err != nil {
		b.Error(err)
		return path, ""
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(reply.Body)
	h.requests.Add(1)
	if reply.StatusCode == http.StatusTooManyRequests || reply.StatusCode >= http.StatusInternalServerError {
		h.refused.Add(1)
	}
	return reply.Request.URL.Path, string(body)
}

// pupil joins the round as a browser would, and makes five guesses with a hint before each, while its page polls.
func (h *hall) pupil(b *testing.B, number int) {
	jar, _ := cookiejar.New(nil)
	browser := &http.Client{Jar: jar, Transport: &http.Transport{}}
	defer browser.CloseIdleConnections()
	_, page := h.visit(b, browser, "/join", nil)
	for _, asset := range assetAddress.FindAllString(page, -1) {
		h.visit(b, browser, asset, nil)
	}
	if number%5 == 0 {
		h.visit(b, browser, "/join?code=AAAAAA", nil)
	}
	invitation, _ := h.visit(b, browser, "/join?code="+h.joinCode, nil)
	board, _ := h.visit(b, browser, invitation, url.Values{"name": {fmt.Sprint("Pupil ", number)}})
	if !strings.HasPrefix(board, "/games/") {
		b.Errorf("pupil %d got no further than %s", number, board)
		return
	}
	random := rand.New(rand.NewPCG(1, uint64(number)))
	for range 5 {
		asked := time.Now()
		h.visit(b, browser, board, url.Values{"hint": {"1"}})
		h.mu.Lock()
		h.hints = append(h.hints, time.Since(asked))
		h.mu.Unlock()
		for range 2 {
			time.Sleep(3 * time.Second)
			h.visit(b, browser, board+"/round", nil)
		}
		h.visit(b, browser, board, url.Values{"code": {string(game.Classic().CodeAt(random.IntN(game.Classic().Codes())))}})
	}
}

// reviewLargeGames has a caller at another loopback address review one game of the largest board after another.
func reviewLargeGames(ctx context.Context, b *testing.B, site string, from net.IP) (reviews int64) {
	caller := newBots(b, site, 1)[0]
	caller.client.Transport = &http.Transport{DialContext: (&net.Dialer{LocalAddr: &net.TCPAddr{IP: from}}).DialContext}
	for ctx.Err() == nil {
		var g struct{ ID string }
		_ = caller.call(ctx, "POST", "/games", `{"pegs": 6, "colors": 10}`, &g)
		for _, code := range []string{"AAAABB", "CCCCDD", "EEEFFF", "GGGHHH"} {
			_ = caller.call(ctx, "POST", "/games/"+g.ID+"/guesses", `{"code": "`+code+`"}`, &g)
		}
		_ = caller.call(ctx, "POST", "/games/"+g.ID+"/resignation", "", &g)
		if caller.call(ctx, "GET", "/games/"+g.ID+"/review", "", &struct{}{}) == nil {
			reviews++
		}
	}
	return reviews
}

// BenchmarkHall has 300 pupils at one address arrive within 20 seconds at a server with default settings, beside two heavy callers.
func BenchmarkHall(b *testing.B) {
	const pupils, arrival = 300, 20 * time.Second
	server := listening(b, command(b, "codebreaker", "serve", "--db", storetest.SQLite(b), "--addr", "127.0.0.1:0"))
	h := &hall{site: server.site}
	var reviews atomic.Int64
	for b.Loop() {
		var round struct {
			JoinCode string `json:"join_code"`
		}
		must(b, newBots(b, h.site, 1)[0].call(b.Context(), "POST", "/challenges", `{"names": true}`, &round))
		h.joinCode = round.JoinCode
		ctx, leave := context.WithCancel(b.Context())
		var heavy, class sync.WaitGroup
		for _, host := range []byte{2, 3} {
			heavy.Go(func() { reviews.Add(reviewLargeGames(ctx, b, h.site, net.IPv4(127, 0, 0, host))) })
		}
		for number := range pupils {
			class.Go(func() { h.pupil(b, number) })
			time.Sleep(arrival / pupils)
		}
		class.Wait()
		leave()
		heavy.Wait()
	}
	report(b, map[string]float64{
		"requests": float64(h.requests.Load()), "refused": float64(h.refused.Load()), "large-reviews": float64(reviews.Load()),
		"hint-p50-ms": h.hints.ms(50), "hint-p99-ms": h.hints.ms(99),
	})
}
