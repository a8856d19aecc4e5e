package service_test

import (
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestALinkHasOneGameWhichHidesItsTokenUntilItIsOver(t *testing.T) {
	eachPlayer(t, func(p player) {
		token := link.Link{Game: game.New(game.Classic(), "CAFE"), ID: 1}.Token()
		g := p.start(play.Setup{Link: "(https://example.org/?/with/" + token + ").", Name: "unasked"})
		p.equal("the game", []any{g.Kind, g.Token, g.PlayerName}, []any{game.Link, "", ""})
		own := p.start(play.Setup{Rules: game.Classic(), Secret: new("CAFE"), Reuse: true})
		p.equal("a link's game is reused", own.ID == g.ID, false)
		p.equal("its token", p.guess(g, "CAFE").Token, token)
		finished, err := p.Game(p.Context(), g.ID)
		p.ok(err)
		reply, err := link.Parse(words.ShareGame(finished, "", "https://example.org"))
		p.equal("what a terminal shares", []any{reply.Reply, reply.ID, len(reply.Tries), err}, []any{true, 1, 1, nil})
		again, fresh, err := p.Start(p.Context(), play.Setup{Link: token})
		p.equal("starting again", []any{again.ID, fresh, err}, []any{g.ID, false, nil})
		p.refused(p.startErr(play.Setup{Link: token[:len(token)-1]}), play.InvalidRequest, "cut short")
	})
}

func (p player) link(g play.Game, name string) link.Link {
	p.Helper()
	token, err := p.account().Link(p.Context(), g.ID, name)
	p.ok(err)
	l, err := link.Parse(token)
	p.ok(err)
	return l
}

func TestNoLinkGivesAwayACodeThatIsInPlay(t *testing.T) {
	eachStore(t, func(w *world) {
		p, maker := w.register(), w.register()
		refused := func(g play.Game, reason game.Reason) {
			w.refused(errOf(p.account().Link(w.Context(), g.ID, "")), reason, "")
		}
		refused(p.classic(), play.NotOver)
		refused(p.giveUp(p.start(play.Setup{Ladder: &play.Ladder{Rung: 1}})), play.NoLink)
		refused(p.giveUp(p.start(play.Setup{Retry: &play.Retry{Game: p.win(p.classic(), 2).ID, From: 2}})), play.NoLink)

		c, err := maker.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})
		w.ok(err)
		open := []play.Game{
			p.giveUp(p.start(play.Setup{Challenge: c.ID})), p.giveUp(p.start(play.Setup{Daily: "2027-01-31"})),
			p.giveUp(p.start(play.Setup{Puzzle: &play.Puzzle{Date: "2027-02-01"}})),
		}
		for _, g := range open {
			refused(g, play.NoLink)
		}
		w.ok(errOf(maker.CloseChallenge(w.Context(), c.ID)))
		w.wait(2 * day)
		for _, g := range open {
			w.equal("the code once it is closed", p.link(g, "").Secret, g.Secret)
		}
	})
}

func TestAPuzzleFromALinkCountsForNothingAndKeepsItsLinkThroughAnExport(t *testing.T) {
	eachStore(t, func(w *world) {
		sender, friend, elsewhere := w.register(), w.register(), w.register()
		puzzle := sender.start(play.Setup{Puzzle: &play.Puzzle{Level: 2}})
		sent := sender.link(sender.guess(puzzle, w.peek(puzzle)), " Ada ")
		g, before := friend.start(play.Setup{Link: sent.Token()}), friend.totals().PuzzleCounts()
		w.equal("an export holds the token", strings.Contains(friend.export(), sent.Token()), false)
		g = friend.guess(g, sent.Secret)
		w.equal("its outcome and the puzzles solved", []any{g.Outcome(), friend.totals().PuzzleCounts()}, []any{play.Solved, before})

		reply := friend.link(g, "Bo")
		w.equal("the reply", []any{reply.Answers(sent), reply.Tries[0].Name, reply.Tries[1].Name}, []any{true, "Ada", "Bo"})
		elsewhere.importFile(friend.export())
		imported := elsewhere.start(play.Setup{Link: sent.Token()})
		w.equal("the reply after an import", elsewhere.link(imported, "Bo"), reply)
	})
}
