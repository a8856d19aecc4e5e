package coach_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

func custom(t testing.TB, options game.Options) game.Rules {
	t.Helper()
	rules, err := options.Rules()
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// played is the board after some guesses, given as "AABB ACDD".
func played(rules game.Rules, secret game.Code, guesses string) game.State {
	var codes []game.Code
	for guess := range strings.FieldsSeq(guesses) {
		codes = append(codes, game.Code(guess))
	}
	return game.New(rules, secret, codes...).State
}

// randomGame plays an opening and then at random to the end: any code with some
// probability, and otherwise one that fits. It skips guesses that the rules refuse.
func randomGame(random *rand.Rand, rules game.Rules, opening []game.Code, careless float64) game.Game {
	anyCode := func() game.Code { return rules.CodeAt(random.IntN(rules.Codes())) }
	g := game.New(rules, anyCode())
	for _, guess := range opening {
		g, _ = g.Guess(string(guess))
	}
	start, _ := solver.Start(rules)
	for !g.Over() {
		guess := anyCode()
		if len(g.Clues) > 0 && random.Float64() >= careless {
			fitting := start.After(g.Clues...).Codes()
			guess = fitting[random.IntN(len(fitting))]
		}
		g, _ = g.Guess(string(guess))
	}
	return g
}

// poorOpenings waste guesses, and so leave the largest positions and the fewest lives.
func poorOpenings(rules game.Rules) (openings [][]game.Code) {
	for _, shapes := range []string{
		"0000", "0000 1111", "0000 1111 2222", "0000 1111 2222 3333 4444", "0001", "0001 0010 0100 1000",
		"0011 1100", "0000 1111 0011 1100 0101 1010", "0000 0001 0011 0111 1111", "0000 0123", "0000 1123", "0123 1230 2301 3012",
	} {
		var opening []game.Code
		for shape := range strings.FieldsSeq(shapes) {
			shape += strings.Repeat(shape[3:], max(0, rules.Pegs-4))
			opening = append(opening, game.Code(strings.Map(func(c rune) rune { return rune(rules.Alphabet[c-'0']) }, shape)))
		}
		openings = append(openings, opening)
	}
	return openings
}

// manyGames gives some games with each poor opening, and some wholly random ones.
func manyGames(rules game.Rules, eachOpening, others int) (games []game.Game) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, opening := range poorOpenings(rules) {
		for range eachOpening {
			games = append(games, randomGame(random, rules, opening, 0.3))
		}
	}
	for i := range others {
		games = append(games, randomGame(random, rules, nil, []float64{0, 0.3, 1}[i%3]))
	}
	return games
}

// before is a game as it stood before one of its guesses.
func before(g game.Game, row int) game.State {
	return game.State{Rules: g.Rules, Clues: g.Clues[:row]}
}
