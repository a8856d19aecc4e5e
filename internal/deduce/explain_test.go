package deduce_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/deduce/why"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/words"
)

func threeDigits() game.Rules {
	rules := game.Bulls()
	rules.Pegs = 3
	return rules
}

// parseClues reads clues such as "AABB=0,1 CCDD=2,0".
func parseClues(text string) (clues []game.Clue) {
	for clue := range strings.FieldsSeq(text) {
		guess, answer, _ := strings.Cut(clue, "=")
		clues = append(clues, game.Clue{Guess: game.Code(guess), Feedback: game.Feedback{Exact: int(answer[0] - '0'), Near: int(answer[2] - '0')}})
	}
	return clues
}

func randomCode(rules game.Rules, random *rand.Rand) game.Code {
	return rules.CodeAt(random.IntN(rules.Codes()))
}

// randomPosition draws a board of any kind that is small enough for brute force, and up to six clues.
func randomPosition(random *rand.Rand) (game.Rules, []game.Clue) {
	for {
		rules, err := game.Options{
			Preset: game.PresetNames()[random.IntN(4)], Pegs: new(2 + random.IntN(7)), Colors: new(2 + random.IntN(9)),
			Repeats: new(random.IntN(3) > 0), Positions: new(random.IntN(4) == 0),
		}.Rules()
		if err != nil || rules.Codes() > 1500 {
			continue
		}
		secret, clues := randomCode(rules, random), make([]game.Clue, random.IntN(7))
		for i := range clues {
			guess := randomCode(rules, random)
			clues[i] = game.Clue{Guess: guess, Feedback: rules.Feedback(secret, guess)}
		}
		return rules, clues
	}
}

// oneCodeLeft gives the clues of a player who guesses codes that fit until only the secret does.
func oneCodeLeft(start solver.Position, rules game.Rules, random *rand.Rand) []game.Clue {
	for {
		var clues []game.Clue
		position, secret := start, randomCode(rules, random)
		for guess := randomCode(rules, random); guess != secret; guess = position.Codes()[random.IntN(position.Count())] {
			clues = append(clues, game.Clue{Guess: guess, Feedback: rules.Feedback(secret, guess)})
			position = position.After(clues[len(clues)-1])
			if position.Count() == 1 {
				return clues
			}
		}
	}
}

// fitting lists the codes that fit some clues, by brute force.
func fitting(rules game.Rules, clues ...game.Clue) (codes []game.Code) {
	for i := range rules.Codes() {
		code := rules.CodeAt(i)
		if !slices.ContainsFunc(clues, func(clue game.Clue) bool { return !rules.Fits(code, clue) }) {
			codes = append(codes, code)
		}
	}
	return codes
}

func keeping(codes []game.Code, facts ...deduce.Fact) []game.Code {
	return slices.DeleteFunc(slices.Clone(codes), func(code game.Code) bool {
		return slices.ContainsFunc(facts, func(fact deduce.Fact) bool { return !fact.Holds(code) })
	})
}

