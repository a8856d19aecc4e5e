package api_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/api"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// send makes a request, and gives its status and whether its reply arrived whole.
func (b bot) send(method, path string, body io.Reader) (status int, whole bool) {
	r, err := http.NewRequestWithContext(b.Context(), method, b.site+wire.Prefix+path, body)
	if err != nil {
		panic(err)
	}
	r.Header.Set("Authorization", "Bearer "+b.key)
	reply, err := http.DefaultClient.Do(r)
	if err != nil {
		return 0, false
	}
	defer reply.Body.Close()
	_, err = io.Copy(io.Discard, reply.Body)
	return reply.StatusCode, err == nil
}

// giveUpOne gives the player a lost game.
func (b bot) giveUpOne() {
	b.call(200, "POST /games/"+b.call(201, "POST /games", "{}").field("id")+"/resignation", "")
}

func TestOneOfTwoRacingKeyReplacementsWins(t *testing.T) {
	eachStore(t, func(b bot) {
		for range 10 {
			b, statuses := b.another(), make([]int, 2)
			var group sync.WaitGroup
			for i := range statuses {
				group.Go(func() { statuses[i], _ = b.send(http.MethodPost, "/me/key", nil) })
			}
			group.Wait()
			slices.Sort(statuses)
			if !slices.Equal(statuses, []int{200, 401}) {
				b.Errorf("got %v, want one 200 and one 401", statuses)
			}
		}
	})
}

func TestACallerMayChooseTheNewKey(t *testing.T) {
	b := newBot(t, storetest.SQLite(t))
	id, key := b.call(200, "GET /me", "").field("id"), strings.Repeat("0f", 16)
	choice := `{"key": "` + key + `"}`
	b.call(422, "POST /me/key", `{"key": "short"}`)
	b.call(200, "POST /me/key", choice).has("key", key)
	b.call(401, "POST /me/key", choice).has("detail", "That key was replaced. Use the new one.")
	b.key = key
	b.call(200, "POST /me/key", choice).has("key", key)
	b.call(200, "GET /me", "").has("id", id)
}

func TestMergeAndImport(t *testing.T) {
	laptop := newBot(t, storetest.SQLite(t))
	phone, elsewhere := laptop.another(), newBot(t, storetest.SQLite(t))
	laptop.giveUpOne()
	phone.giveUpOne()
	phone.call(201, "POST /games", "{}")
	laptop.call(200, "POST /me/merge", `{"key": "`+phone.key+`"}`).has("lost", "2", "in_progress", "1")
	laptop.call(422, "POST /me/merge", `{"key": "`+phone.key+`"}`)
	phone.call(401, "GET /me", "")

	export := laptop.call(200, "GET /me/export", "").hasHeader("Content-Type", "application/json").body
	elsewhere.call(422, "POST /me/import", export[:len(export)/2])
	elsewhere.call(200, "POST /me/import", export+strings.Repeat(" ", api.MaxBody)).has("added", "2", "skipped", "1", "notes.0", "2 games were added.")
	elsewhere.call(200, "POST /me/import", export).has("added", "0", "skipped", "3")

	unsized := io.MultiReader(strings.NewReader(`{"notes": [` + strings.Repeat(`"`+strings.Repeat("x", 1<<10)+`",`, request.MaxImport>>10)))
	if status, _ := elsewhere.send(http.MethodPost, "/me/import", unsized); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a file over the limit got %d", status)
	}
}

func TestAnExportThatFailsIsNotTakenForWhole(t *testing.T) {
	location := storetest.SQLite(t)
	b := newBot(t, location)
	b.giveUpOne()
	if _, err := storetest.SQL(t, location).Exec(`UPDATE games SET rules = 'damaged'`); err != nil {
		t.Fatal(err)
	}
	if status, whole := b.send(http.MethodGet, "/me/export", nil); whole && status == http.StatusOK {
		t.Error("the reply ended as if it were the whole export")
	}
}
