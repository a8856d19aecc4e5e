package service_test

import (
	"fmt"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

var dailyPuzzle = play.Setup{Puzzle: &play.Puzzle{Date: "2027-01-31"}}

// unions are the ways to put two players' histories together. Each gives the player who then has both.
var unions = map[string]func(here, other player) player{
	"an import":   func(here, other player) player { here.importFile(other.export()); return here },
	"a merge in":  func(here, other player) player { here.merge(other); return here },
	"a merge out": func(here, other player) player { other.merge(here); return other },
}

func TestEveryKindOfGameComesAlong(t *testing.T) {
	eachStore(t, func(w *world) {
		from, to, late := w.register(), w.register(), w.register()
		rung := from.start(play.Setup{Ladder: &play.Ladder{Rung: 1}})
		for !rung.Over() {
			rung = from.win(rung, 1)
		}
		from.giveUp(from.start(play.Setup{Retry: &play.Retry{Game: rung.ID, From: 2}}))
		w.wait(time.Minute)
		from.win(from.start(play.Setup{Puzzle: &play.Puzzle{Level: 1}}), 1)
		w.wait(time.Minute)
		from.win(from.start(dailyPuzzle), 1)
		w.equal("the result", to.importFile(from.export()), play.ImportResult{Added: 4})
		w.refused(to.startErr(dailyPuzzle), play.AlreadyPlayed, "won it")
		days, err := to.account().DailyPuzzles(w.Context(), "2027-01-31", "2027-01-31")
		w.ok(err)
		g, err := to.Game(w.Context(), days[0].GameID)
		w.ok(err)
		w.equal("the daily puzzle", fmt.Sprint(g.Kind, " ", g.Date), "daily-puzzle 2027-01-31")
		w.equal("sent back", from.importFile(to.export()), play.ImportResult{AlreadyHere: 4})

		w.wait(service.DefaultKeep)
		w.equal("once they have expired", late.importFile(to.export()), play.ImportResult{Added: 4})
		for _, p := range []player{to, late} {
			w.equal("the totals", p.totals(), from.totals())
			holdings, err := p.account().Holdings(w.Context())
			w.ok(err)
			w.equal("what signing in offers to bring along", holdings, play.Holdings{OnlyPractice: true})
		}
	})
}

func TestNoTryStaysOpenBesideAnImportedOneAtItsCode(t *testing.T) {
	eachStore(t, func(w *world) {
		first := w.register()
		for _, setup := range []play.Setup{first.today(), dailyPuzzle} {
			first.win(first.start(setup), 1)
			for name, union := range unions {
				here, other := w.register(), w.register()
				other.importFile(first.export())
				here.start(setup)
				p := union(here, other)
				w.equal("games in progress after "+name, len(p.ids(game.InProgress)), 0)
				w.refused(p.startErr(setup), play.AlreadyPlayed, "won it")
			}
		}
	})
}

func TestADayOfTheCalendarLeadsToItsGameAfterAnUpload(t *testing.T) {
	p := newWorld(t, storetest.SQLite(t)).local()
	own := p.win(p.start(p.today()), 2)
	p.importFile(`{"games": [], "attempts": [{"daily": "2027-01-31", "status": "won", "guesses": 2}]}`)
	days, err := p.Dailies(p.Context(), own.Date, own.Date)
	p.ok(err)
	p.equal("its game", days[0].GameID, own.ID)
}

// The game expired before the upgrade, which counted it in the balance. An older file still has it.
func TestAGameInABalanceCountsOnceInEitherOrder(t *testing.T) {
	began := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli() // as in manyGames
	upgraded := newWorld(t, thirdFormat(t, storetest.SQLite(t), fmt.Sprintf(`
		INSERT INTO finished_games VALUES (0, %d, 0, 1, FALSE, '', 0, 0, FALSE);
		INSERT INTO tallies VALUES (0, 'classic', 0, '[0,1]', 90, 90, 1, 1, 0), (0, 'presets', 0, '[0,1]', 90, 90, 1, 1, 0)`, began))).local()
	for _, files := range [][]string{{upgraded.export(), manyGames(1)}, {manyGames(1), upgraded.export()}} {
		p := localPlayer(t)
		p.importFile(files[0])
		p.importFile(files[1])
		p.equal("the statistics", p.stats(""), upgraded.stats(""))
	}
}

func TestOnlyAResultThatAFigureShowsKeepsAPlayerForLife(t *testing.T) {
	eachStore(t, func(w *world) {
		kept := map[string]bool{`"rules": "classic"`: true, `"kind": "ladder"`: true, `"kind": "puzzle"`: true, `"kind": "link-puzzle"`: false}
		for fields, want := range kept {
			p := w.register()
			p.importFile(`{"games": [], "expired_games": [{"created_at": "2026-01-01T00:00:00Z", ` + fields + `}]}`)
			w.wait(2 * service.DefaultKeep)
			w.ok(w.service.Expire(w.Context()))
			w.equal("kept with "+fields, errOf(w.service.SignIn(w.Context(), p.key)) == nil, want)
		}
	})
}

// In this mode the server sees each argument as text, and guesses its type.
func TestAnImportWorksInPostgresSimpleProtocol(t *testing.T) {
	p := newWorld(t, storetest.Postgres(t)+"&default_query_exec_mode=simple_protocol").local()
	p.equal("games added", p.importFile(manyGames(2)).Added, 2)
}
