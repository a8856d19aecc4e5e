package api_test

import (
	"fmt"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestAGameToTheLetter(t *testing.T) {
	eachStore(t, func(b bot) {
		b.call(201, "POST /games", `{"rules": "Rainbow", "secret": "RGIV"}`).hasHeader("Location", "/api/v1/games/1").has("guesses", "[]")
		b.call(201, "POST /games/1/guesses", `{"code": "r o y g"}`).has("", `{"created_at":"2027-01-31T12:00:00Z",`+
			`"expires_at":"2027-03-02T12:00:00Z","guesses":[{"code":"ROYG","exact":1,"near":1,"revealed":"R___"}],"guesses_left":7,`+
			`"hinted":false,"id":"1","kind":"practice","practice":true,"rules":{"colors":7,"hard":false,"max_guesses":8,"name":"rainbow","pegs":4,`+
			`"positions":true,"preset":"rainbow","repeats":true,"symbols":"ROYGBIV"},"score":0,"status":"in_progress",`+
			`"updated_at":"2027-01-31T12:00:00Z"}`)
		b.call(201, "POST /games/1/guesses", `{"code": "RGIV"}`).has("status", "won", "score", "87", "secret", "RGIV", "guesses_left", "7")

		b.call(201, "POST /games", "").has("rules.name", "classic", "practice", "false")
		b.call(200, "POST /games/2/resignation", "").has("status", "lost", "guesses_left", "0")
		b.call(200, "GET /me/stats?rules=classic", "").has("", `{"average_guesses":0,"average_score":0,"best_score":0,"best_streak":0,`+
			`"daily_streak":0,"distribution":[0,0,0,0,0,0,0,0,0,0],"games":1,"hinted":0,"in_progress":0,"lost":1,"points":0,"streak":0,"won":0}`)
		b.call(200, "GET /games?limit=1", "").has("items.0.id", "2", "next_cursor", "2-1801396800000")
		b.call(200, "GET /games?limit=1&cursor=2-1801396800000", "").has("items.0.id", "1", "next_cursor", "null")
		b.call(200, "GET /games?status=in_progress", "").has("", `{"items":[]}`)
	})
}

func TestRulesPostedBackGiveTheSameBoard(t *testing.T) {
	eachStore(t, func(b bot) {
		board := b.call(201, "POST /games", `{"rules": "bulls", "pegs": 3, "colors": 5, "positions": true, "hard": true}`).
			has("rules.name", "custom", "rules.symbols", "01234")
		fields := []string{fmt.Sprintf(`"rules": %q`, board.field("rules.preset"))}
		for _, name := range []string{"pegs", "colors", "max_guesses", "repeats", "positions", "hard"} {
			fields = append(fields, fmt.Sprintf(`%q: %s`, name, board.field("rules."+name)))
		}
		b.call(201, "POST /games", "{"+strings.Join(fields, ",")+"}").has("rules", board.field("rules"))
	})
}

// Two servers are alike but for the secret, so any difference between their answers is a leak.
func TestNothingDependsOnTheSecretButTheFeedback(t *testing.T) {
	var transcripts []string
	for _, secret := range []string{"CDEF", "FEDC"} {
		b := newBot(t, storetest.SQLite(t))
		var transcript strings.Builder
		for _, a := range []answer{
			b.call(201, "POST /games", `{"secret": "`+secret+`"}`), b.call(201, "POST /games/1/guesses", `{"code": "AABB"}`),
			b.call(422, "POST /games/1/guesses", `{"code": "AABB"}`), b.call(200, "POST /games/1/hints", ""),
			b.call(409, "GET /games/1/review", ""), b.call(200, "GET /games/1", ""), b.call(200, "GET /games", ""), b.call(200, "GET /me/export", ""),
		} {
			a.header.Del("Date")
			fmt.Fprintln(&transcript, a.header, a.body)
		}
		transcripts = append(transcripts, transcript.String())
	}
	if transcripts[0] != transcripts[1] {
		t.Errorf("the answers differ:\n%s\n%s", transcripts[0], transcripts[1])
	}
}

func TestConditionalRequests(t *testing.T) {
	eachStore(t, func(b bot) {
		tag := b.call(201, "POST /games", `{"secret": "ABCD"}`).header.Get("ETag")
		for _, move := range []struct {
			status     int
			path, body string
		}{{201, "guesses", `{"code": "AABB"}`}, {200, "hints", ""}, {200, "resignation", ""}} {
			b.call(304, "GET /games/1", "", "If-None-Match", `"other", W/`+tag).hasHeader("ETag", tag)
			b.call(move.status, "POST /games/1/"+move.path, move.body)
			tag = b.call(200, "GET /games/1", "", "If-None-Match", tag).header.Get("ETag")
		}
		b.call(200, "HEAD /games/1", "").hasHeader("ETag", tag).hasHeader("Cache-Control", "private, no-cache")
	})
}

func TestRefusals(t *testing.T) {
	eachStore(t, func(b bot) {
		b.call(201, "POST /games", `{"secret": "ABCD", "hard": true}`)
		b.call(201, "POST /games/1/guesses", `{"code": "ACDF"}`)
		b.call(201, "POST /games", "")
		b.call(200, "POST /games/2/resignation", "")
		b.another().call(201, "POST /games", "")
		for _, test := range []struct {
			status                       int
			request, body, reason, cause string
		}{
			{422, "POST /games/1/guesses", `{"code": "ABC"}`, "invalid-code", "3 pegs"},
			{422, "POST /games/1/guesses", `{"code": "` + strings.Repeat("A", 2000) + `"}`, "invalid-code", "too long"},
			{422, "POST /games/1/guesses", `{"code": "acdf"}`, "duplicate-guess", "already guess 1"},
			{422, "POST /games/1/guesses", `{"code": "EEEE"}`, "breaks-clue", "Guess 1 (ACDF)"},
			{409, "POST /games/2/guesses", `{"code": "ABCD"}`, "game-over", "over"},
			{409, "POST /games/2/hints", "", "game-over", "over"},
			{409, "GET /games/1/review", "", "not-over", "in progress"},
			{404, "GET /games/3", "", "not-found", "no game"},
			{404, "GET /games/%00", "", "not-found", "no game"},
			{404, "POST /games", `{"challenge": "\u0000"}`, "not-found", "challenge"},
			{422, "POST /games", `{"pegs": 9}`, "invalid-rules", "2 to 8 pegs"},
			{422, "POST /games", `{"daily": "2027-01-31", "hard": true}`, "invalid-request", "own rules"},
			{422, "GET /me/stats?rules=chess", "", "invalid-rules", "chess"},
			{422, "POST /games", `{"peggs": 4}`, "", "peggs"},
			{422, "POST /games", `{"pegs": "four"}`, "", "pegs"},
			{422, "POST /games/1/guesses", `{}`, "", "code"},
			{400, "POST /games/1/guesses", `{"code": `, "", "JSON"},
			{422, "GET /games?limit=101", "", "", "limit"},
			{413, "POST /games", strings.Repeat(" ", api.MaxBody+1), "", "16 KiB"},
			{404, "GET /scores", "", "", "openapi.json"},
		} {
			problem := b.call(test.status, test.request, test.body).has("status", fmt.Sprint(test.status))
			if test.reason != "" {
				problem.has("type", "urn:codebreaker:"+test.reason)
			}
			if detail := problem.field("detail"); !strings.Contains(detail, test.cause) {
				b.Errorf("%s: the detail %q does not name %q", test.request, detail, test.cause)
			}
		}
		b.call(200, "GET /games/1", "").has("guesses_left", "9")
		b.call(405, "PUT /games", "").hasHeader("Allow", "GET, HEAD, POST")
		b.call(405, "GET /games/1/guesses", "").hasHeader("Allow", "POST")
	})
}

func TestABodyMayFillItsLimit(t *testing.T) {
	newBot(t, storetest.SQLite(t)).call(201, "POST /games", "{}"+strings.Repeat(" ", api.MaxBody-2))
}

func TestKeys(t *testing.T) {
	eachStore(t, func(b bot) {
		stranger := bot{T: b.T, site: b.site}
		stranger.call(200, "GET /rules", "").has("items.3.name", "bulls")
		stranger.call(401, "GET /me?key="+b.key, "").hasHeader("WWW-Authenticate", "Bearer")
		stranger.call(401, "POST /games", `{"pegs": "the key is asked for first"}`)
		cookie := request.KeyCookie + "=" + b.key
		stranger.call(200, "GET /me", "", "Cookie", cookie).has("id", "1").hasHeader("Cache-Control", "no-store")
		stranger.call(403, "DELETE /me", "", "Cookie", cookie, "Origin", "https://elsewhere.example")

		renewed := bot{b.T, b.site, b.call(200, "POST /me/key", "").field("key")}
		b.call(401, "GET /me", "")
		renewed.call(204, "DELETE /me", "")
		renewed.call(401, "GET /me", "")
	})
}

func TestCompetitions(t *testing.T) {
	eachStore(t, func(b bot) {
		b.call(201, "POST /games", `{"daily": "2027-01-31"}`).has("daily", "2027-01-31", "id", "1")
		b.call(200, "POST /games", `{"daily": "2027-01-31"}`).has("id", "1")

		challenge := b.call(201, "POST /challenges", `{"max_guesses": 2, "secret": "CAFE"}`)
		id, friend := challenge.field("id"), b.another()
		challenge.has("url", b.site+"/c/"+id)
		friend.call(201, "POST /games", `{"challenge": "`+id+`"}`).has("challenge", id, "practice", "true", "secret", "null")
		friend.call(409, "GET /games/2/standings", "")
		friend.call(201, "POST /games/2/guesses", `{"code": "CAFE"}`)
		const standings = `{"distribution":[1,0],"lost":0,"players":1}`
		friend.call(200, "GET /games/2/standings", "").has("", standings)
		friend.call(200, "GET /challenges", "").has("items", "[]")
		b.call(200, "GET /challenges", "").has("items.0.standings", standings)
	})
}

func TestTheCoach(t *testing.T) {
	eachStore(t, func(b bot) {
		b.call(201, "POST /games", `{"secret": "ABCD"}`)
		b.call(201, "POST /games/1/guesses", `{"code": "ABCC"}`)
		b.call(201, "POST /games/1/guesses", `{"code": "ABDE"}`)
		b.call(200, "POST /games/1/hints", "").has("candidates", "2", "possible", `["A","B","CE","CD"]`, "expected", "1.5", "chance", "1", "proven", "true")
		b.call(201, "POST /games/1/guesses", `{"code": "ABCD"}`).has("hinted", "true")
		b.call(200, "GET /games/1/review", "").
			has("moves.0.candidates_before", "1296", "moves.2.candidates_after", "1", "moves.2.best", "ABCD", "moves.2.verdict", "best")
	})
}
