package service_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

func (p player) closeRound(c play.Challenge) play.Results {
	p.Helper()
	results, err := p.CloseChallenge(p.Context(), c.JoinCode())
	p.ok(err)
	return results
}

func TestClosingARoundFixesItsResults(t *testing.T) {
	eachPlayer(t, func(maker player) {
		c := maker.setRound(false)
		quick, g := maker.join(c, "Quick")
		quick.win(quick.hint(g), 2)
		quitter, g := maker.join(c, "Quitter")
		quitter.giveUp(g)
		slow, g := maker.join(c, "Slow")
		slow.miss(g, 1)
		own := maker.start(play.Setup{Challenge: c.ID})

		slow.refused(errOf(slow.CloseChallenge(slow.Context(), c.ID)), play.NotFound, "only its maker")
		for range 2 {
			r := maker.closeRound(c)
			maker.equal("the summary", []any{r.Ended(), r.Standings.Lost, r.Standings.Stopped, r.HintedStandings.Distribution[1]}, []any{true, 2, 1, 1})
			maker.equal("who gave up", []bool{r.Participants[1].GaveUp(c.Rules), r.Participants[2].GaveUp(c.Rules)}, []bool{true, false})
		}
		slow.refused(errOf(slow.Guess(slow.Context(), g.ID, "FACE")), game.GameOver, "")
		maker.refused(errOf(maker.Guess(maker.Context(), own.ID, "FACE")), game.GameOver, "")
		maker.refused(maker.register().startErr(play.Setup{Challenge: c.JoinCode()}), play.Closed, "closed")
		slow.equal("the game that the link leads to", slow.start(play.Setup{Challenge: c.ID, Name: "Other"}).ID, g.ID)
		maker.equal("rows", maker.participants(c), []string{"1 Quick won true 2 false", "2 Quitter lost false 0 false", "3 Slow lost false 1 false"})
	})
}

func TestNamesCanBePutRight(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c, teacher := maker.setRound(false), maker.account()
		first, _ := w.join(c, "Wrnog")
		twice, g := w.join(c, "Twice")
		rude, _ := w.join(c, "Rude")

		first.start(play.Setup{Challenge: c.ID, Name: "Right"})
		first.start(play.Setup{Challenge: c.ID})
		w.refused(first.startErr(play.Setup{Challenge: c.ID, Name: "\u2800"}), play.NameNeeded, "your name")
		w.refused(first.account().RemoveParticipant(w.Context(), c.ID, 2), play.NotFound, "only its maker")
		w.ok(teacher.RemoveParticipant(w.Context(), c.ID, 2))
		w.refused(teacher.RenameParticipant(w.Context(), c.ID, 2, "Back"), play.NotFound, "no such player")
		w.refused(teacher.RenameParticipant(w.Context(), c.ID, 3, " "), play.NameNeeded, "new name")
		w.ok(teacher.RenameParticipant(w.Context(), c.ID, 3, "Polite"))
		rude.start(play.Setup{Challenge: c.ID, Name: "Rude"})

		w.equal("the removed player's game", twice.start(play.Setup{Challenge: c.ID, Name: "Again"}).Status(), game.Lost)
		w.refused(errOf(twice.account().JoinAfter(w.Context(), g.ID, "Again")), play.AlreadyPlayed, "removed")
		w.equal("rows", maker.participants(c), []string{"1 Right in_progress false 0 false", "3 Polite in_progress false 0 false"})
		r := maker.closeRound(c)
		w.equal("the counts", []int{r.Started, r.Finished, r.Standings.Players}, []int{2, 2, 2})
	})
}

func TestARemovedPlayersGameEndsWithoutItsSecret(t *testing.T) {
	eachPlayer(t, func(pupil player) {
		maker := pupil.register()
		c := maker.setRound(false)
		g := pupil.start(play.Setup{Challenge: c.ID, Name: "Ben"})
		maker.ok(maker.account().RemoveParticipant(maker.Context(), c.ID, 1))
		for _, secret := range []game.Code{"", "FACE"} {
			seen, err := pupil.Game(pupil.Context(), g.ID)
			pupil.equal("the game", []any{seen.Outcome(), seen.Secret, err}, []any{play.Stopped, secret, nil})
			maker.closeRound(c)
		}
	})
}

func TestTwoPlayersCanShareADevice(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		phone, anns := w.join(c, "Ann")
		w.refused(errOf(phone.account().JoinAfter(w.Context(), anns.ID, "Ben")), play.NotOver, "has ended")
		phone.win(anns, 2)
		w.refused(errOf(phone.account().JoinAfter(w.Context(), anns.ID, "")), play.NameNeeded, "your name")
		for range 2 {
			w.ok(errOf(phone.account().JoinAfter(w.Context(), anns.ID, "Ben")))
		}
		phone.win(phone.start(play.Setup{Challenge: c.ID}), 3)
		w.equal("rows", maker.participants(c), []string{"1 Ann won false 2 true", "2 Ben won false 3 true"})
		w.equal("whose device Ben used", maker.closeRound(c).Participants[1].SharesWith, 1)
	})
}

