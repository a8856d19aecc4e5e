package service_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// An exchange is three stores on one clock, with two players in each, and a plain record of the games that they finish.
type exchange struct {
	*testing.T
	random   *rand.Rand
	players  []player      // those of a store are side by side
	open     [][]play.Game // by player
	finished []play.Game   // UpdatedAt is when each finished
}

func TestAfterAFullExchangeEveryStoreAgreesWithAPlainFold(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			e := &exchange{T: t, random: rand.New(rand.NewPCG(seed, 33)), open: make([][]play.Game, 6)}
			for _, create := range []func(testing.TB) string{storetest.SQLite, storetest.SQLite, storetest.Postgres} {
				w := newWorld(t, create(t))
				e.players = append(e.players, w.register(), w.register())
			}
			for range 250 {
				e.step()
			}
			for _, p := range e.players[1:] {
				e.players[0].importFile(p.export())
			}
			whole := e.players[0].export()
			for _, p := range e.players {
				p.importFile(whole)
				e.check(p)
			}
		})
	}
}

func (e *exchange) step() {
	e.wait(time.Duration(1+e.random.IntN(1_000_000)) * time.Millisecond)
	i := e.random.IntN(len(e.players))
	switch p, roll := e.players[i], e.random.IntN(100); {
	case roll < 3:
		e.wait(time.Duration(1+e.random.IntN(25)) * day)
	case roll < 5:
		p.ok(p.service.Expire(e.Context()))
	case roll < 8:
		p.merge(e.players[i^1])
		e.players[i^1], e.open[i], e.open[i^1] = p.register(), append(e.open[i], e.open[i^1]...), nil
		e.open[i] = slices.DeleteFunc(e.open[i], func(g play.Game) bool { // a second try at a daily
			return g.Kind == game.Daily && errors.Is(errOf(p.Game(e.Context(), g.ID)), play.NotFound)
		})
	case roll < 18:
		p.importFile(e.players[e.random.IntN(len(e.players))].export())
	case roll < 28:
		p.stats("") // which may cache the totals
	default:
		e.play(i)
	}
}

// wait moves every clock, and notes the games that expire.
func (e *exchange) wait(span time.Duration) {
	for i, p := range e.players {
		if i%2 == 0 {
			p.wait(span)
		}
		e.open[i] = slices.DeleteFunc(e.open[i], func(g play.Game) bool {
			expired := !g.ExpiresAt.After(p.service.Now())
			if expired && g.OwnGuesses() > 0 {
				g.GaveUp, g.UpdatedAt = true, g.ExpiresAt
				e.finished = append(e.finished, g)
			}
			return expired
		})
	}
}

// play has a player make a move, in a new game or in one of theirs.
func (e *exchange) play(i int) {
	p := e.players[i]
	setups := []play.Setup{
		{Rules: game.Classic()}, {Rules: game.Rainbow()}, {Rules: game.Small()}, p.today(), p.today(),
		{Rules: game.Classic(), Secret: new("ABCD")}, {Puzzle: &play.Puzzle{Level: 1}},
	}
	if len(e.open[i]) == 0 || e.random.IntN(4) > 0 {
		g, fresh, err := p.Start(e.Context(), setups[e.random.IntN(len(setups))])
		if errors.Is(err, play.AlreadyPlayed) || err == nil && !fresh {
			return
		}
		p.ok(err)
		e.open[i] = slices.Insert(e.open[i], 0, g)
	}
	g := e.open[i][0]
	switch roll := e.random.IntN(10); {
	case roll < 3 && !g.Kind.OneTry():
		g = p.miss(g, 1)
	case roll < 5:
		g = p.giveUp(g)
	case roll < 6 && g.Rules == game.Small():
		g = p.win(p.hint(g), 1)
	default:
		g = p.win(g, 1)
	}
	if e.open[i] = e.open[i][1:]; g.Over() {
		e.finished = append(e.finished, g)
	} else {
		e.open[i] = append(e.open[i], g)
	}
}

// check compares a player's figures with those of all the games that were finished anywhere.
func (e *exchange) check(p player) {
	slices.SortFunc(e.finished, func(a, b play.Game) int { return a.UpdatedAt.Compare(b.UpdatedAt) })
	for _, category := range []string{"", "classic", "rainbow", "custom"} {
		got := p.stats(category)
		want := play.Stats{Distribution: make([]int, len(got.Distribution)), InProgress: got.InProgress, DailyStreak: got.DailyStreak}
		for _, g := range e.finished {
			if name := g.Rules.Name(); !g.Kind.Counts() || name != category && (category != "" || name == game.Custom) {
				continue
			}
			if g.Hinted {
				want.Hinted++
			}
			if g.Status() == game.Won {
				want.Distribution[len(g.Clues)-1]++
				want.Streak++
			} else {
				want.Lost, want.Streak = want.Lost+1, 0
			}
			want.Points += g.Score()
			want.BestScore, want.BestStreak = max(want.BestScore, g.Score()), max(want.BestStreak, want.Streak)
		}
		p.equal("the statistics of "+category, fmt.Sprint(got), fmt.Sprint(want))
	}

	var puzzles play.PuzzleCount
	won, calendar := map[play.Date]bool{}, map[play.Date]bool{}
	for _, g := range e.finished {
		if g.Kind == game.Daily {
			won[g.Date] = won[g.Date] || g.Status() == game.Won
		}
		if g.Kind == game.Puzzle {
			puzzles.Tried++
		}
		if g.Kind == game.Puzzle && g.Status() == game.Won && !g.Hinted {
			puzzles.Solved++
		}
	}
	for _, day := range p.calendar() {
		if day.Status != game.InProgress {
			calendar[day.Date] = day.Status == game.Won
		}
	}
	p.equal("the calendar", calendar, won)
	p.equal("the puzzles", p.totals().Puzzles[1], puzzles)
	p.equal("the daily streak", p.stats("").DailyStreak, e.players[0].stats("").DailyStreak)
}

