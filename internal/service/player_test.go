package service_test

import (
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

// The tests in this file hold for every [play.Player].

func TestAWholeGame(t *testing.T) {
	eachPlayer(t, func(p player) {
		g := p.start(play.Setup{Rules: game.Rainbow(), Secret: new("red green indigo violet")})
		p.wait(time.Minute)
		g = p.guess(g, "r-o-y-g")
		p.equal("the board", g.State, game.New(game.Rainbow(), "RGIV", "ROYG").State)
		p.equal("the secret in play", g.Secret, game.Code(""))
		p.equal("the time of the move", g.UpdatedAt.Sub(g.CreatedAt), time.Minute)

		for entry, reason := range map[string]game.Reason{
			"ROYG": game.DuplicateGuess, "ROY": game.InvalidCode, "": game.InvalidCode, strings.Repeat("R", 1<<20): game.InvalidCode,
		} {
			p.refused(errOf(p.Guess(p.Context(), g.ID, entry)), reason, "")
		}
		kept, err := p.Game(p.Context(), g.ID)
		p.ok(err)
		p.equal("the game after refusals", kept, g)

		g = p.guess(g, "RGIV")
		p.equal("the end", []any{g.Status(), g.Score(), g.Secret, !g.Kind.Counts()}, []any{game.Won, 87, game.Code("RGIV"), true})
		p.refused(errOf(p.Guess(p.Context(), g.ID, "BBBB")), game.GameOver, "won")
		p.refused(errOf(p.GiveUp(p.Context(), g.ID)), game.GameOver, "won")
	})
}

func TestSetups(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.equal("a seed's secret", p.giveUp(p.start(play.Setup{Rules: game.Classic(), Seed: new("hello")})).Secret, game.Code("DDAC"))
		p.equal("the empty seed's", p.giveUp(p.start(play.Setup{Rules: game.Classic(), Seed: new("")})).Secret, game.Code("BCCE"))
		p.refused(p.startErr(play.Setup{Rules: game.Bulls(), Secret: new("1123")}), game.InvalidCode, "more than once")
		p.refused(p.startErr(play.Setup{Rules: game.Classic(), Secret: new("ABCD"), Seed: new("x")}), play.InvalidRequest, "only one")
		for _, id := range []string{"404", "", "..", "-1", "1/guesses", "99999999999999999999"} {
			p.refused(errOf(p.Game(p.Context(), id)), play.NotFound, "no game with that id")
		}
	})
}

func TestResuming(t *testing.T) {
	eachPlayer(t, func(p player) {
		hard := game.Classic()
		hard.Hard = true
		p.classic()
		newest := p.miss(p.classic(), 2)
		p.giveUp(p.classic())
		p.start(play.Setup{Rules: game.Classic(), Seed: new("practice")})
		p.start(play.Setup{Daily: "2027-01-31"})

		g, fresh, err := play.ResumeOrStart(p.Context(), p.Player, game.Classic())
		p.equal("resuming classic", []any{g, fresh, err}, []any{newest, false, nil})
		g, fresh, err = play.ResumeOrStart(p.Context(), p.Player, hard)
		p.equal("resuming other rules", []any{g.Rules, fresh, err}, []any{hard, true, nil})
	})
}

func TestListing(t *testing.T) {
	eachPlayer(t, func(p player) {
		p.refused(errOf(play.LastFinished(p.Context(), p.Player)), play.NotFound, "not finished a game")
		won, lost, open := p.classic(), p.giveUp(p.classic()), p.classic()
		p.wait(time.Minute)
		p.win(won, 1)
		for status, want := range map[game.Status][]string{
			"": {open.ID, lost.ID, won.ID}, game.InProgress: {open.ID}, game.Won: {won.ID}, game.Lost: {lost.ID}, play.Finished: {lost.ID, won.ID},
		} {
			p.equal("games "+string(status), p.ids(status), want)
		}
		last, err := play.LastFinished(p.Context(), p.Player)
		p.equal("the last finished", []any{last.ID, err}, []any{won.ID, nil})

		first, err := p.Games(p.Context(), play.Query{Limit: 2})
		p.ok(err)
		p.classic() // a new game does not shift the pages
		second, err := p.Games(p.Context(), play.Query{Limit: 1, Cursor: first.Next})
		p.ok(err)
		p.equal("the last page", []any{len(first.Games), second.Games[0].ID, second.Next}, []any{2, won.ID, ""})
		for _, query := range []play.Query{{Limit: play.MaxLimit + 1}, {Status: "drawn"}, {Cursor: "next"}} {
			p.refused(errOf(p.Games(p.Context(), query)), play.InvalidRequest, "")
		}
	})
}

func TestStatistics(t *testing.T) {
	eachPlayer(t, func(p player) {
		custom := game.Classic()
		custom.MaxGuesses = 2
		p.win(p.classic(), 1)
		p.win(p.hint(p.classic()), 4)
		p.win(p.start(play.Setup{Rules: game.Rainbow()}), 2)
		p.giveUp(p.classic())
		p.win(p.classic(), 10)
		p.miss(p.classic(), 1)
		p.miss(p.start(play.Setup{Rules: custom}), 2)
		p.win(p.start(play.Setup{Rules: game.Classic(), Seed: new("never counts")}), 1)
		p.start(play.Setup{Rules: game.Classic(), Seed: new("nor in progress")})

		all := p.stats("")
		p.equal("all presets", all, play.Stats{
			InProgress: 1, Lost: 1, Distribution: []int{1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0},
			Points: 267, BestScore: 100, Streak: 1, BestStreak: 3, Hinted: 1,
		})
		p.equal("their means", []float64{all.WinRate(), all.AverageScore(), all.AverageGuesses()}, []float64{0.8, 53.4, 4.25})
		p.equal("rainbow", p.stats("RAINBOW"), play.Stats{
			Distribution: []int{0, 1, 0, 0, 0, 0, 0, 0}, Points: 87, BestScore: 87, Streak: 1, BestStreak: 1,
		})
		p.equal("custom games and losses", []int{p.stats("custom").Games(), p.stats("custom").Lost}, []int{1, 1})
		p.refused(errOf(p.Stats(p.Context(), "clasic")), game.InvalidRules, "Did you mean classic?")
	})
}

