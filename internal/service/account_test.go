package service_test

import (
	"bytes"
	"iter"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

func (p player) account() *service.Account { return p.Player.(*service.Account) }

func collect[T any](w *world, items iter.Seq2[T, error]) (all []T) {
	w.Helper()
	for item, err := range items {
		w.ok(err)
		all = append(all, item)
	}
	return all
}

func TestGamesArePrivate(t *testing.T) {
	eachStore(t, func(w *world) {
		local := player{world: w, Player: w.service.Local()}
		for _, owner := range []player{w.register(), local} {
			g, stranger := owner.classic(), w.register()
			for _, err := range []error{
				errOf(stranger.Game(w.Context(), g.ID)), errOf(stranger.Guess(w.Context(), g.ID, "ABCD")),
				errOf(stranger.GiveUp(w.Context(), g.ID)), errOf(stranger.Hint(w.Context(), g.ID)),
				errOf(stranger.Review(w.Context(), g.ID)), errOf(stranger.Standings(w.Context(), g.ID)),
				stranger.startErr(play.Setup{Retry: &play.Retry{Game: g.ID, From: 1}}),
			} {
				w.refused(err, play.NotFound, "")
			}
			w.equal("a stranger's games", len(stranger.ids(""))+stranger.stats("").Games(), 0)
		}
		w.refused(errOf(w.service.SignIn(w.Context(), "")), play.UnknownKey, "") // the local player has no key
	})
}

func TestKeys(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		g := p.classic()
		var stored []byte
		w.ok(w.db.QueryRow(`SELECT key_hash FROM players WHERE id <> 0`).Scan(&stored))
		if len(p.key)*5 < 128 || bytes.Contains(stored, []byte(p.key)) {
			w.Errorf("the key %s is short, or is stored as it is", p.key)
		}
		key := strings.Repeat("k3y", 11)
		for range 2 { // as after a lost reply
			w.ok(p.account().ReplaceKey(w.Context(), p.key, key))
		}
		w.refused(p.account().ReplaceKey(w.Context(), p.key, key+"2"), play.UnknownKey, "replaced") // the loser of a race
		w.refused(p.account().ReplaceKey(w.Context(), key, p.key), play.InvalidRequest, "used before")
		w.refused(p.account().ReplaceKey(w.Context(), key, w.register().key), play.InvalidRequest, "used before")
		w.refused(p.account().ReplaceKey(w.Context(), key, "hunter2"), play.InvalidRequest, "32 to 64")
		w.refused(errOf(w.service.SignIn(w.Context(), p.key)), play.UnknownKey, "replaced")
		account, err := w.service.SignIn(w.Context(), " “"+strings.ToUpper(key[:9])+"\u00a0"+key[9:]+"”\r\n")
		w.ok(err)
		w.ok(errOf(account.Game(w.Context(), g.ID)))
	})
}

func TestExportAndDelete(t *testing.T) {
	eachStore(t, func(w *world) {
		p, other := w.register(), w.register()
		account := p.account()
		challenge, err := p.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})
		w.ok(err)
		taken := other.start(play.Setup{Challenge: challenge.ID})
		daily, open := p.win(p.start(play.Setup{Daily: "2027-01-31"}), 3), p.classic()

		w.ok(errOf(p.Progress(w.Context(), ""))) // it grades the daily

		export, err := account.Export(w.Context())
		w.ok(err)
		records := collect(w, export.Games)
		w.equal("games", []any{len(records), *records[0].Game, *records[1].Game}, []any{2, open, daily})
		w.equal("statistics", export.Stats["classic"], p.stats("classic"))
		challenge.Started = 1
		w.equal("challenges", export.Challenges, []play.Challenge{challenge})
		w.equal("attempts", export.Attempts, []history.Attempt{{Daily: "2027-01-31", Status: game.Won, Guesses: 3}})

		w.equal("grades", len(collect(w, export.Graded)), 1)

		w.ok(account.Delete(w.Context()))
		w.refused(errOf(w.service.SignIn(w.Context(), p.key)), play.UnknownKey, "deleted")
		for _, table := range []string{"mistakes", "results", "entries"} {
			w.equal("rows in "+table, w.rows(table), 0)
		}
		w.equal("what is left is the other player's",
			[]int{w.rows("games"), w.rows("attempts"), w.rows("challenges")}, []int{1, 1, 0})
		other.guess(taken, "CAFE")
		w.refused(p.startErr(play.Setup{Rules: game.Classic()}), play.UnknownKey, "") // a request that was under way
	})
}

func TestASignInLinkServesOneDeviceForAShortTime(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		newLink := func() string {
			token, err := p.account().NewSignInLink(w.Context(), p.key)
			w.ok(err)
			return token
		}
		earlier, token := newLink(), newLink()
		var stored []byte
		w.ok(w.db.QueryRow(`SELECT encrypted_key FROM sign_in_links`).Scan(&stored))
		w.equal("the key is in the store", bytes.Contains(stored, []byte(p.key)), false)
		w.refused(w.service.CheckSignInLink(w.Context(), earlier), play.NotFound, "works once")
		w.ok(w.service.CheckSignInLink(w.Context(), token))
		for range 2 {
			key, err := w.service.UseSignInLink(w.Context(), token, "phone")
			w.ok(err)
			w.equal("the key", key, p.key)
		}
		w.refused(errOf(w.service.UseSignInLink(w.Context(), token, "")), play.NotFound, "works once")
		w.refused(w.service.CheckSignInLink(w.Context(), token), play.NotFound, "works once")

		token = newLink()
		w.wait(service.SignInLinkLife)
		w.refused(errOf(w.service.UseSignInLink(w.Context(), token, "phone")), play.NotFound, "5 minutes")
	})
}

func TestLimits(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		var group errgroup.Group
		group.SetLimit(16)
		for i := range service.MaxUnfinished - 1 {
			group.Go(func() error { return p.startErr(play.Setup{Rules: game.Classic()}) })
			if i < service.MaxChallenges {
				group.Go(func() error {
					return errOf(p.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")}))
				})
			}
		}
		w.ok(group.Wait())
		last := p.classic()
		w.refused(p.startErr(play.Setup{Rules: game.Classic()}), play.TooMany, "500 games in progress")
		w.refused(errOf(p.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})), play.TooMany, "100 challenges")
		p.giveUp(last)
		p.classic()
		w.equal("games over several pages", len(p.ids("")), service.MaxUnfinished+1)
	})
}
