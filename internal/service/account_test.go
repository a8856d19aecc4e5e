package service_test

import (
	"bytes"
	"testing"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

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
		key, err := p.Player.(*service.Account).ReplaceKey(w.Context())
		w.ok(err)
		w.refused(errOf(w.service.SignIn(w.Context(), p.key)), play.UnknownKey, "replaced")
		account, err := w.service.SignIn(w.Context(), " "+key+"\n")
		w.ok(err)
		w.ok(errOf(account.Game(w.Context(), g.ID)))
	})
}

func TestExportAndDelete(t *testing.T) {
	eachStore(t, func(w *world) {
		p, other := w.register(), w.register()
		account := p.Player.(*service.Account)
		challenge, err := p.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})
		w.ok(err)
		taken := other.start(play.Setup{Challenge: challenge.ID})
		daily, open := p.win(p.start(play.Setup{Daily: "2027-01-31"}), 3), p.classic()

		export, err := account.Export(w.Context())
		w.ok(err)
		w.equal("games", export.Games, []play.Game{open, daily})
		w.equal("statistics", export.Stats["classic"], p.stats("classic"))
		challenge.Started = 1
		w.equal("challenges", export.Challenges, []play.Challenge{challenge})
		w.equal("attempts", export.Attempts, []play.Attempt{{Daily: "2027-01-31", Status: game.Won, Guesses: 3}})

		w.ok(account.Delete(w.Context()))
		w.refused(errOf(w.service.SignIn(w.Context(), p.key)), play.UnknownKey, "")
		w.equal("what is left is the other player's",
			[]int{w.rows("games"), w.rows("attempts"), w.rows("tallies"), w.rows("challenges")}, []int{1, 1, 0, 0})
		other.guess(taken, "CAFE")
		w.refused(p.startErr(play.Setup{Rules: game.Classic()}), play.UnknownKey, "") // a request that was under way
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
