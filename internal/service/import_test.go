package service_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/wire"
)

func (p player) export() string {
	p.Helper()
	export, err := p.account().Export(p.Context())
	p.ok(err)
	defer export.Close()
	var file strings.Builder
	p.ok(wire.WriteExport(&file, export, ""))
	return file.String()
}

func (p player) tryImport(file string) (play.ImportResult, error) {
	return p.importIn(p.Context(), file)
}

func (p player) importIn(ctx context.Context, file string) (play.ImportResult, error) {
	return p.account().Import(ctx, service.Upload{File: strings.NewReader(file), Read: wire.ReadExport})
}

func (p player) importFile(file string) play.ImportResult {
	p.Helper()
	result, err := p.tryImport(file)
	p.ok(err)
	return result
}

// manyGames is an export of some classic games, each won on its second guess.
func manyGames(count int) string {
	rules, began := game.Classic(), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	games := make([]wire.ExportedGame, count)
	for i := range games {
		secret, at := rules.CodeAt(1+i%(rules.Codes()-1)), began.Add(time.Duration(i)*time.Minute)
		state := game.New(rules, secret, rules.CodeAt(0), secret).State
		games[i].Game = wire.NewGame(play.Game{State: state, Secret: secret, ID: strconv.Itoa(i + 1), Kind: game.Ranked, CreatedAt: at, UpdatedAt: at})
	}
	file, _ := json.Marshal(wire.Export{Games: games}) // its types all encode
	return string(file)
}

func TestAnImportBringsEveryKindOfFinishedGame(t *testing.T) {
	eachStore(t, func(w *world) {
		from, to := w.register(), w.register()
		first, hard := from.classic(), game.Classic()
		hard.Hard, hard.Pegs = true, 3
		from.giveUp(from.classic())
		w.wait(time.Minute)
		from.win(from.hint(first), 3) // begun before the loss, and finished after it
		from.win(from.start(play.Setup{Daily: "2027-01-31"}), 2)
		from.win(from.start(play.Setup{Rules: hard}), 1)
		from.win(from.start(play.Setup{Rules: game.Classic(), Secret: new("ABCD")}), 1)
		from.win(from.start(play.Setup{Retry: &play.Retry{Game: first.ID, From: 2}}), 1)
		from.win(from.start(play.Setup{Puzzle: &play.Puzzle{Level: 1}}), 1)
		from.start(play.Setup{Rules: game.Classic(), Secret: new("ABCD")})
		w.wait(day / 4)

		w.equal("the result", to.importFile(from.export()), play.ImportResult{Added: 7, Dailies: 1, NotImported: play.NotImported{InProgress: 1}})
		for _, category := range []string{"", "classic", "custom"} {
			w.equal("the statistics of "+category, to.stats(category), from.stats(category))
		}
		originals := collect(w, play.AllGames(w.Context(), from, play.Finished))
		for i, got := range collect(w, play.AllGames(w.Context(), to, "")) {
			want := originals[i]
			want.ID, want.ExpiresAt = got.ID, w.service.Now().Add(service.DefaultKeep)
			if want.Kind == game.Daily {
				want.Kind, want.Date = game.Ranked, ""
			}
			w.equal("a game", got, want)
		}
	})
}

func TestAGameOfARoundKeepsItsTitleAndItsOutcome(t *testing.T) {
	eachStore(t, func(w *world) {
		maker, from, to := w.register(), w.register(), w.register()
		round, err := maker.SetChallenge(w.Context(), play.ChallengeSetup{Rules: game.Classic(), Round: play.Round{Title: "7B"}})
		w.ok(err)
		from.miss(from.start(play.Setup{Challenge: round.ID}), 1)
		w.ok(errOf(maker.CloseChallenge(w.Context(), round.ID)))
		to.importFile(from.export())
		g := collect(w, play.AllGames(w.Context(), to, ""))[0]
		w.equal("the game", []any{g.Title(), g.Outcome()}, []any{"7B", play.Stopped})
	})
}

