package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/server"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// Each folder in testdata/formats holds a store that a release wrote, for each database, with what that
// release showed of it. They are never changed: every later release must open them and show as much.

var newFormat = flag.String("new-format", "", "write a folder of this `name` in testdata/formats")

// A specimen goes with a store.
type specimen struct {
	Key   string // of a player on the server
	Shown map[string]any
}

// A host serves a store at noon UTC on 2027-01-31.
type host struct {
	*testing.T
	server *server.Server
}

func newHost(t *testing.T, location string) host {
	s, now := storetest.Open(t, location), func() time.Time { return time.Date(2027, 1, 31, 12, 0, 0, 0, time.UTC) }
	return host{t, server.New(service.New(s, service.Config{Now: now}), server.Config{})}
}

func (h host) call(key, request, body string) (answer map[string]any) {
	h.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, reply := httptest.NewRequest(method, "/api/v1"+path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("Authorization", "Bearer "+key)
	h.server.ServeHTTP(reply, r)
	if reply.Code >= 300 || json.Unmarshal(reply.Body.Bytes(), &answer) != nil {
		h.Fatalf("%s: %d %s", request, reply.Code, reply.Body)
	}
	return answer
}

func (h host) register() string { return h.call("", "POST /players", "")["key"].(string) }

// play starts a game and makes moves: a guess, "hints" or "resignation".
func (h host) play(key, setup string, moves ...string) map[string]any {
	g := h.call(key, "POST /games", setup)
	path := fmt.Sprint("POST /games/", g["id"], "/")
	for _, move := range moves {
		if move == "hints" || move == "resignation" {
			g = h.call(key, path+move, "")
		} else if g["status"] == "in_progress" {
			g = h.call(key, path+"guesses", `{"code": "`+move+`"}`)
		}
	}
	return g
}

// show gathers all that can be seen of a store, ending with the secrets that only giving up tells.
func (h host) show(location, key string) map[string]any {
	export := h.call(key, "GET /me/export", "")
	shown := map[string]any{"export": export}
	for _, command := range []string{"games", "stats", "stats --rules custom"} {
		var printed any
		if err := json.Unmarshal(h.terminal(location, command+" --json", ""), &printed); err != nil {
			h.Fatal(err)
		}
		shown[command] = printed
	}
	var plain any // the id of the challenge that asks for no name
	var results []any
	for _, listed := range export["challenges"].([]any) {
		challenge := listed.(map[string]any)
		results = append(results, h.call(key, fmt.Sprint("GET /challenges/", challenge["id"]), ""))
		if challenge["title"] == nil {
			plain = challenge["id"]
		}
	}
	shown["results"], shown["grades"] = results, h.call(key, "GET /me/progress?rules=custom", "")["games"]
	stranger := h.register()
	shown["secrets"] = []any{
		h.play(stranger, `{"daily": "2027-02-01"}`, "resignation")["secret"],
		h.play(stranger, fmt.Sprintf(`{"challenge": %q}`, plain), "resignation")["secret"],
		h.call(key, "POST /games/1/resignation", "")["secret"],
	}
	return shown
}

func (h host) terminal(location, command, typed string) []byte {
	h.Helper()
	cmd := exec.Command("codebreaker", append(strings.Fields(command), "--db", location)...)
	cmd.Stdin = strings.NewReader(typed)
	out, err := cmd.Output()
	if err != nil {
		h.Fatalf("%s: %v", command, err)
	}
	return out
}

// lacks names the first thing in some JSON that other JSON does not have. Objects may gain fields.
func lacks(got, want any, path string) string {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name := range want {
			if missing := lacks(fields[name], want[name], path+"/"+name); missing != "" {
				return missing
			}
		}
		return ""
	case []any:
		if items, _ := got.([]any); len(items) == len(want) {
			for i := range want {
				if missing := lacks(items[i], want[i], fmt.Sprint(path, "/", i)); missing != "" {
					return missing
				}
			}
			return ""
		}
	default:
		if got == want {
			return ""
		}
	}
	return fmt.Sprintf("%s is %v, want %v", path, got, want)
}

// files names a store's copy and its specimen.
func files(folder, location string) (copied, shown string) {
	if engines.IsURL(location) {
		return filepath.Join(folder, "postgres.sql"), filepath.Join(folder, "postgres.json")
	}
	return filepath.Join(folder, "sqlite.db"), filepath.Join(folder, "sqlite.json")
}

