package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// A site is a server that takes requests from any made-up address, on a clock that the test moves.
type site struct {
	*testing.T
	*server.Server
	now time.Time
	log bytes.Buffer
	key string
}

func newSite(t *testing.T, location string, config server.Config) *site {
	s := &site{T: t, now: time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC)}
	config.Log = slog.New(slog.NewTextHandler(&s.log, nil))
	service := service.New(storetest.Open(t, location), service.Config{Now: func() time.Time { return s.now }})
	_, key, err := service.Register(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s.Server, s.key = server.New(service, config), key
	return s
}

// from sends a request such as "GET /healthz", with pairs of headers.
func (s *site) from(address, request, body string, headers ...string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(request, " ")
	r, reply := httptest.NewRequestWithContext(s.Context(), method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.Host, r.RemoteAddr = "inner.example", net.JoinHostPort(address, "5000")
	r.Header.Set("Authorization", "Bearer "+s.key)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Add(headers[i], headers[i+1])
	}
	s.ServeHTTP(reply, r)
	return reply
}

func (s *site) want(status int, request, body string) *httptest.ResponseRecorder {
	s.Helper()
	reply := s.from("192.0.2.1", request, body)
	if reply.Code != status {
		s.Fatalf("%s: got %d %s, want %d", request, reply.Code, reply.Body, status)
	}
	return reply
}

func TestTheRateLimit(t *testing.T) {
	s := newSite(t, storetest.SQLite(t), server.Config{RateLimit: 2})
	allowed := func(address string, headers ...string) (n int) {
		for n < 100 && s.from(address, "GET /api/v1/rules", "", headers...).Code == http.StatusOK {
			n++
		}
		return n
	}
	got := []int{
		allowed("192.0.2.1"), allowed("192.0.2.2"), allowed("192.0.2.1", "X-Forwarded-For", "192.0.2.3"),
		allowed("2001:db8::1"), allowed("2001:db8::2"), allowed("2001:db8:0:1::1"),
	}
	s.now = s.now.Add(time.Second)
	if got, want := fmt.Sprint(append(got, allowed("192.0.2.1"))), "[10 10 0 10 0 10 2]"; got != want {
		t.Errorf("requests allowed: %s, want %s", got, want)
	}
	for request, kind := range map[string]string{"GET /api/v1/rules": "application/problem+json", "GET /": "text/html"} {
		if header := s.want(429, request, "").Header(); header.Get("Retry-After") != "1" || !strings.HasPrefix(header.Get("Content-Type"), kind) {
			t.Errorf("%s was refused with %v", request, header)
		}
	}
	s.want(200, "GET /healthz", "")
	s.want(200, "GET /static/app/icon.svg", "")
}

func TestOnlyNamedProxiesAreBelieved(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	public := &url.URL{Scheme: "https", Host: "public.example"}
	for _, test := range []struct {
		config                     server.Config
		peer, hops, client, origin string
	}{
		{server.Config{}, "10.0.0.1", "192.0.2.9", "10.0.0.1", "http://inner.example"},
		{server.Config{TrustedProxies: proxies}, "192.0.2.1", "192.0.2.9", "192.0.2.1", "http://inner.example"},
		{server.Config{TrustedProxies: proxies}, "10.0.0.1", "192.0.2.9", "192.0.2.9", "https://outer.example"},
		{server.Config{TrustedProxies: proxies}, "::ffff:10.0.0.1", "198.51.100.1, 192.0.2.9, 10.0.0.2", "192.0.2.9", "https://outer.example"},
		{server.Config{TrustedProxies: proxies}, "10.0.0.1", "unknown", "10.0.0.1", "https://outer.example"},
		{server.Config{TrustedProxies: proxies, PublicURL: public}, "10.0.0.1", "192.0.2.9", "192.0.2.9", "https://public.example"},
	} {
		s := newSite(t, storetest.SQLite(t), test.config)
		link := s.from(test.peer, "POST /api/v1/challenges", `{"secret": "CAFE"}`,
			"X-Forwarded-For", test.hops, "X-Forwarded-Proto", "https", "X-Forwarded-Host", "outer.example").Header().Get("Location")
		if !strings.HasPrefix(link, test.origin+"/c/") || !strings.HasSuffix(s.log.String(), "client="+test.client+"\n") {
			t.Errorf("from %s by way of %s: the link is %s and the log says %s", test.peer, test.hops, link, &s.log)
		}
	}
}

