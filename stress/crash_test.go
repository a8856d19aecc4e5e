package stress

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store/storetest"
	"codebreaker.example/codebreaker.git/internal/testenv"
	"codebreaker.example/codebreaker.git/internal/wire"
)

var crashes = flag.Int("crashes", 0, "how many times each test crashes a server under load; 3 where CI=true")

// crashRounds skips a test that was given no rounds.
func crashRounds(t *testing.T) int {
	if *crashes == 0 {
		testenv.SkipUnlessCI(t)
	}
	return cmp.Or(*crashes, 3)
}

// minGuesses are made before each disruption.
const minGuesses = 50

// midPlay does something to a server while the bots are playing on it, and returns the errors that stopped them.
func midPlay(t *testing.T, bots []*bot, site string, round int, disrupt func()) []error {
	var (
		guesses atomic.Int64
		moment  = minGuesses + rand.New(rand.NewPCG(1, uint64(round))).Int64N(300)
		playing sync.WaitGroup
		errs    = make([]error, len(bots))
	)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	for i, b := range bots {
		b.site = site
		playing.Go(func() {
			for guessed := false; errs[i] == nil; {
				guessed, errs[i] = b.move(ctx)
				if guessed && guesses.Add(1) == moment {
					playing.Go(disrupt)
				}
			}
		})
	}
	playing.Wait()
	if guesses.Load() < moment || ctx.Err() != nil {
		t.Fatalf("round %d: the bots made %d guesses, and then: %v", round, guesses.Load(), errors.Join(errs...))
	}
	return errs
}

// audit checks that every confirmed guess is there, and that the statistics agree with the games.
func audit(t *testing.T, bots []*bot, site string) {
	found := 0
	for _, b := range bots {
		var kept wire.Export
		b.site = site
		must(t, b.call(t.Context(), "GET", "/me/export", "", &kept))
		guesses, want := map[string]int{}, wire.Stats{}
		want.Distribution = make([]int, len(kept.Stats.Distribution))
		for _, g := range kept.Games {
			guesses[g.ID], want.Points = len(g.Guesses), want.Points+g.Score
			found += len(g.Guesses)
			if g.Status == game.Won {
				want.Distribution[len(g.Guesses)-1]++
			}
		}
		for id, n := range b.confirmed {
			if there, ok := guesses[id]; !ok || there < n || there > n+1 {
				t.Errorf("game %s had %d guesses confirmed, and has %d", id, n, there)
			}
		}
		got := kept.Stats
		if got.Games != len(kept.Games) || got.Points != want.Points || fmt.Sprint(got.Distribution) != fmt.Sprint(want.Distribution) {
			t.Errorf("the statistics are %+v, but %d games have %d points and wins %v", got, len(kept.Games), want.Points, want.Distribution)
		}
	}
	if found < minGuesses {
		t.Errorf("only %d guesses are stored", found)
	}
}

func TestKillingTheServerLosesNothing(t *testing.T) {
	rounds := crashRounds(t)
	storetest.Each(t, func(t *testing.T, location string) {
		server := serve(t, location)
		bots := newBots(t, server.site, 16)
		for round := range rounds {
			midPlay(t, bots, server.site, round, server.kill)
			server = serve(t, location)
		}
		audit(t, bots, server.site)
	})
}

func TestCrashingPostgresLosesNothing(t *testing.T) {
	rounds := crashRounds(t)
	database := storetest.NewServer(t)
	location := database.Database(t)
	servers := []*process{serve(t, location), serve(t, location)}
	bots := newBots(t, servers[0].site, 16)
	for round := range rounds {
		for _, err := range midPlay(t, bots, servers[round%2].site, round, database.Crash) {
			if !errors.Is(err, status(http.StatusServiceUnavailable)) {
				t.Errorf("with the database away, a bot got %v", err)
			}
		}
		must(t, database.Start())
	}
	audit(t, bots, servers[0].site)
}

