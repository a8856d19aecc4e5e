package service_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestOfTwoTriesInProgressOnlyTheFurtherStays(t *testing.T) {
	eachStore(t, func(w *world) {
		for _, test := range []struct {
			earlier, later int // guesses made
			keepsLater     bool
			rows           []string
		}{
			{0, 2, true, []string{"2 Ann in_progress false 2 false"}},
			{2, 0, false, []string{"1 Ann in_progress false 2 false"}},
			{1, 2, true, []string{"1  lost false 1 false", "2 Ann in_progress false 2 false"}},
			{1, 1, false, []string{"1 Ann in_progress false 1 false", "2  lost false 1 false"}},
		} {
			maker := w.register()
			c := maker.setRound(false)
			for _, setup := range []play.Setup{{Challenge: c.ID, Name: "Ann"}, {Daily: "2027-01-31"}} {
				laptop, phone := w.register(), w.register()
				kept, later := laptop.miss(laptop.start(setup), test.earlier), phone.miss(phone.start(setup), test.later)
				if test.keepsLater {
					kept = later
				}
				laptop.merge(phone)
				w.equal("the try that counts", laptop.start(setup).ID, kept.ID)
				w.equal("the games that could show the code", laptop.ids(""), []string{kept.ID})
			}
			w.equal("participants", maker.participants(c), test.rows)
		}
	})
}

func TestAnUntouchedSecondTryLeavesNoRow(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		laptop, _ := w.join(c, "Ann")
		phone, g := w.join(c, "Ann")
		w.equal("the game", phone.win(g, 2).Status(), game.Won)
		laptop.merge(phone)
		w.equal("participants", maker.participants(c), []string{"2 Ann won false 2 true"})
	})
}