func TestAResultInTheFutureDoesNotDropTheCachedTotals(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		p.importFile(manyGames(20))
		p.importFile(`{"games": [], "expired_games": [{"created_at": "2099-01-01T00:00:00Z", "rules": "classic"}]}`)
		p.stats("")
		w.wait(time.Minute)
		p.win(p.classic(), 1)
		w.equal("players with totals", w.rows("players WHERE totals <> ''"), 1)
		s := p.stats("")
		w.equal("wins, losses, the streak and the best", []int{s.Won(), s.Lost, s.Streak, s.BestStreak}, []int{21, 1, 0, 21})
	})
}

func TestAnEarlierReleasesExpiredGameCountsOnceWithItsGame(t *testing.T) {
	const expired = `{"games": [], "expired_games": [{"id": "1", "created_at": "2026-01-01T00:00:00Z", "rules": "classic", "won_in": 2, "score": 90}],
		"grades": [{"id": "1", "rules": "classic", "skill": 12, "finished_at": "2026-01-01T00:00:00Z"}]}`
	for _, files := range [][]string{{expired, manyGames(1)}, {manyGames(1), expired}} {
		p := localPlayer(t)
		p.equal("games added", []int{p.importFile(files[0]).Added, p.importFile(files[1]).Added}, []int{1, 0})
		p.equal("points, games and skill", []any{p.stats("").Points, len(p.ids("")), p.progress("").Skill()}, []any{90, 1, 12.0})
	}
}

func TestAResultWithNoGameIsCheckedForSense(t *testing.T) {
	p := localPlayer(t)
	for _, fields := range []string{
		`"rules": "classic", "won_in": 4, "score": 100`, `"rules": "classic", "won_in": 11`, `"rules": "custom", "won_in": 31`,
		`"rules": "custom", "won_in": -1`, `"rules": "custom", "score": 50`, `"rules": "chess"`, `"kind": "puzzle", "level": 6`,
		`"kind": "daily", "date": "soon"`, `"kind": "A kind"`, `"kind": "drill", "mistake": "\u0000"`, `"kind": "balance", "streak": 2`,
		`"rules": "super", "board": "classic 4 6 10 repeats"`, `"kind": "ladder", "board": "chess"`,
	} {
		file := `{"games": [], "expired_games": [{"created_at": "2026-01-01T00:00:00Z", ` + fields + `}]}`
		p.refused(errOf(p.tryImport(file)), play.InvalidRequest, "expired game number 1 in its list is damaged")
	}
}

func TestUploadedGamesAreListedByWhenTheyBegan(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		today := p.classic()
		p.importFile(manyGames(2))
		w.equal("the games", p.ids(""), []string{today.ID, "3", "2"})
	})
}

func TestAnImportThatRunsOutOfSpaceSaysWhatItAdded(t *testing.T) {
	p := newWorld(t, storetest.SQLite(t)).register()
	p.ok(errOf(p.db.Exec(`CREATE TRIGGER no_room BEFORE INSERT ON games WHEN (SELECT count(*) FROM games) > 250 BEGIN SELECT raise(ABORT, 'full'); END`)))
	p.refused(errOf(p.tryImport(manyGames(300))), play.Busy, "200 games were added. The rest could not be saved")
	p.ok(errOf(p.db.Exec(`DROP TRIGGER no_room`)))
	p.equal("the same file again", p.importFile(manyGames(300)), play.ImportResult{Added: 100, AlreadyHere: 200})
}

func TestDrillsThatWerePutRightStaySoAfterAnUpload(t *testing.T) {
	eachStore(t, func(w *world) {
		from, early := w.register(), w.register()
		from.review(from.playOut(wastefulGame...))
		from.review(from.playOut("AAAA", "CFCB"))
		early.importFile(from.export())
		waiting := from.progress("").Mistakes
		w.equal("drills that come along", early.progress("").Mistakes, waiting)
		secretless := w.register() // as an earlier release wrote its mistakes
		secretless.importFile(strings.NewReplacer(`,"secret":"CFCB","habit"`, `,"habit"`, `,"secret":"AAAA","habit"`, `,"habit"`).Replace(from.export()))
		w.equal("drills from an earlier release", secretless.progress("").Mistakes, waiting)

		w.wait(time.Minute)
		for from.progress("").Mistakes == waiting {
			if drill := from.start(play.Setup{Drill: &play.Drill{}}); drill.Given > 0 {
				from.win(drill, 1)
			} else {
				from.guess(drill, "AABC")
			}
		}
		late := w.register()
		late.importFile(from.export())
		w.wait(service.DefaultKeep)
		early.importFile(from.export())
		from.importFile(secretless.export())
		for _, p := range []player{from, early, late} {
			w.equal("drills", p.progress("classic").Mistakes, waiting-1)
		}
	})
}