func TestAStopUnderLoadIsGraceful(t *testing.T) {
	testenv.SkipUnlessCI(t)
	location := storetest.SQLite(t)
	server := serve(t, location)
	bots := newBots(t, server.site, 16)
	for _, err := range midPlay(t, bots, server.site, 0, func() { _ = server.Process.Signal(syscall.SIGTERM) }) {
		if _, answered := errors.AsType[status](err); answered {
			t.Errorf("a request that was taken got %v", err)
		}
	}
	must(t, server.Wait())
	audit(t, bots, serve(t, location).site)
}

func TestABackupUnderLoadIsConsistent(t *testing.T) {
	testenv.SkipUnlessCI(t)
	type database = func(testing.TB) string
	for name, test := range map[string]struct{ from, to database }{
		"sqlite to sqlite":   {storetest.SQLite, storetest.SQLite},
		"sqlite to postgres": {storetest.SQLite, storetest.Postgres},
		"postgres to sqlite": {storetest.Postgres, storetest.SQLite},
	} {
		t.Run(name, func(t *testing.T) {
			location, backup := test.from(t), test.to(t)
			server := serve(t, location)
			bots := newBots(t, server.site, 16)
			midPlay(t, bots, server.site, 0, func() {
				if out, err := command(t, "codebreaker", "backup", "--db", location, backup).CombinedOutput(); err != nil {
					t.Errorf("%v: %s", err, out)
				}
				server.kill()
			})
			for _, b := range bots {
				clear(b.confirmed) // play went on after the copy
			}
			audit(t, bots, serve(t, backup).site)
		})
	}
}

func TestAKilledBackupLeavesNothingUnderItsName(t *testing.T) {
	location, backup := filled(t, storetest.SQLite(t), 20_000, 0), storetest.SQLite(t)
	copying := start(t, command(t, "codebreaker", "backup", "--db", location, backup))
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if begun, _ := filepath.Glob(backup + "*"); len(begun) > 0 {
			break
		}
	}
	copying.kill()
	if _, err := os.Stat(backup); err == nil { // it was too quick to be stopped
		var games int
		must(t, storetest.SQL(t, backup).QueryRow(`SELECT count(*) FROM games`).Scan(&games))
		if games != 20_000 {
			t.Errorf("the copy has %d games", games)
		}
	}
}

const prompt = "or 0 to exit: "

func TestKilledTerminalsLoseNothing(t *testing.T) {
	location := storetest.SQLite(t)
	terminals := make([]*process, 8) // all at once, on a store that is not there yet
	for i := range terminals {
		terminals[i] = start(t, command(t, "codebreaker", "--db", location, "--secret", "RGIV"))
		fmt.Fprintln(terminals[i].keyboard, "ROYG")
	}
	for _, terminal := range terminals {
		terminal.await(t, "Clues: 1")
		terminal.kill()
	}
	out, err := command(t, "codebreaker", "games", "--db", location, "--json").Output()
	must(t, err)
	var list wire.GameList
	must(t, json.Unmarshal(out, &list))
	if len(list.Items) != len(terminals) || strings.Count(string(out), `"code": "ROYG"`) != len(terminals) {
		t.Errorf("the games are %s", out)
	}
}

func TestTwoTerminalsInOneGame(t *testing.T) {
	location := storetest.SQLite(t)
	first := start(t, command(t, "codebreaker", "--db", location, "--secret", "RGIV"))
	first.await(t, prompt)
	second := start(t, command(t, "codebreaker", "--db", location, "--game", "1"))
	second.await(t, prompt)
	for _, turn := range []struct {
		terminal           *process
		entry, until, want string
	}{
		{first, "ROYG", prompt, "Lives: 7"},
		{second, "ROYG", prompt, "Enter a new code patch.\nLives: 7\nCode: R _ _ _"},
		{second, "RGIV", "(Y/N)? ", "Score: 87"},
		{first, "BBBB", "(Y/N)? ", "it was won.\nLives: 7\nCode: R G I V"},
	} {
		fmt.Fprintln(turn.terminal.keyboard, turn.entry)
		if seen := turn.terminal.await(t, turn.until); !strings.Contains(seen, turn.want) {
			t.Errorf("%s was answered with %q, want %q", turn.entry, seen, turn.want)
		}
	}
}
