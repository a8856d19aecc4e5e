package course

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// classic is the board of every exercise but the small code.
var classic = game.Classic()

// position is what some clues leave.
func position(rules game.Rules, clues ...game.Clue) solver.Position {
	return must(solver.Start(rules)).After(clues...)
}

// must is for what can fail only if a lesson is written wrongly.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playedClues gives the clues of a game in which each guess mixed colours, fitted, found some pegs and left a choice.
func playedClues(r *rand.Rand, n int) []game.Clue {
	for {
		var clues []game.Clue
		secret := classic.CodeAt(r.IntN(classic.Codes()))
		for range n {
			guess := pick(r, position(classic, clues...).Codes())
			clues = append(clues, game.Clue{Guess: guess, Feedback: classic.Feedback(secret, guess)})
		}
		dull := func(c game.Clue) bool { return found(c.Feedback) == 0 || c.Guess.Colors() < 3 }
		if !slices.ContainsFunc(clues, dull) && position(classic, clues...).Count() >= 4 {
			return clues
		}
	}
}

// found counts the pegs of a guess that are in the code.
func found(f game.Feedback) int { return f.Exact + f.Near }

func blankRow(rules game.Rules) game.Code {
	return game.Code(strings.Repeat(string(game.Blank), rules.Pegs))
}

func gaps(row game.Code) int { return strings.Count(string(row), string(game.Blank)) }

// A shuffle renames the colours and reorders the places, so that a position written once gives thousands that work alike.
type shuffle struct{ colors, places []int }

func newShuffle(r *rand.Rand) shuffle { return shuffle{r.Perm(classic.Colors), r.Perm(classic.Pegs)} }

// code shuffles a whole code, or a single colour.
func (s shuffle) code(written string) game.Code {
	symbols, code := classic.Symbols(), make([]byte, len(written))
	for place, symbol := range written {
		if len(written) == classic.Pegs {
			place = s.places[place]
		}
		code[place] = symbols[s.colors[strings.IndexRune(symbols, symbol)]]
	}
	return game.Code(code)
}

// clues shuffles rows written as "AABB=0,0 ACCC=1,1".
func (s shuffle) clues(written string) []game.Clue {
	clues := must(classic.ParseRows(strings.Fields(written)))
	for i := range clues {
		clues[i].Guess = s.code(string(clues[i].Guess))
	}
	return clues
}

var pegsInText = regexp.MustCompile(`{\w+}`)

// text shuffles the pegs in a sentence, which must name no place.
func (s shuffle) text(written string) game.Text {
	return game.Text(pegsInText.ReplaceAllStringFunc(written, func(pegs string) string {
		return "{" + string(s.code(strings.Trim(pegs, "{}"))) + "}"
	}))
}

func textf(format string, args ...any) game.Text { return game.Text(fmt.Sprintf(format, args...)) }
