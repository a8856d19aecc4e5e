package service_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
)

func TestAPlayersNumberStillFindsThemAfterAnEarlierRowGoes(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		phone, _ := w.join(c, "Teacher")
		_, ann := w.join(c, "Ann")
		_, bob := w.join(c, "Bob")
		maker.merge(phone)
		for number, want := range map[int][]string{2: {"Ann", ann.ID}, 3: {"Bob", bob.ID}} {
			participant, g, err := maker.account().ParticipantGame(w.Context(), c.ID, number)
			w.ok(err)
			w.equal("the name and the game", []string{participant.Name, g.ID}, want)
		}
		_, _, err := maker.account().ParticipantGame(w.Context(), c.ID, 1)
		w.refused(err, play.NotFound, "no such player")
	})
}