// follow checks steps by brute force, those inside a supposition too, and returns the codes that their facts leave.
func follow(t *testing.T, rules game.Rules, clues []game.Clue, left []game.Code, steps []deduce.Step) []game.Code {
	t.Helper()
	var told []deduce.Fact
	for _, step := range steps {
		fail := func(problem string) { t.Fatalf("%s %v: %s: %+v", rules.Title(), clues, problem, step) }
		cited := slices.DeleteFunc(slices.Clone(left), func(code game.Code) bool {
			return slices.ContainsFunc(step.Rows, func(row int) bool { return !rules.Fits(code, clues[row]) })
		})
		maxClues := map[deduce.Technique]int{deduce.Suppose: 1, deduce.Search: len(clues)}[step.Technique] + 2
		switch {
		case len(step.Rows) > maxClues:
			fail("too many clues")
		case slices.ContainsFunc(step.Pegs, func(peg deduce.Peg) bool { return !slices.Contains(step.Rows, peg.Row) }):
			fail("a peg is in none of its rows")
		case slices.ContainsFunc(keeping(left, step.Facts...), func(code game.Code) bool { return !pictured(step.Known, code) }):
			fail("its picture shows what is not known")
		case !listsEveryCase(step, left):
			fail("its cases are not the codes left")
		case step.Clash() && len(cited) > 0:
			fail("no contradiction")
		case len(keeping(cited, step.Facts...)) < len(cited):
			fail("it does not follow")
		case !step.Clash() && !slices.ContainsFunc(step.Facts, func(fact deduce.Fact) bool { return !slices.Contains(told, fact) }):
			fail("nothing new")
		}
		if supposed, ok := step.Why.(deduce.Supposition); ok {
			follow(t, rules, clues, keeping(left, supposed.Assumed), supposed.Steps)
			if !supposed.Steps[len(supposed.Steps)-1].Clash() {
				fail("it ends in no contradiction")
			}
		}
		left, told = keeping(left, step.Facts...), append(told, step.Facts...)
	}
	return left
}

func pictured(known deduce.Known, code game.Code) bool {
	for place, symbols := range known.Possible {
		if !strings.Contains(symbols, string(code[place])) {
			return false
		}
	}
	return !strings.ContainsFunc(known.Present, func(symbol rune) bool {
		return strings.Count(string(code), string(symbol)) < strings.Count(known.Present, string(symbol))
	})
}

func listsEveryCase(step deduce.Step, left []game.Code) bool {
	cases, listed := step.Why.(why.Cases)
	return !listed || slices.EqualFunc(cases, left, func(c why.Case, code game.Code) bool { return c.Code == code })
}

// garbled matches what a gap in a sentence leaves behind.
var garbled = regexp.MustCompile(`%!|  | [,.:)]|\(\)|[,.:][,.:]|^[a-z]|[^.]$|[.?] [a-z]|\bno (is|are|in|of|and)\b`)

// checkWording holds each part to be whole, short and marked, and each step to name its rows and to have its own argument.
func checkWording(t *testing.T, rules game.Rules, clues []game.Clue, steps []deduce.Step) {
	t.Helper()
	for _, step := range words.Steps(rules, clues, steps) {
		for _, part := range step.Parts {
			checkText(t, rules, part.Text)
		}
		for _, row := range step.Rows {
			if !regexp.MustCompile(fmt.Sprintf(`uess(es)? (\d+(, | and ))*%d\b`, row+1)).MatchString(step.Text) {
				t.Fatalf("%s %v: guess %d is not named: %s", rules.Title(), clues, row+1, step.Text)
			}
		}
		if strings.Contains(step.Text, "too long to explain") != (step.Technique == string(deduce.Search)) {
			t.Fatalf("%s %v: %s has no sentence: %s", rules.Title(), clues, step.Technique, step.Text)
		}
	}
}

// unmarkedPeg matches a letter that stands alone, other than an article that opens a sentence.
var unmarkedPeg = regexp.MustCompile(`[a-z,] [A-Z]+s?\b|\b[B-Z]\b`)

func checkText(t *testing.T, rules game.Rules, text game.Text) {
	t.Helper()
	plain := text.String()
	if garbled.MatchString(plain) || len(strings.Fields(plain)) > 35 || rules.Digits() && strings.Contains(plain, "colour") {
		t.Fatalf("%s: badly worded: %s", rules.Title(), plain)
	}
	for words, pegs := range text.Spans {
		if strings.Trim(pegs, rules.Symbols()) != "" || unmarkedPeg.MatchString(words) {
			t.Fatalf("%s: badly marked: %s", rules.Title(), string(text))
		}
	}
}

// possible gives the symbols that each place has among some codes.
func possible(codes []game.Code) (places []string) {
	for place := range len(codes[0]) {
		var symbols []byte
		for _, code := range codes {
			symbols = append(symbols, code[place])
		}
		slices.Sort(symbols)
		places = append(places, string(slices.Compact(symbols)))
	}
	return places
}

