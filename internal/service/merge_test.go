package service_test

import (
	"sync"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
)

func (p player) merge(other player) {
	p.Helper()
	p.ok(p.account().Merge(p.Context(), other.key))
}

func TestAMergeMovesEverything(t *testing.T) {
	eachStore(t, func(w *world) {
		laptop, phone, teacher := w.register(), w.register(), w.register()
		round, err := teacher.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Round: play.Round{Names: true}})
		w.ok(err)
		made, err := phone.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Secret: new("CAFE")})
		w.ok(err)
		laptop.win(laptop.start(play.Setup{Challenge: made.ID}), 1)
		laptop.win(laptop.classic(), 2)
		laptop.giveUp(laptop.classic())
		w.wait(time.Minute)
		phone.miss(phone.classic(), 10)
		phone.win(phone.start(play.Setup{Daily: "2027-01-31"}), 3)
		phone.win(phone.classic(), 4)
		entered := phone.start(play.Setup{Challenge: round.ID, Name: "Ada"})
		for _, p := range []player{laptop, phone} {
			w.ok(errOf(p.Progress(w.Context(), "classic")))
		}
		holdings, err := phone.account().Holdings(w.Context())
		w.ok(err)
		w.equal("what would move", holdings, play.Holdings{Finished: 3, Points: 150, InProgress: 1, Challenges: 1})

		laptop.merge(phone)
		w.equal("statistics", laptop.stats(""), play.Stats{
			Lost: 2, Distribution: []int{0, 1, 1, 1, 11: 0}, Points: 240, BestScore: 90, Streak: 2, BestStreak: 2, DailyStreak: 1,
		})
		w.equal("games, grades and notes", []int{len(laptop.ids("")), w.rows(graded), w.rows("results")}, []int{7, 4, 6})
		progress, err := laptop.Progress(w.Context(), "classic")
		w.ok(err)
		w.equal("there are mistakes to go over", progress.Mistakes > 0, true)
		own, err := laptop.Results(w.Context(), made.ID)
		w.ok(err)
		w.equal("players of what is now one's own challenge", own.Standings.Players, 0)
		laptop.win(entered, 1)
		results, err := teacher.Results(w.Context(), round.ID)
		w.ok(err)
		w.equal("the round's row", []any{results.Participants[0].Name, results.Participants[0].Status}, []any{"Ada", game.Won})

		w.refused(errOf(w.service.SignIn(w.Context(), phone.key)), play.UnknownKey, "moved to another key")
		w.refused(laptop.account().Merge(w.Context(), phone.key), play.InvalidRequest, "moved to another key")
		laptop.merge(laptop)
		w.equal("points after a repeat", laptop.stats("").Points, 240)

		w.ok(laptop.account().Delete(w.Context()))
		for _, table := range []string{"games", "attempts", "mistakes", "results", "entries WHERE name <> ''"} {
			w.equal("rows after a delete in "+table, w.rows(table), 0)
		}
	})
}

func TestAMergeKeepsBothTriesAtADailyAndTheFirstInItsStandings(t *testing.T) {
	eachStore(t, func(w *world) {
		for _, firstSurvives := range []bool{true, false} {
			w.wait(day)
			first, second := w.register(), w.register()
			won := second.start(second.today()) // begun first, and finished last
			lost := first.giveUp(first.start(first.today()))
			w.wait(time.Second)
			second.win(won, 1)
			survivor, other := first, second
			if !firstSurvives {
				survivor, other = second, first
			}
			survivor.merge(other)
			w.equal("statistics", survivor.stats(""), play.Stats{
				Lost: 1, Distribution: []int{1, 11: 0}, Points: 100, BestScore: 100, Streak: 1, BestStreak: 1, DailyStreak: 1,
			})
			w.equal("the calendar", survivor.calendar()[0].Status, game.Won)
			standings, err := survivor.Standings(w.Context(), lost.ID)
			w.ok(err)
			w.equal("players and losses in the standings", []int{standings.Players, standings.Lost}, []int{1, 1})
		}

		begun, finished := w.register(), w.register()
		begun.start(begun.today())
		won := finished.win(finished.start(finished.today()), 2)
		begun.merge(finished)
		w.equal("games, with no open try beside the finished one", begun.ids(""), []string{won.ID})
	})
}

func TestAGameThatBothHaveThroughAnImportCountsOnce(t *testing.T) {
	eachStore(t, func(w *world) {
		laptop, phone, file := w.register(), w.register(), manyGames(1)
		laptop.win(laptop.classic(), 3)
		w.wait(service.DefaultKeep / 2)
		phone.win(phone.classic(), 4)
		fromLaptop, fromPhone := laptop.export(), phone.export()
		laptop.importFile(fromPhone)
		phone.importFile(fromLaptop)
		laptop.importFile(file)
		phone.importFile(file)
		w.wait(service.DefaultKeep / 2) // the laptop's own game expires
		w.ok(w.service.Expire(w.Context()))

		laptop.merge(phone)
		w.equal("wins, points and games", []int{laptop.stats("").Won(), laptop.stats("").Points, len(laptop.ids(""))}, []int{3, 240, 3})
		w.equal("games that a later import adds", laptop.importFile(fromPhone).Added+laptop.importFile(file).Added, 0)
	})
}

func TestOfTwoOpposedMergesOneWins(t *testing.T) {
	eachStore(t, func(w *world) {
		for range 10 {
			players := [2]player{w.register(), w.register()}
			var errs [2]error
			var group sync.WaitGroup
			for _, p := range players {
				p.win(p.classic(), 1)
			}
			for i, p := range players {
				group.Go(func() { errs[i] = p.account().Merge(w.Context(), players[1-i].key) })
			}
			group.Wait()
			winner := 0
			if errs[0] != nil {
				winner = 1
			}
			w.ok(errs[winner])
			w.refused(errs[1-winner], play.UnknownKey, "")
			w.equal("points", players[winner].stats("").Points, 200)
		}
	})
}

func TestTheLocalPlayerCannotBeDeletedOrMerged(t *testing.T) {
	eachStore(t, func(w *world) {
		local, key := w.service.Local(), w.register().key
		for _, err := range []error{local.Delete(w.Context()), local.Merge(w.Context(), key), local.ReplaceKey(w.Context(), "", key+"2")} {
			w.refused(err, play.InvalidRequest, "for players on a server")
		}
	})
}
