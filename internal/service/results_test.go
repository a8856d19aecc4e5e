package service_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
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

func TestResultsAndTheHabitAreWholeHoweverSlowGradingIs(t *testing.T) {
	w := newWorld(t, storetest.SQLite(t))
	maker, key, err := w.service.Register(w.Context())
	w.ok(err)
	c, err := maker.SetChallenge(w.Context(), play.ChallengeSetup{Round: play.Round{Names: true}, Rules: game.Classic(), Secret: new("FACE")})
	w.ok(err)
	for i := range 4 {
		p, g := w.join(c, fmt.Sprint("Pupil ", i))
		p.win(g, 2)
	}
	w.ok(maker.Close(w.Context(), c.ID))
	slow := service.New(storetest.Open(w, w.location), service.Config{Now: func() time.Time {
		w.wait(time.Minute)
		return *w.now.Load()
	}})
	maker, err = slow.SignIn(w.Context(), key)
	w.ok(err)
	skills := func(r play.Results, err error) int {
		w.ok(err)
		return len(slices.DeleteFunc(r.Participants, func(p play.Participant) bool { return p.Skill == nil }))
	}
	w.equal("skills on a page that updates itself", skills(maker.ResultsSoFar(w.Context(), c.ID)), 1)
	w.equal("skills in the results", skills(maker.Results(w.Context(), c.ID)), 4)
	habit, err := maker.ClassHabit(w.Context(), c.ID)
	w.equal("games behind the habit", []any{habit.Graded, err}, []any{4, nil})
}
