package deduce_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// checkPuzzle holds a puzzle to its definition, by brute force.
func checkPuzzle(t *testing.T, puzzle deduce.Puzzle) {
	t.Helper()
	rules, clues := puzzle.Rules, puzzle.Clues
	if left := follow(t, rules, clues, fitting(rules), puzzle.Steps); !slices.Equal(left, []game.Code{puzzle.Secret}) {
		t.Fatalf("%v: the steps leave %v, want %s", clues, left, puzzle.Secret)
	}
	for i, clue := range clues {
		if clue.Guess == puzzle.Secret || !rules.Fits(puzzle.Secret, clue) || len(fitting(rules, slices.Concat(clues[:i], clues[i+1:])...)) == 1 {
			t.Fatalf("%v: clue %d is the secret, is false or can be spared", clues, i+1)
		}
	}
	for _, step := range puzzle.Steps {
		if level := step.Technique.Level(); level == 0 || level > puzzle.Level {
			t.Fatalf("%v: level %d needs %s", clues, puzzle.Level, step.Technique)
		}
	}
	if again, _ := deduce.Explain(t.Context(), rules, clues); !reflect.DeepEqual(again, puzzle.Steps) {
		t.Fatalf("%v: Explain gives other steps", clues)
	}
}

func TestClassicPuzzlesGrowHarder(t *testing.T) {
	random, last := rand.New(rand.NewPCG(4, 4)), 0
	for level := deduce.MinLevel; level <= deduce.MaxLevel; level++ {
		hardest, length := 0, 0
		for range 8 {
			puzzle, err := deduce.NewPuzzle(t.Context(), game.Classic(), level, random)
			if err != nil || puzzle.Level != level {
				t.Fatalf("level %d: got level %d, %v", level, puzzle.Level, err)
			}
			checkPuzzle(t, puzzle)
			for _, step := range puzzle.Steps {
				hardest = max(hardest, step.Technique.Level())
				length += len(step.Rows) + len(step.Inner()) + 1
			}
		}
		if hardest != min(level, deduce.Suppose.Level()) || level != 3 && length <= last {
			t.Errorf("level %d needs techniques of level %d and comes to %d, after %d", level, hardest, length, last)
		}
		last = length
	}
}

func TestOtherBoardsGiveTheirLevels(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	boards := []game.Rules{game.Small(), game.Rainbow(), threeDigits()}
	for range trials(12) {
		rules, _ := randomPosition(random)
		boards = append(boards, rules)
	}
	for _, rules := range boards {
		for _, level := range deduce.Levels(rules) {
			puzzle, err := deduce.NewPuzzle(t.Context(), rules, level, random)
			if err != nil {
				t.Fatalf("%+v: %v", rules, err)
			}
			checkPuzzle(t, puzzle)
		}
	}
}

func TestAFirstPuzzleHasAnEasyWayIn(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 50 {
		puzzle, err := deduce.NewPuzzle(t.Context(), game.Small(), deduce.MinLevel, random)
		if err != nil {
			t.Fatal(err)
		}
		first := puzzle.Clues[puzzle.Steps[0].Rows[0]]
		if first.Exact+first.Near > 0 && strings.Trim(string(first.Guess), string(first.Guess[:1])) != "" || len(puzzle.Steps) > 5 {
			t.Fatalf("%v starts from %v and takes %d steps", puzzle.Clues, first, len(puzzle.Steps))
		}
	}
}

// countingSource counts the random numbers drawn, which measures the attempts made.
type countingSource struct {
	rand.Source
	draws int
}

func (s *countingSource) Uint64() uint64 {
	s.draws++
	return s.Source.Uint64()
}

func TestABoardWithNoEasyWayInIsNotSearchedForOne(t *testing.T) {
	rules, source := game.Classic(), &countingSource{Source: rand.NewPCG(1, 1)}
	rules.Pegs, rules.Colors, rules.Repeats = 6, 8, false
	if _, err := deduce.NewPuzzle(t.Context(), rules, deduce.MinLevel, rand.New(source)); err != nil || source.draws > 5000 {
		t.Errorf("it drew %d numbers, %v", source.draws, err)
	}
}

func TestAPuzzleCanPractiseATechnique(t *testing.T) {
	puzzle, err := deduce.NewPuzzle(t.Context(), game.Classic(), 3, rand.New(rand.NewPCG(6, 6)), deduce.AddPlaces)
	if err != nil || !slices.ContainsFunc(puzzle.Steps, func(step deduce.Step) bool { return step.Technique == deduce.AddPlaces }) {
		t.Errorf("got %+v, %v", puzzle, err)
	}
}

func TestALevelThatCannotBeGivenIsRefused(t *testing.T) {
	huge := game.Super()
	huge.Pegs = 6
	for _, test := range []struct {
		rules game.Rules
		level int
		want  string
	}{
		{game.Classic(), 6, "It has levels 1, 2, 3, 4 and 5."},
		{game.Rainbow(), 5, "It has levels 1, 2, 3 and 4."},
		{huge, 1, "too many codes"},
	} {
		_, err := deduce.NewPuzzle(t.Context(), test.rules, test.level, nil)
		if !errors.Is(err, game.InvalidRules) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s at level %d: got %v, want %q", test.rules.Title(), test.level, err, test.want)
		}
	}
}