// restore puts a folder's store at a location, and gives its specimen.
func restore(t *testing.T, folder, location string) (s specimen) {
	copied, shown := files(folder, location)
	content, err := os.ReadFile(copied)
	written, readErr := os.ReadFile(shown)
	err = errors.Join(err, readErr, json.Unmarshal(written, &s))
	if err == nil && engines.IsURL(location) {
		_, err = storetest.SQL(t, location).Exec(string(content))
	} else if err == nil {
		err = os.WriteFile(location, content, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStoresOfEveryFormatOpenWhole(t *testing.T) {
	folders, _ := filepath.Glob("testdata/formats/*")
	if migrations, _ := filepath.Glob("../../internal/store/migrations/*"); len(folders) != len(migrations) {
		t.Errorf("there are %d formats and stores of %d: see TestWriteANewFormat", len(migrations), len(folders))
	}
	for _, folder := range folders {
		storetest.Each(t, func(t *testing.T, location string) {
			want := restore(t, folder, location)
			if missing := lacks(newHost(t, location).show(location, want.Key), want.Shown, folder); missing != "" {
				t.Error(missing)
			}
		})
	}
}

func TestWriteANewFormat(t *testing.T) {
	if *newFormat == "" {
		t.Skip("it writes files, and is run by hand with -new-format")
	}
	folder := filepath.Join("testdata", "formats", *newFormat)
	if err := os.Mkdir(folder, 0o755); errors.Is(err, fs.ErrExist) {
		t.Fatal("a format's stores are never written again")
	}
	storetest.Each(t, func(t *testing.T, location string) {
		h := newHost(t, location)
		key := h.register()
		h.play(key, `{"rules": "super", "hard": true}`, "AABBC")
		h.play(key, `{"rules": "rainbow"}`, "ROYG", "hints", "resignation")
		h.play(key, `{"pegs": 2, "colors": 2}`, "AA", "AB", "BA", "BB")
		h.play(key, `{"rules": "bulls", "seed": "hello"}`, "0123", "7621")
		secret := h.play(h.register(), `{"daily": "2027-01-31"}`, "resignation")["secret"].(string)
		h.play(key, `{"daily": "2027-01-31"}`, secret)
		graded := h.play(key, `{"pegs": 2, "colors": 3}`, "AA", "BB", "CC", "AB", "BA", "AC", "CA", "BC", "CB")["id"]
		h.call(key, fmt.Sprint("GET /games/", graded, "/review"), "")
		h.play(key, `{"puzzle": {"level": 2}}`, "resignation")
		h.play(key, `{"daily": "2027-01-20", "practice": true}`, "AABB")
		round := h.call(key, "POST /challenges", `{"title": "Café", "names": true, "hints": false, "secret": "FADE"}`)["id"]
		h.play(h.register(), fmt.Sprintf(`{"challenge": %q, "name": "Player 1"}`, round), "AAAA", "FADE")
		h.play(h.register(), fmt.Sprintf(`{"challenge": %q, "name": "Player 2"}`, round), "AABB")
		h.call(key, fmt.Sprint("PATCH /challenges/", round, "/players/2"), `{"name": "Player Two"}`)
		h.call(key, fmt.Sprint("POST /challenges/", round, "/closure"), "")
		h.call(key, "POST /me/import", `{"stats": {}, "games": [], "lessons": ["`+course.Lessons()[0].ID+`"], "check_guesses": true,
			"lessons_begun": {"games": "2027-01-01T00:00:00Z"}, "attempts": [{"daily": "2027-01-30", "status": "won", "guesses": 4}],
			"expired_games": [{"id": "1", "created_at": "2027-01-02T00:00:00Z", "rules": "classic", "won_in": 4, "score": 70},
				{"id": "2", "created_at": "2027-01-03T00:00:00Z", "kind": "balance", "rules": "classic", "streak": 1, "best_streak": 9}]}`)
		h.call(key, fmt.Sprint("GET /games/", h.play(key, `{}`, "AAAA", "resignation")["id"], "/review"), "")
		h.call(key, fmt.Sprint("GET /games/", h.play(key, `{"drill": {"habit": "few-colours"}}`, "AABC")["id"], "/review"), "")
		challenge := h.call(key, "POST /challenges", `{"positions": true, "secret": "CAFE"}`)["id"]
		h.play(h.register(), fmt.Sprintf(`{"challenge": %q}`, challenge), "FACE", "CAFE")
		h.terminal(location, "play", "ROYG\ngive up\ny\nRRRR\n")
		h.terminal(location, "play --rules classic --pegs 2 --colors 2", "AA\nAB\nBA\nBB\n")

		copied, shown := files(folder, location)
		var err error
		if engines.IsURL(location) {
			dump, dumpErr := exec.Command("pg_dump", "--inserts", "--no-owner", "--no-privileges", location).Output()
			forPsql := regexp.MustCompile(`(?m)^(--|\\|SET |SELECT pg_catalog.set_config).*\n+`)
			err = errors.Join(dumpErr, os.WriteFile(copied, forPsql.ReplaceAll(dump, nil), 0o644))
		} else {
			err = engines.Backup(t.Context(), location, copied)
		}
		written, marshalErr := json.MarshalIndent(specimen{key, h.show(location, key)}, "", " ")
		if err := errors.Join(err, marshalErr, os.WriteFile(shown, append(written, '\n'), 0o644)); err != nil {
			t.Fatal(err)
		}
	})
}