func TestTheLogHoldsNothingOfAPlayers(t *testing.T) {
	s := newSite(t, storetest.SQLite(t), server.Config{})
	var challenge struct{ ID string }
	if err := json.NewDecoder(s.want(201, "POST /api/v1/challenges", `{"secret": "CAFE"}`).Body).Decode(&challenge); err != nil {
		t.Fatal(err)
	}
	s.want(200, "GET /c/"+challenge.ID, "")
	s.want(201, "POST /api/v1/games", `{"secret": "CAFE"}`)
	s.want(201, "POST /api/v1/games/1/guesses?key="+s.key, `{"code": "CAFE"}`)
	s.want(404, "GET /%0Aforged%1B", "")
	log := s.log.String()
	for _, private := range []string{s.key, challenge.ID, "CAFE", "forged"} {
		if strings.Contains(log, private) {
			t.Errorf("the log has %s:\n%s", private, log)
		}
	}
	if !strings.Contains(log, `route="POST /api/v1/games/{id}/guesses" status=201`) {
		t.Errorf("the log lacks the guess:\n%s", log)
	}
}

func TestTheDatabaseGoesAwayAndComesBack(t *testing.T) {
	database := storetest.NewServer(t)
	s := newSite(t, database.Database(t), server.Config{})
	s.want(201, "POST /api/v1/games", `{"secret": "CAFE"}`)

	database.Crash()
	s.want(200, "GET /healthz", "")
	s.want(503, "GET /readyz", "")
	refusal := s.want(503, "POST /api/v1/games/1/guesses", `{"code": "CAFE"}`)
	if refusal.Header().Get("Retry-After") == "" || strings.Contains(s.log.String()+refusal.Body.String(), storetest.Password) {
		t.Errorf("refused with %v %s, and logged %s", refusal.Header(), refusal.Body, &s.log)
	}

	if err := database.Start(); err != nil {
		t.Fatal(err)
	}
	s.want(200, "GET /readyz", "")
	s.want(201, "POST /api/v1/games/1/guesses", `{"code": "CAFE"}`)
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return listener
}

func get(t *testing.T, from net.Listener, path string) string {
	reply, err := http.Get("http://" + from.Addr().String() + path)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(reply.Body)
	return string(body)
}

func TestRun(t *testing.T) {
	s, public, metrics := newSite(t, storetest.SQLite(t), server.Config{}), listen(t), listen(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := make(chan error)
	go func() { stopped <- s.Server.Run(ctx, public, metrics) }()

	const counted = `codebreaker_http_request_duration_seconds_count{route="/healthz",status="200"} 1`
	get(t, public, "/healthz")
	if !strings.Contains(get(t, metrics, "/metrics"), counted) || strings.Contains(get(t, public, "/metrics"), counted) {
		t.Error("the metrics should be on their own address, and only there")
	}

	// The server asks for this request's body, is told to stop, and only then gets it.
	conn, err := net.Dial("tcp", public.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	fmt.Fprintf(conn, "POST /api/v1/games HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n", s.key)
	if _, err := io.ReadFull(conn, make([]byte, len("HTTP/1.1 100 Continue\r\n\r\n"))); err != nil {
		t.Fatal(err)
	}
	stop()
	for ; ; time.Sleep(time.Millisecond) {
		late, err := net.Dial("tcp", public.Addr().String())
		if err != nil {
			break
		}
		late.Close()
	}
	fmt.Fprint(conn, "{}")
	if reply, _ := io.ReadAll(conn); !bytes.HasPrefix(reply, []byte("HTTP/1.1 201")) {
		t.Errorf("the request in flight got %q", reply)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