// trials is how many random cases a test takes.
func trials(n int) int {
	if testing.Short() {
		return n / 4
	}
	return n
}

func TestEveryStepFollowsOnAnyBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range trials(600) {
		rules, clues := randomPosition(random)
		steps, err := deduce.Explain(t.Context(), rules, clues)
		if err != nil {
			t.Fatal(err)
		}
		checkWording(t, rules, clues, steps)
		got, want := possible(follow(t, rules, clues, fitting(rules), steps)), possible(fitting(rules, clues...))
		if !slices.Equal(got, want) {
			t.Fatalf("%s %v: the steps leave %v, want %v", rules.Title(), clues, got, want)
		}
	}
}

func TestOneCodeLeftNeedsNoSearch(t *testing.T) {
	for _, rules := range append(game.Presets(), threeDigits()) {
		random := rand.New(rand.NewPCG(2, 2))
		start, _ := solver.Start(rules)
		var lengths []int
		for range trials(60) {
			clues := oneCodeLeft(start, rules, random)
			steps, err := deduce.Explain(t.Context(), rules, clues)
			if err != nil || steps[len(steps)-1].Technique == deduce.Search {
				t.Fatalf("%s %v needs a search, or fails with %v", rules.Title(), clues, err)
			}
			checkWording(t, rules, clues, steps)
			lengths = append(lengths, len(steps))
		}
		slices.Sort(lengths)
		if median := lengths[len(lengths)/2]; rules.Pegs <= 4 && median > 12 {
			t.Errorf("%s: the median chain has %d steps", rules.Title(), median)
		}
	}
}

func TestAProofKeepsOnlyWhatItsFactNeeds(t *testing.T) {
	clues := parseClues("AABB=0,1 CCDD=2,0 ABCE=1,0")
	steps, err := deduce.Prove(t.Context(), game.Classic(), clues, deduce.Fact{Symbol: "A"})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, step := range words.Steps(game.Classic(), clues, steps) {
		got = append(got, fmt.Sprint(step.Text, " ", step.Pegs))
	}
	want := []string{
		"Guess 1 got no exact. So place 1 is not A. [{0 0}]",
		"Guess 3 got no near, and its A cannot be exact. So there is no A. [{2 0}]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheManualShowsASolutionAsItIs(t *testing.T) {
	manual, err := os.ReadFile("../../docs/coach.md")
	if err != nil {
		t.Fatal(err)
	}
	clues := parseClues("CCCA=0,0 BBBE=0,2")
	steps, err := deduce.Explain(t.Context(), game.Classic(), clues)
	if err != nil {
		t.Fatal(err)
	}
	for i, step := range words.Steps(game.Classic(), clues, steps) {
		if line := fmt.Sprintf("\n%2d  %s\n", i+1, step.Text); !strings.Contains(string(manual), line) {
			t.Errorf("docs/coach.md lacks the line%s", line)
		}
	}
}

func TestWhatIsNotSoHasNoProof(t *testing.T) {
	if _, err := deduce.Prove(t.Context(), game.Classic(), parseClues("AABB=0,1"), deduce.Fact{Symbol: "A"}); !errors.Is(err, deduce.ErrUnproven) {
		t.Errorf("an open fact: got %v", err)
	}
	if _, err := deduce.Explain(t.Context(), game.Classic(), parseClues("AAAA=0,0 AAAB=2,0")); !errors.Is(err, deduce.ErrNoCode) {
		t.Errorf("clues in conflict: got %v", err)
	}
}

func TestReasoningStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	clues := parseClues("FEDA=1,2 DECF=0,3 FBED=0,3")
	_, explained := deduce.Explain(ctx, game.Classic(), clues)
	_, hinted := deduce.Hint(ctx, game.Classic(), clues)
	_, made := deduce.NewPuzzle(ctx, game.Classic(), 5, rand.New(rand.NewPCG(1, 1)))
	for _, err := range []error{explained, hinted, made} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}
