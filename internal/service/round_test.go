package service_test

import (
	"fmt"
	"net/netip"
	"sync"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

// setRound makes a round with names whose code is FACE.
func (p player) setRound(noHints bool) play.Challenge {
	p.Helper()
	round := play.Round{Title: " Year\t7 ", Names: true, NoHints: noHints}
	c, err := p.SetChallenge(p.Context(), play.ChallengeSetup{Round: round, Rules: game.Classic(), Secret: new("face")})
	p.ok(err)
	return c
}

func (w *world) join(c play.Challenge, name string) (player, play.Game) {
	w.Helper()
	p := w.register()
	return p, p.start(play.Setup{Challenge: c.JoinCode(), Name: name})
}

// participants writes each player's row as number, name, status, whether hinted, guesses and whether graded.
func (p player) participants(c play.Challenge) (rows []string) {
	p.Helper()
	results, err := p.Results(p.Context(), c.JoinCode())
	p.ok(err)
	for _, r := range results.Participants {
		rows = append(rows, fmt.Sprintf("%d %s %s %t %d %t", r.Number, r.Name, r.Status, r.Hinted, r.Guesses, r.Skill != nil))
	}
	return rows
}

func TestARoundShowsItsMakerEveryone(t *testing.T) {
	eachPlayer(t, func(maker player) {
		c := maker.setRound(false)
		maker.refused(maker.register().startErr(play.Setup{Challenge: c.ID}), play.NameNeeded, "will see your name")
		zoe, g := maker.join(c, "Zoë")
		review, err := zoe.Review(zoe.Context(), zoe.win(g, 3).ID)
		zoe.ok(err)
		sam, g := maker.join(c, "Sam")
		sam.win(sam.hint(g), 1)
		other, g := maker.join(c, "Sam")
		other.miss(g, 2)
		maker.win(maker.start(play.Setup{Challenge: c.ID}), 1)

		maker.equal("participants", maker.participants(c), []string{"1 Zoë won false 3 true", "2 Sam won true 1 false", "3 Sam in_progress false 2 false"})
		r, err := maker.Results(maker.Context(), c.ID)
		maker.ok(err)
		maker.equal("the summary", []any{r.Title, r.Secret, r.Started, r.Finished, r.Standings.Players}, []any{"Year 7", game.Code("FACE"), 3, 2, 1})
		maker.equal("Zoë's skill", fmt.Sprintf("%.0f", *r.Participants[0].Skill), fmt.Sprintf("%.0f", review.Skill()))

		other.refused(errOf(other.Results(other.Context(), c.ID)), play.NotFound, "only its maker")
		other.refused(other.DeleteChallenge(other.Context(), c.ID), play.NotFound, "only its maker")
		maker.ok(maker.DeleteChallenge(maker.Context(), c.JoinCode()))
		maker.equal("entries left", maker.rows("entries"), 0)
		other.equal("a game that goes on", other.win(g, 1).Status(), game.Won)
	})
}

func TestARoundCanTurnHintsOff(t *testing.T) {
	eachPlayer(t, func(maker player) {
		p, g := maker.join(maker.setRound(true), "Ann")
		p.refused(errOf(p.Hint(p.Context(), g.ID)), play.NoHints, "off")
	})
}

func TestAPlayerWhoLeavesAndJoinsAgainShows(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		p, g := w.join(c, "Ann")
		p.giveUp(g)
		w.ok(p.Player.(*service.Account).Delete(w.Context()))
		p, g = w.join(c, "Ann")
		p.win(g, 1)
		w.equal("participants", maker.participants(c), []string{"1  lost false 0 false", "2 Ann won false 1 true"})
	})
}

func TestResultsLastAsLongAsTheLastGame(t *testing.T) {
	eachStore(t, func(w *world) {
		maker := w.register()
		c := maker.setRound(false)
		early, g := w.join(c, "Ann")
		early.win(g, 2)
		w.wait(20 * day)
		late, g := w.join(c, "Ben")
		late.miss(g, 1)
		w.wait(20 * day)
		w.refused(w.register().startErr(play.Setup{Challenge: c.ID, Name: "Cy"}), play.NotFound, "expired")
		w.equal("participants", maker.participants(c), []string{"1 Ann won false 2 false", "2 Ben in_progress false 1 false"})
		w.wait(11 * day)
		w.refused(errOf(maker.Results(w.Context(), c.ID)), play.NotFound, "expired")
	})
}

func TestPlayersWhoJoinAtOnceOnTwoServersAreAllNumbered(t *testing.T) {
	eachStore(t, func(w *world) {
		const players = 12
		maker, servers := w.register(), []*service.Service{w.service, w.another(0)}
		c := maker.setRound(false)
		var joining sync.WaitGroup
		var want []string
		for i := range players {
			account, _, err := servers[i%2].Register(w.Context())
			w.ok(err)
			want = append(want, fmt.Sprint(i+1, " Sam in_progress false 0 false"))
			joining.Go(func() {
				if _, _, err := account.Start(w.Context(), play.Setup{Challenge: c.ID, Name: "Sam"}); err != nil {
					w.Error(err)
				}
			})
		}
		joining.Wait()
		w.equal("participants", maker.participants(c), want)
	})
}

func TestWrongJoinCodesAreSlowed(t *testing.T) {
	eachStore(t, func(w *world) {
		c := w.register().setRound(false)
		from := func(address, text string) error {
			return errOf(w.service.Challenge(service.WithAddress(w.Context(), netip.MustParseAddr(address)), text))
		}
		for range 1000 {
			w.refused(from("192.0.2.1", "AAAAAA"), play.NotFound, "join code")
		}
		w.refused(from("192.0.2.1", "AAAAAA"), play.TooManyTries, "Wait a minute")
		w.refused(from("192.0.2.1", c.JoinCode()), play.TooManyTries, "Wait a minute")
		w.ok(from("192.0.2.1", c.ID))
		w.ok(from("192.0.2.2", c.JoinCode()))
		w.wait(time.Minute + time.Second)
		w.ok(from("192.0.2.1", c.JoinCode()))
	})
}