func TestALatePlayerIsToldWhatBecameOfTheRound(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		deleted, expired := maker.setRound(false), maker.setRound(false)
		w.ok(maker.DeleteChallenge(w.Context(), deleted.ID))
		late := func(c play.Challenge, says string) {
			w.Helper()
			for _, id := range []string{c.ID, c.JoinCode()} {
				w.refused(w.register().startErr(play.Setup{Challenge: id, Name: "Late"}), play.NotFound, says)
			}
		}
		late(deleted, "challenge has been deleted")
		w.wait(31 * day)
		late(expired, "has expired. Ask")
		w.ok(w.service.Expire(w.Context()))
		w.equal("join codes remembered", w.rows("deleted_challenges"), 0)
	})
}

func TestNoJoinOutlastsAClosingOrADeletion(t *testing.T) {
	eachStore(t, func(w *world) {
		maker, other := w.register(), w.another(0)
		pupils := make([]*service.Account, 12)
		for i := range pupils {
			account, _, err := other.Register(w.Context())
			w.ok(err)
			pupils[i] = account
		}
		// race ends a round as soon as one of those who are joining it is in.
		race := func(end func(context.Context, string) error) play.Challenge {
			c, joined := maker.setRound(false), make(chan struct{}, len(pupils))
			var joining sync.WaitGroup
			defer joining.Wait()
			for _, pupil := range pupils {
				joining.Go(func() {
					_, _, err := pupil.Start(w.Context(), play.Setup{Challenge: c.ID, Name: "Sam"})
					if err != nil && !errors.Is(err, play.NotFound) && !errors.Is(err, play.Closed) {
						w.Error(err)
					}
					joined <- struct{}{}
				})
			}
			<-joined
			w.ok(end(w.Context(), c.ID))
			return c
		}
		for range 3 {
			race(maker.DeleteChallenge)
			w.equal("attempts after a deletion", w.rows("attempts"), 0)
		}
		c, err := maker.account().OwnChallenge(w.Context(), race(maker.account().Close).ID)
		w.ok(err)
		w.equal("finished after a closing", c.Finished, c.Started)
	})
}

func TestTheNextRoundKeepsTheSettings(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		first := maker.setRound(true)
		second, err := maker.account().StartNextRound(w.Context(), first.ID)
		w.ok(err)
		again, err := maker.account().StartNextRound(w.Context(), first.ID)
		w.ok(err)
		w.equal("the second round", []any{again.ID, second.Round, second.OwnCodes}, []any{second.ID, first.Round, false})
		third, err := maker.account().StartNextRound(w.Context(), second.ID)
		w.ok(err)
		offered, err := w.service.NextRound(w.Context(), first.ID)
		w.ok(err)
		w.equal("the round offered after the first", offered.ID, third.ID)
		maker.closeRound(third)
		offered, err = w.service.NextRound(w.Context(), first.ID)
		w.equal("an offer once all are closed", []any{offered == nil, err}, []any{true, nil})
	})
}

func TestAClassIsTaughtItsCommonestHabit(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		for _, guesses := range [][]game.Code{{"AAAA", "CCCC"}, {"EEEE"}, {"AABC"}, {}} {
			p, g := w.join(c, "Sam")
			for _, guess := range guesses {
				p.guess(g, guess)
			}
		}
		w.refused(errOf(maker.account().ClassHabit(w.Context(), c.ID)), play.NotOver, "Close the round")
		maker.closeRound(c)
		lesson, err := maker.account().ClassHabit(w.Context(), c.ID)
		w.ok(err)
		w.equal("the lesson", []any{lesson.Habit, lesson.Players, lesson.Graded}, []any{coach.FewColors, 2, 3})
		if guess := lesson.Example.Clues[len(lesson.Example.Clues)-1].Guess; !strings.Contains(lesson.Text.String(), string(guess)+" tests only 1") {
			w.Errorf("the lesson %q is not about %s", lesson.Text, guess)
		}
	})
}

func TestAKeyRegistersOnePlayer(t *testing.T) {
	eachStore(t, func(w *world) {
		key := w.service.NewKey()
		var accounts [2]*service.Account
		var err error
		for i := range accounts {
			accounts[i], err = w.service.RegisterOnce(w.Context(), key)
			w.ok(err)
		}
		w.equal("the second player", accounts[1].ID(), accounts[0].ID())
		w.ok(accounts[0].Delete(w.Context()))
		w.refused(errOf(w.service.RegisterOnce(w.Context(), key)), play.UnknownKey, "")
		w.refused(errOf(w.service.RegisterOnce(w.Context(), "short")), play.UnknownKey, "")
	})
}
