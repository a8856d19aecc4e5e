package api_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func TestMain(m *testing.M) {
	defer storetest.Stop()
	m.Run()
}

// A bot calls a real server, on which it is always noon UTC on 2027-01-31.
type bot struct {
	*testing.T
	site, key string
}

func newBot(t *testing.T, location string) bot {
	now := func() time.Time { return time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC) }
	site := httptest.NewServer(server.New(service.New(storetest.Open(t, location), service.Config{Now: now}), server.Config{}))
	t.Cleanup(site.Close)
	return bot{T: t, site: site.URL}.another()
}

func eachStore(t *testing.T, test func(b bot)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) { test(newBot(t, location)) })
}

// another is a new player on the same server.
func (b bot) another() bot {
	b.key = b.call(201, "POST /players", "").field("key")
	return b
}

type answer struct {
	*testing.T
	header http.Header
	body   string
}

// call makes a request such as "GET /me", with pairs of headers, and checks its status.
func (b bot) call(status int, request, body string, headers ...string) answer {
	b.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, err := http.NewRequestWithContext(b.Context(), method, b.site+wire.Prefix+path, strings.NewReader(body))
	if err != nil {
		b.Fatal(err)
	}
	if b.key != "" {
		r.Header.Set("Authorization", "Bearer "+b.key)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	reply, err := http.DefaultClient.Do(r)
	if err != nil {
		b.Fatal(err)
	}
	defer reply.Body.Close()
	read, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != status {
		b.Fatalf("%s %.60s: got %d %s (%v), want %d", request, body, reply.StatusCode, read, err, status)
	}
	if kind := reply.Header.Get("Content-Type"); status >= 400 && kind != "application/problem+json" {
		b.Errorf("%s: an error of type %s", request, kind)
	}
	return answer{b.T, reply.Header, string(read)}
}

// field gives the value at a path such as "guesses.0.exact": a string as it is, and anything else as JSON.
func (a answer) field(path string) string {
	a.Helper()
	var node any
	if err := json.Unmarshal([]byte(a.body), &node); err != nil {
		a.Fatalf("%v in %s", err, a.body)
	}
	for step := range strings.FieldsFuncSeq(path, func(c rune) bool { return c == '.' }) {
		if i, err := strconv.Atoi(step); err == nil {
			node = node.([]any)[i]
		} else {
			node = node.(map[string]any)[step]
		}
	}
	if text, ok := node.(string); ok {
		return text
	}
	encoded, _ := json.Marshal(node)
	return string(encoded)
}

// has checks pairs of a field's path and its value.
func (a answer) has(pairs ...string) answer {
	a.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if got := a.field(pairs[i]); got != pairs[i+1] {
			a.Errorf("%q is %s, want %s", pairs[i], got, pairs[i+1])
		}
	}
	return a
}

func (a answer) hasHeader(name, want string) answer {
	a.Helper()
	if got := a.header.Get(name); got != want {
		a.Errorf("%s is %q, want %q", name, got, want)
	}
	return a
}
