package service_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
)

func TestTheNextRoundIsTheNewestOfItsSeries(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		next := func(after play.Challenge) play.Challenge {
			c, err := maker.account().StartNextRound(w.Context(), after.ID)
			w.ok(err)
			return c
		}
		first := maker.setRound(false)
		second := next(first)
		third := next(second)
		w.equal("their numbers", []int{first.Number, second.Number, third.Number}, []int{1, 2, 3})
		w.equal("the round after an older one", next(first), third)

		w.ok(maker.DeleteChallenge(w.Context(), second.ID))
		followed, err := w.service.NextRound(w.Context(), first.ID)
		w.ok(err)
		w.equal("where a late player is led", followed, &third)
		w.ok(maker.account().Close(w.Context(), third.ID))
		fourth := next(first)
		w.equal("the round after that has closed", []any{fourth.Number, fourth.Closed, fourth.Round}, []any{4, false, first.Round})
	})
}
