package bot

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// TestMain makes the test binary one of the bots below, when its arguments are "bot NAME".
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "bot" {
		bots[os.Args[2]]()
		return
	}
	m.Run()
}

var bots = map[string]func(){
	"lowest": func() { eachRequest(func(r request) { fmt.Println(lowestThatFits(r)) }) },
	"crlf": func() {
		eachRequest(func(r request) { fmt.Print(strings.ToLower(lowestThatFits(r).Spaced()), "\r\n") })
	},
	"counting": func() { eachRequest(func(r request) { fmt.Println(game.Classic().CodeAt(len(r.Guesses))) }) },
	"repeats":  func() { eachRequest(func(request) { fmt.Println("AAAA") }) },
	"chatty":   func() { eachRequest(func(request) { fmt.Println("thinking\x1b[2J") }) },
	"twice":    func() { eachRequest(func(request) { fmt.Print("AAAA\nBBBB\n") }) },
	"endless":  func() { eachRequest(func(request) { fmt.Print(strings.Repeat("A", 1<<20)) }) },
	"tree": func() {
		simple, _ := solver.NewRun(game.Classic(), solver.Simple)
		root, _ := simple.Play(context.Background())
		eachRequest(func(r request) {
			tree := root
			for _, guess := range r.Guesses {
				answer := game.Feedback{Exact: guess.Exact, Near: guess.Near}
				tree = &tree.Next[slices.IndexFunc(tree.Next, func(b solver.Branch) bool { return b.Clue.Feedback == answer })].Tree
			}
			fmt.Println(tree.Guess)
		})
	},
	"crashes": func() {
		fmt.Fprintln(os.Stderr, "out of ideas")
		os.Exit(3)
	},
	"unflushed": func() {
		out := bufio.NewWriter(os.Stdout)
		eachRequest(func(request) { fmt.Fprintln(out, "AAAA") })
		out.Flush()
	},
	"sleeps": func() {
		fmt.Fprintln(os.Stderr, "asleep")
		time.Sleep(time.Minute)
		fmt.Fprintln(os.Stderr, "awake")
	},
	"parent": func() {
		child := exec.Command(os.Args[0], "bot", "sleeps")
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		_ = child.Run()
	},
}

func eachRequest(reply func(request)) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var r request
		if err := json.Unmarshal(lines.Bytes(), &r); err != nil {
			panic(err)
		}
		reply(r)
	}
}

// lowestThatFits plays as the simple strategy does, from nothing but the request.
func lowestThatFits(r request) game.Code {
	rules := game.Rules{Alphabet: r.Rules.Symbols, Pegs: r.Rules.Pegs, Colors: r.Rules.Colors, Repeats: r.Rules.Repeats, Positions: r.Rules.Positions}
	for i := 0; ; i++ {
		g := game.New(rules, rules.CodeAt(i))
		for _, guess := range r.Guesses {
			g.Clues = append(g.Clues, game.Clue{Guess: guess.Code, Feedback: rules.Feedback(g.Secret, guess.Code)})
		}
		if slices.Equal(wire.NewGuesses(rules, g.Clues), r.Guesses) {
			return g.Secret
		}
	}
}

func play(ctx context.Context, rules game.Rules, name string, timeout time.Duration, stderr io.Writer) (*Run, error) {
	run := &Run{Rules: rules, Command: []string{os.Args[0], "bot", name}, Timeout: timeout}
	return run, run.Play(ctx, stderr)
}

