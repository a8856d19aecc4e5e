package api_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestAMergeThatChangesAGameChangesItsTag(t *testing.T) {
	const daily = `{"daily": "2027-01-31"}`
	laptop := newBot(t, storetest.SQLite(t))
	phone := laptop.another()
	tag := laptop.call(201, "POST /games", daily).header.Get("ETag")
	phone.call(200, "POST /games/"+phone.call(201, "POST /games", daily).field("id")+"/resignation", "")
	laptop.call(200, "POST /me/merge", `{"key": "`+phone.key+`"}`)
	laptop.call(200, "GET /games/1", "", "If-None-Match", tag).has("kind", "practice")
}
