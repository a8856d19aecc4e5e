package service_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// A benchHistory is the local player of a SQLite file, with finished classic games that nobody has looked at.
type benchHistory struct {
	*testing.B
	*service.Account
	location string
	newest   []store.GameID // the last [play.SkillGames], which are the same games in a history of any length
}

func newBenchHistory(b *testing.B, games int) benchHistory {
	h := benchHistory{B: b, location: storetest.SQLite(b)}
	s := storetest.Open(b, h.location)
	h.Account = service.New(s, service.Config{}).Local()
	random := rand.New(rand.NewPCG(1, 2))
	var played []game.Game
	for range play.SkillGames {
		played = append(played, playFittingCodes(random))
	}
	h.check(s.Update(b.Context(), store.Local, func(tx store.Tx) error {
		h.newest = make([]store.GameID, len(played))
		for i := range games {
			at := time.Now().Add(time.Duration(i-games) * time.Minute)
			g := store.NewGame(game.Ranked, played[i%len(played)], "")
			g.Given, g.CreatedAt, g.UpdatedAt = 0, at, at
			var err error
			g.ID, err = tx.AddGame(g)
			if err := cmp.Or(err, tx.AddResult(g.Result())); err != nil {
				return err
			}
			h.newest[i%len(played)] = g.ID
		}
		return nil
	}))
	return h
}

// playFittingCodes plays as a careful person does: any code that fits the clues so far.
func playFittingCodes(random *rand.Rand) game.Game {
	rules := game.Classic()
	g := game.New(rules, rules.CodeAt(random.IntN(rules.Codes())))
	for !g.Over() {
		code := rules.CodeAt(random.IntN(rules.Codes()))
		if rules.FirstBroken(code, g.Clues) < 0 {
			g, _ = g.Guess(string(code))
		}
	}
	return g
}

func (h benchHistory) check(err error) {
	if err != nil {
		h.Fatal(err)
	}
}

func (h benchHistory) forgetGrades() {
	db := storetest.SQL(h, h.location)
	defer db.Close()
	h.check(errOf(db.Exec(`UPDATE results SET grade = NULL WHERE grade IS NOT NULL; DELETE FROM mistakes`)))
}

// timeCold times a call with nothing in the solver's caches, as in a command that has just started.
func (h benchHistory) timeCold(call func() error) time.Duration {
	solver.ClearCaches()
	began := time.Now()
	h.check(call())
	return time.Since(began)
}

func (h benchHistory) look() time.Duration {
	return h.timeCold(func() error { return errOf(h.Progress(h.Context(), "")) })
}

// meanReview is the mean time of a review of one of the newest games.
func (h benchHistory) meanReview() (total time.Duration) {
	for _, id := range h.newest {
		total += h.timeCold(func() error { return errOf(h.Review(h.Context(), fmt.Sprint(id))) })
	}
	return total / time.Duration(len(h.newest))
}

// BenchmarkFirstLook sets the first look at twenty ungraded games, and a later look, against one review.
func BenchmarkFirstLook(b *testing.B) {
	h := newBenchHistory(b, play.SkillGames)
	var review, first, later time.Duration
	for b.Loop() {
		h.forgetGrades()
		review += h.meanReview()
		h.forgetGrades()
		first += h.look()
		later += h.look()
	}
	b.ReportMetric(review.Seconds()*1000/float64(b.N), "review-ms")
	b.ReportMetric(float64(first)/float64(review), "first/review")
	b.ReportMetric(float64(later)/float64(review), "later/review")
}

// BenchmarkLongHistory sets looks at progress with 100,000 games on file against the same with 100.
func BenchmarkLongHistory(b *testing.B) {
	histories := [2]benchHistory{newBenchHistory(b, 100), newBenchHistory(b, 100_000)}
	var first, later [2]time.Duration
	for b.Loop() {
		for i, h := range histories {
			h.forgetGrades()
			first[i] += h.look()
			later[i] += h.look()
		}
	}
	b.ReportMetric(float64(first[1])/float64(first[0]), "first-long/short")
	b.ReportMetric(float64(later[1])/float64(later[0]), "later-long/short")
}
