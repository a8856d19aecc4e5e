package coach_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

func hint(t *testing.T, state game.State) coach.Advice {
	t.Helper()
	advice, err := coach.Hint(t.Context(), state)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestHintsAreProvenAndPlayable(t *testing.T) {
	eachOpening, others := 1, 12
	if testing.Short() {
		eachOpening, others = 0, 3
	}
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), custom(t, game.Options{Hard: new(true)})} {
		for _, g := range manyGames(rules, eachOpening, others) {
			for row := 1; row < len(g.Clues); row++ {
				state := before(g, row)
				advice := hint(t, state)
				if _, err := state.ParseGuess(string(advice.Next)); err != nil || !advice.Proven {
					t.Fatalf("%s after %v: %+v: %v", rules.Title(), state.Clues, advice, err)
				}
				misfit := func(clue game.Clue) bool { return !rules.Fits(advice.Next, clue) }
				if state.GuessesLeft() == 1 && (slices.ContainsFunc(state.Clues, misfit) || advice.Chance != 1/float64(advice.Candidates)) {
					t.Fatalf("%s after %v: on the last life, %+v", rules.Title(), state.Clues, advice)
				}
			}
		}
	}
}

func TestLargeBoardsGetTheSameEstimateEveryTime(t *testing.T) {
	states := []game.State{played(game.Super(), "HGFED", "AABBC")}
	if !testing.Short() {
		states = append(states,
			played(custom(t, game.Options{Pegs: new(6), Colors: new(10)}), "JIHGFE", "AABBCC"),
			played(custom(t, game.Options{Pegs: new(8), Colors: new(5), Positions: new(true), Hard: new(true)}), "EEDDCCBB", "AAAAAAAA"))
	}
	for _, state := range states {
		advice := hint(t, state)
		if _, err := state.ParseGuess(string(advice.Next)); err != nil || advice.Proven || advice.Expected < 3 || advice.Expected > 7 {
			t.Errorf("%s: %+v: %v", state.Rules.Title(), advice, err)
		}
		if again := hint(t, state); !reflect.DeepEqual(again, advice) {
			t.Errorf("%s: %+v, and then %+v", state.Rules.Title(), advice, again)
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