func TestABotIsMeasuredAndItsMistakesNamed(t *testing.T) {
	rules := game.Classic()
	rules.Pegs, rules.Colors, rules.MaxGuesses = 3, 4, 1 // the board's own limit is ignored
	for _, name := range []string{"lowest", "crlf"} {
		result, err := play(t.Context(), rules, name, time.Minute, os.Stderr)
		if err != nil {
			t.Fatal(err)
		}
		simple, _ := solver.NewRun(rules, solver.Simple)
		tree, _ := simple.Play(t.Context())
		if result.Opening != "AAA" || !slices.Equal(result.Distribution, tree.Distribution()) {
			t.Errorf("%s opened with %s and took %v, want AAA and %v", name, result.Opening, result.Distribution, tree.Distribution())
		}

		// What a bot gives away at all its moves is what it takes over perfect play.
		mistakes, err := result.CostliestMistakes(t.Context(), rules.Codes())
		if err != nil {
			t.Fatal(err)
		}
		best, _ := result.start.Best(t.Context(), solver.Unlimited)
		unexplained := -best.Expected * float64(rules.Codes())
		for i, secrets := range result.Distribution {
			unexplained += float64((i + 1) * secrets)
		}
		for _, mistake := range mistakes {
			unexplained -= mistake.GivenAway
		}
		if worst := mistakes[0]; math.Abs(unexplained) > 1e-6 || len(worst.Guesses) != 0 || worst.Best != best.Guess {
			t.Errorf("%s: %v guesses are not explained by %+v", name, unexplained, mistakes)
		}
	}
}

func TestABotIsShownTheExactPlaces(t *testing.T) {
	rules := game.Rainbow()
	rules.Pegs, rules.Colors = 2, 2
	result, err := play(t.Context(), rules, "lowest", time.Minute, os.Stderr)
	if err != nil || !slices.Equal(result.Distribution, []int{1, 3}) {
		t.Errorf("got %+v, %v, want every secret found in two guesses", result, err)
	}
}

func TestAFaultIsExplainedWithItsPosition(t *testing.T) {
	hard := game.Classic()
	hard.Hard = true
	for _, test := range []struct {
		bot     string
		rules   game.Rules
		timeout time.Duration
		want    []string
	}{
		{"counting", game.Classic(), time.Minute, []string{"still playing after 30 guesses", "Position: AAAA=3,0 AAAB=2,1 ", "Secret:   AAFA"}},
		{"counting", hard, time.Minute, []string{`"AAAC" was refused`, "Position: AAAA=3,0 AAAB=2,2\n"}},
		{"repeats", game.Classic(), time.Minute, []string{`"AAAA" was refused`, "Position: AAAA=3,0\n"}},
		{"chatty", game.Classic(), time.Minute, []string{`"thinking\x1b[2J" was refused`, onlyGuesses, "Position: the start"}},
		{"twice", game.Classic(), time.Minute, []string{"more than one line", onlyGuesses}},
		{"endless", game.Classic(), time.Minute, []string{"a line of over 4096 bytes"}},
		{"crashes", game.Classic(), time.Minute, []string{"stopped (exit status 3)", "out of ideas"}},
		{"unflushed", game.Classic(), time.Second / 10, []string{flushOutput}},
		{"sleeps", game.Classic(), time.Second / 10, []string{"no guess in 100ms", "--timeout"}},
	} {
		t.Run(test.bot, func(t *testing.T) {
			t.Parallel()
			var stderr strings.Builder
			_, err := play(t.Context(), test.rules, test.bot, test.timeout, &stderr)
			for _, want := range test.want {
				if err == nil || !strings.Contains(stderr.String()+err.Error(), want) {
					t.Errorf("got %q and %v, want %q", stderr.String(), err, want)
				}
			}
		})
	}
}

func TestNoProcessOutlivesACancelledRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there, Ctrl-C reaches a bot's children through the console")
	}
	stderr, botStderr, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer stderr.Close()
	ctx, cancel := context.WithCancel(t.Context())
	lines := bufio.NewReader(stderr)
	go func() {
		_, _ = lines.ReadString('\n') // the bot's child is running
		cancel()
	}()
	_, err = play(ctx, game.Classic(), "parent", time.Hour, botStderr)
	botStderr.Close()
	rest, _ := io.ReadAll(lines) // it returns once no process holds the pipe
	if !errors.Is(err, context.Canceled) || len(rest) > 0 {
		t.Errorf("got %v, and the child wrote %q", err, rest)
	}
}

// BenchmarkMove is the time for a move with a bot that only walks a tree. It includes that bot's reading and writing.
func BenchmarkMove(b *testing.B) {
	const moves = 7471
	for b.Loop() {
		if _, err := play(b.Context(), game.Classic(), "tree", time.Minute, os.Stderr); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*moves), "µs/move")
}