func TestNoGameIsImportedTwice(t *testing.T) {
	eachStore(t, func(w *world) {
		from, to := w.register(), w.register()
		from.win(from.classic(), 2)
		for range 2 { // alike in everything but their ids
			from.win(from.start(play.Setup{Rules: game.Classic(), Secret: new("ABCD")}), 1)
		}
		file := from.export()
		var group errgroup.Group
		for range 3 {
			account, err := w.another(0).SignIn(w.Context(), to.key) // one server would take them in turn
			w.ok(err)
			group.Go(func() error { return errOf(player{world: w, Player: account}.tryImport(file)) })
		}
		w.ok(group.Wait())
		w.equal("games after three imports at once", len(to.ids("")), 3)
		w.equal("the round trip", from.importFile(to.export()), play.ImportResult{AlreadyHere: 3})

		w.wait(service.DefaultKeep + day)
		w.ok(w.service.Expire(w.Context()))
		for _, p := range []player{from, to} {
			w.equal("an import once the games have expired", p.importFile(file), play.ImportResult{AlreadyHere: 3})
			w.equal("wins", p.stats("").Won(), 1)
		}
		w.equal("an export of expired games", w.register().importFile(from.export()), play.ImportResult{Added: 3})
	})
}

func TestAPlayersOwnGamesFromBeforeAnUpgradeAreNotImported(t *testing.T) {
	eachStore(t, func(w *world) {
		p := w.register()
		expired := p.win(p.classic(), 2)
		w.wait(day)
		p.win(p.classic(), 2)
		file := strings.Replace(p.export(), `"expired_games": [],`, "", 1) // as the first release wrote it
		// The upgrade found only the second game.
		for _, statement := range []string{
			`DELETE FROM games WHERE id = ` + expired.ID, `DELETE FROM results WHERE game = ` + expired.ID,
		} {
			w.ok(errOf(w.db.Exec(statement)))
		}
		w.equal("the result", p.importFile(file), play.ImportResult{AlreadyHere: 2})
	})
}

func TestGamesMergedInAfterAnUpgradeComeBackToAStoreFromBeforeIt(t *testing.T) {
	eachStore(t, func(w *world) {
		a, b := w.register(), w.register()
		for _, p := range []player{b, b, b, a} {
			p.win(p.classic(), 2)
			w.wait(time.Minute)
		}
		backup := storetest.SQLite(w)
		w.ok(engines.Backup(w.Context(), w.location, backup))
		a.merge(b)

		restored := newWorld(w.T, backup)
		account, err := restored.service.SignIn(w.Context(), a.key)
		w.ok(err)
		w.equal("the result", player{world: restored, Player: account}.importFile(a.export()), play.ImportResult{Added: 3, AlreadyHere: 1})
	})
}

func TestALongHistoryGoesInAndOutWhole(t *testing.T) {
	eachStore(t, func(w *world) {
		const games = 450 // over several batches and pages
		p := w.register()
		w.equal("games added", p.importFile(manyGames(games)).Added, games)
		w.equal("wins and the streak", []int{p.stats("").Won(), p.stats("").Streak}, []int{games, games})
		for _, want := range [][2]int{{games, 0}, {0, games}} {
			var export wire.Export
			w.ok(json.Unmarshal([]byte(p.export()), &export))
			w.equal("games and expired games", [2]int{len(export.Games), len(export.ExpiredGames)}, want)
			w.wait(service.DefaultKeep)
		}
	})
}

// localPlayer is the player of a new SQLite store.
func localPlayer(t *testing.T) player {
	w := &world{T: t, service: service.New(storetest.Open(t, storetest.SQLite(t)), service.Config{})}
	return player{world: w, Player: w.service.Local()}
}

func TestAnExportOfTheFirstReleaseLoadsHoweverItWasSaved(t *testing.T) {
	specimen, err := os.ReadFile("../../cmd/codebreaker/testdata/formats/1/sqlite.json")
	if err != nil {
		t.Fatal(err)
	}
	var released struct {
		Shown struct{ Export json.RawMessage }
	}
	var export wire.Export
	p := localPlayer(t)
	p.ok(json.Unmarshal(specimen, &released))
	p.ok(json.Unmarshal(released.Shown.Export, &export))
	file := string(released.Shown.Export)

	added := p.importFile(file).Added
	p.equal("wins, losses and points", []int{p.stats("").Won(), p.stats("").Lost, p.stats("").Points},
		[]int{export.Stats.Won, export.Stats.Lost, export.Stats.Points})
	var compact bytes.Buffer
	p.ok(json.Compact(&compact, released.Shown.Export))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	p.ok(err)
	for _, saved := range []string{"\ufeff" + file, strings.ReplaceAll(file, "\n", "\r\n") + "\r\n", utf16, compact.String()} {
		p.equal("games recognised", p.importFile(saved).AlreadyHere, added)
	}
}

