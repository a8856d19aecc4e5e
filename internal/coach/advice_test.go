package coach_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

func hint(t *testing.T, board game.State) coach.Advice {
	t.Helper()
	advice, err := coach.Hint(t.Context(), board)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestHintSteps(t *testing.T) {
	classic := game.Classic()
	lives := func(n int) game.Rules { return custom(t, game.Options{MaxGuesses: &n}) }
	for _, test := range []struct {
		board game.State
		want  []string
	}{
		{played(classic, "CFCB", ""), []string{
			"All 1,296 codes are still possible.",
			"There are no clues yet, so any symbol can be in any place.",
			"Try AABC: it leaves at most 276 of these 1,296.",
		}},
		{played(classic, "CDEF", "AABB"), []string{
			"256 codes are still possible.",
			"There is no A or B, as guess 1 shows.",
			"Try CCDE: it leaves at most 46 of these 256.",
		}},
		{played(classic, "BBAC", "AABB"), []string{
			"16 codes are still possible.",
			"The code has at least 1 peg of A, as guess 1 shows.",
			"Try ACAD: it cannot be the code, but it leaves at most 5 of these 16.",
		}},
		{played(classic, "CFCB", "AABB ACDD CEBF"), []string{
			"7 codes are still possible.",
			"There is no A, as guesses 1, 2 and 3 show together.",
			"Try CFCB: it leaves at most 2 of these 7.",
		}},
		{played(classic, "CFCB", "AABB ACDD CEBF ADFB"), []string{
			"Only 1 code is still possible.",
			"Place 1 is C, as guesses 2, 3 and 4 show together.",
			"The code is CFCB.",
		}},
		{played(lives(2), "BBAC", "AABB"), []string{
			"16 codes are still possible.",
			"The code has at least 1 peg of A, as guess 1 shows.",
			"Try BBAC: on the last life only a code that fits can win, and each has 1 chance in 16.",
		}},
		{played(lives(3), "CDEF", "ABCD"), []string{
			"312 codes are still possible.",
			"Place 1 is not A, as guess 1 shows.",
			"Try BCEE: it leaves at most 58 of these 312. With 2 lives left, it wins 4% of the time.",
		}},
		{played(game.Rainbow(), "RGIV", "ROYG"), []string{
			"108 codes are still possible.",
			"Place 2 is not O, as guess 1 shows.",
			"Try BYIV: it cannot be the code, but it leaves at most 32 of these 108.",
		}},
	} {
		if got := hint(t, test.board).Steps; !slices.Equal(got, test.want) {
			t.Errorf("after %v:\n got %#v\nwant %#v", test.board.Clues, got, test.want)
		}
	}
}

func TestHintsAreProvenAndPlayable(t *testing.T) {
	eachOpening, others := 1, 12
	if testing.Short() {
		eachOpening, others = 0, 3
	}
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), custom(t, game.Options{Hard: new(true)})} {
		for _, g := range manyGames(rules, eachOpening, others) {
			for row := 1; row < len(g.Clues); row++ {
				board := before(g, row)
				advice := hint(t, board)
				if _, err := board.ParseGuess(string(advice.Next)); err != nil || !advice.Proven {
					t.Fatalf("%s after %v: %+v: %v", rules.Title(), board.Clues, advice, err)
				}
				misfit := func(clue game.Clue) bool { return !rules.Fits(advice.Next, clue) }
				if board.Lives() == 1 && (slices.ContainsFunc(board.Clues, misfit) || advice.Chance != 1/float64(advice.Candidates)) {
					t.Fatalf("%s after %v: on the last life, %+v", rules.Title(), board.Clues, advice)
				}
			}
		}
	}
}

// claims reads a hint's second step back: what it says of the code, and the rows that it says prove it.
func claims(t *testing.T, step string) (holds func(code string) bool, rows []int) {
	t.Helper()
	fact, proof, _ := strings.Cut(step, ", as guess")
	for _, number := range regexp.MustCompile(`\d+`).FindAllString(proof, -1) {
		row, _ := strconv.Atoi(number)
		rows = append(rows, row-1)
	}
	symbols := strings.NewReplacer(", ", "", " or ", "")
	if m := regexp.MustCompile(`^Place (\d) is (not )?(.*)$`).FindStringSubmatch(fact); m != nil {
		return func(code string) bool {
			return strings.Contains(symbols.Replace(m[3]), string(code[m[1][0]-'1'])) == (m[2] == "")
		}, rows
	}
	if missing, ok := strings.CutPrefix(fact, "There is no "); ok {
		return func(code string) bool { return !strings.ContainsAny(code, symbols.Replace(missing)) }, rows
	}
	if symbol, ok := strings.CutSuffix(fact, " is in the code"); ok {
		return func(code string) bool { return strings.Contains(code, symbol) }, rows
	}
	m := regexp.MustCompile(`^The code has (exactly|at least|at most) (\d) pegs? of (.)$`).FindStringSubmatch(fact)
	if m == nil {
		t.Fatalf("cannot read %q", step)
	}
	return func(code string) bool {
		over := strings.Count(code, m[3]) - int(m[2][0]-'0')
		return over == 0 || over > 0 && m[1] == "at least" || over < 0 && m[1] == "at most"
	}, rows
}