func TestRacingGuessesNeverPassTheLimit(t *testing.T) {
	eachPlayer(t, func(p player) {
		var (
			g        = p.classic()
			secret   = p.peek(g)
			group    sync.WaitGroup
			accepted atomic.Int32
		)
		for i := range 60 {
			if code := g.Rules.CodeAt(i / 2); code != secret {
				group.Go(func() {
					switch _, err := p.Guess(p.Context(), g.ID, string(code)); {
					case err == nil:
						accepted.Add(1)
					case !errors.Is(err, game.GameOver) && !errors.Is(err, game.DuplicateGuess):
						p.Error(err)
					}
				})
			}
		}
		group.Wait()
		p.equal("guesses accepted, games and losses", []int{int(accepted.Load()), p.stats("").Games(), p.stats("").Lost}, []int{10, 1, 1})
	})
}

func TestTheCoach(t *testing.T) {
	eachPlayer(t, func(p player) {
		g := p.guess(p.start(play.Setup{Rules: game.Classic(), Secret: new("ABCD")}), "AABB")
		advice, err := p.Hint(p.Context(), g.ID)
		p.ok(err)
		want, _ := coach.Hint(p.Context(), g.State)
		p.equal("the advice", p.asJSON(wire.NewAdvice(advice)), p.asJSON(wire.NewAdvice(words.Advice(g.Rules, g.Clues, want))))
		p.refused(errOf(p.Review(p.Context(), g.ID)), play.NotOver, "still in progress")
		p.refused(p.startErr(play.Setup{Retry: &play.Retry{Game: g.ID, From: 1}}), play.NotOver, "")

		g = p.guess(p.guess(g, "CCDD"), "ABCD")
		p.equal("hinted, at no cost in lives", []any{g.Hinted, g.GuessesLeft()}, []any{true, 8})
		p.refused(errOf(p.Hint(p.Context(), g.ID)), game.GameOver, "")
		review, err := p.Review(p.Context(), g.ID)
		p.ok(err)
		wantReview, _ := coach.Grade(p.Context(), g.State, 0)
		p.equal("the review", p.asJSON(wire.NewReview(review)), p.asJSON(wire.NewReview(words.Review(g, wantReview))))

		retry := p.start(play.Setup{Retry: &play.Retry{Game: g.ID, From: 3}})
		p.equal("a retry", []any{retry.Clues, !retry.Kind.Counts(), retry.Hinted}, []any{g.Clues[:2], true, false})
		p.equal("its rows as they are kept", p.giveUp(retry).Clues, g.Clues[:2])
		p.refused(p.startErr(play.Setup{Retry: &play.Retry{Game: g.ID, From: 4}}), play.InvalidRequest, "from guess 1 to 3")
	})
}

func TestAGameGoesOnPastTheSolversLimit(t *testing.T) {
	eachPlayer(t, func(p player) {
		huge := game.Classic()
		huge.Pegs, huge.Colors = 8, 10
		g := p.start(play.Setup{Rules: huge})
		p.refused(errOf(p.Hint(p.Context(), g.ID)), coach.TooLarge, "")
		p.equal("hinted", p.win(g, 2).Hinted, false)
	})
}

func TestCompetitions(t *testing.T) {
	eachPlayer(t, func(p player) {
		challenge, err := p.SetChallenge(p.Context(), play.ChallengeSetup{Rules: game.Rainbow(), Secret: new("v,i,b,g")})
		p.ok(err)
		friend := p.register()
		friend.guess(friend.start(play.Setup{Challenge: challenge.ID}), "VIBG")
		challenge.Standings = play.Standings{Players: 1, Distribution: []int{1, 0, 0, 0, 0, 0, 0, 0}}
		challenge.Started, challenge.Finished = 1, 1
		listed, err := p.Challenges(p.Context())
		p.equal("the maker's list", []any{listed, err}, []any{[]play.Challenge{challenge}, nil})

		daily, fresh, err := p.Start(p.Context(), play.Setup{Daily: "2027-01-31"})
		p.equal("a daily", []any{daily.Title(), !daily.Kind.Counts(), fresh, err}, []any{"daily #62", false, true, nil})
		p.refused(errOf(p.Standings(p.Context(), daily.ID)), play.NotOver, "once you have finished")
		daily = p.giveUp(daily)
		again, fresh, err := p.Start(p.Context(), play.Setup{Daily: "2027-01-31"})
		p.equal("the daily again", []any{again, fresh, err}, []any{daily, false, nil})
		standings, err := p.Standings(p.Context(), daily.ID)
		p.equal("its standings", []any{standings, err}, []any{play.Standings{Players: 1, Lost: 1, Distribution: make([]int, 10), Solo: p.Site() == ""}, nil})
		p.refused(errOf(p.Standings(p.Context(), p.giveUp(p.classic()).ID)), play.NotFound, "Only a daily or a challenge")
	})
}

// asJSON keeps only what travels to a client.
func (p *world) asJSON(value any) string {
	data, err := json.Marshal(value)
	p.ok(err)
	return string(data)
}