func TestADamagedFileAddsNothingAndNamesTheGame(t *testing.T) {
	p, file := localPlayer(t), manyGames(2)
	// damage changes the second game, whose secret is AAAC.
	damage := func(old, replacement string) string {
		first, second, _ := strings.Cut(file, `"id":"2"`)
		return first + `"id":"2"` + strings.Replace(second, old, replacement, 1)
	}
	const named = "game 2 (number 2 in its list) is damaged: "
	for damaged, cause := range map[string]string{
		damage(`"secret":"AAAC"`, `"secret":"ZZ"`):        named + `its secret, "ZZ", is not a code`,
		damage(`"exact":3`, `"exact":2`):                  named + "the feedback on guess 1 does not fit",
		damage(`"exact":3`, `"exact":"3"`):                named + `its "guesses.exact" has the wrong kind`,
		damage(`"code":"AAAC"`, `"code":"AAAA"`):          named + "guess 2 could not have been played. AAAA was already guess 1",
		damage(`"max_guesses":10`, `"max_guesses":1`):     named + "guess 2 could not have been played",
		damage(`"status":"won"`, `"status":"lost"`):       named + `its status is "lost", but its guesses say that it was won`,
		damage(`"pegs":4`, `"pegs":40`):                   named + "A code has 2 to 8 pegs",
		damage(`"hinted"`, `"given":1,"hinted"`):          named + "it cannot have started with 1",
		damage(`"created_at"`, `"begun"`):                 named + "it does not say when",
		damage(`"created_at":"`, `"created_at":"Friday `): named + `"Friday 2026`,
		damage(`"hinted":false`, `"hinted":nope`):         "game number 2 in its list is damaged: it is not valid JSON",
		strings.Split(file, `"secret":"AAAC"`)[0]:         "game number 2 in its list is damaged: it is cut short",
		file[:len(file)-1]:                                "it is cut short",
		`{"stats": {"won": "1"}}`:                         `its "stats" is damaged: its "won" has the wrong kind`,
		`{"attempts": [{"daily": "2027-01-31"}]}`:         "daily number 1 in its list is damaged",
		file + file:       "there is more in it",
		"":                "not a Codebreaker export",
		`{"items": []}`:   "not a Codebreaker export",
		"<!doctype html>": "not a Codebreaker export",
	} {
		p.refused(errOf(p.tryImport(damaged)), play.InvalidRequest, cause)
	}
	p.equal("games", p.ids(""), []string(nil))

	p.importFile(damage(`"score":90`, `"score":9000`))
	p.equal("points, which are worked out and not read", p.stats("").Points, 180)
}

// eachSize times some work on each database, for some numbers of games. It is prepared each time in a new store.
func eachSize(b *testing.B, prepare func(b *testing.B, location string, games int) (work func() error), sizes ...int) {
	for _, database := range []struct {
		name   string
		create func(testing.TB) string
	}{{"sqlite", storetest.SQLite}, {"postgres", storetest.Postgres}} {
		for _, games := range sizes {
			b.Run(fmt.Sprintf("%s/games=%d", database.name, games), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					work := prepare(b, database.create(b), games)
					b.StartTimer()
					if err := work(); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*games), "µs/game")
			})
		}
	}
}

// BenchmarkImport loads an export into a new store. The time for one game should not grow with their number.
func BenchmarkImport(b *testing.B) {
	eachSize(b, func(b *testing.B, location string, games int) func() error {
		file, p := manyGames(games), player{world: &world{}, Player: service.New(storetest.Open(b, location), service.Config{}).Local()}
		return func() error { return errOf(p.importIn(b.Context(), file)) }
	}, 2_000, 20_000)
}

// BenchmarkMerge joins two players who have half of their games in common. The time for one game should not grow with their number.
func BenchmarkMerge(b *testing.B) {
	eachSize(b, func(b *testing.B, location string, games int) func() error {
		s := service.New(storetest.Open(b, location), service.Config{})
		account, _, _ := s.Register(b.Context())
		other, key, _ := s.Register(b.Context())
		addHistory(b, location, account, 1, games)
		addHistory(b, location, other, 1+games/2, games)
		return func() error { return account.Merge(b.Context(), key) }
	}, 300, 3_000)
}