func TestEachFactFollowsFromJustTheRowsItNames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []game.Rules{
		custom(t, game.Options{Colors: new(5)}),
		custom(t, game.Options{Preset: "rainbow", Colors: new(5)}),
		custom(t, game.Options{Preset: "bulls", Colors: new(6)}),
	} {
		start, _ := solver.Start(rules)
		for range 15 {
			g := randomGame(random, rules, nil, 0.5)
			for row := 1; row < len(g.Clues); row++ {
				step := hint(t, before(g, row)).Steps[1]
				if strings.HasPrefix(step, "No place is settled") {
					continue
				}
				holds, rows := claims(t, step)
				for _, without := range append(rows, -1) {
					p := start
					for _, row := range rows {
						if row != without {
							p = p.After(g.Clues[row])
						}
					}
					if proved := !slices.ContainsFunc(p.Codes(), func(c game.Code) bool { return !holds(string(c)) }); proved != (without < 0) {
						t.Fatalf("%q after %v: proved is %t without row %d", step, g.Clues[:row], proved, without+1)
					}
				}
			}
		}
	}
}

func TestLargeBoardsGetTheSameEstimateEveryTime(t *testing.T) {
	boards := []game.State{played(game.Super(), "HGFED", "AABBC")}
	if !testing.Short() {
		boards = append(boards,
			played(custom(t, game.Options{Pegs: new(6), Colors: new(10)}), "JIHGFE", "AABBCC"),
			played(custom(t, game.Options{Pegs: new(8), Colors: new(5), Positions: new(true), Hard: new(true)}), "EEDDCCBB", "AAAAAAAA"))
	}
	for _, board := range boards {
		advice := hint(t, board)
		if _, err := board.ParseGuess(string(advice.Next)); err != nil || advice.Proven || advice.Expected < 3 || advice.Expected > 7 ||
			!strings.Contains(advice.Steps[2], "estimate") {
			t.Errorf("%s: %+v: %v", board.Rules.Title(), advice, err)
		}
		if again := hint(t, board); !reflect.DeepEqual(again, advice) {
			t.Errorf("%s: %+v, and then %+v", board.Rules.Title(), advice, again)
		}
	}
}

func TestRefusals(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	huge := game.State{Rules: custom(t, game.Options{Pegs: new(8), Colors: new(10)})}
	for want, ask := range map[error]func() (coach.Advice, error){
		coach.TooLarge:   func() (coach.Advice, error) { return coach.Hint(t.Context(), huge) },
		game.GameOver:    func() (coach.Advice, error) { return coach.Hint(t.Context(), played(game.Classic(), "AAAA", "AAAA")) },
		context.Canceled: func() (coach.Advice, error) { return coach.Solve(ended, game.Classic(), nil) },
	} {
		if _, err := ask(); !errors.Is(err, want) {
			t.Errorf("hint: got %v, want %v", err, want)
		}
	}
	if _, err := coach.Grade(t.Context(), huge, 0); !errors.Is(err, coach.TooLarge) {
		t.Errorf("review: got %v, want %v", err, coach.TooLarge)
	}
	if _, err := coach.Grade(ended, played(game.Classic(), "AAAA", "AAAA"), 0); !errors.Is(err, context.Canceled) {
		t.Errorf("review: got %v, want %v", err, context.Canceled)
	}
}

func TestAHintTellsWhatTheLastClueBrought(t *testing.T) {
	first := hint(t, played(game.Classic(), "CDEF", "AABB")).Steps[1]
	second := hint(t, played(game.Classic(), "CDEF", "AABB CCCC")).Steps[1]
	if first != "There is no A or B, as guess 1 shows." || second != "The code has exactly 1 peg of C, as guess 2 shows." {
		t.Errorf("the facts are %q, and then %q", first, second)
	}
}
