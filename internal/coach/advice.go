package coach

import (
	"context"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// Advice is what the coach knows about a position.
type Advice struct {
	Candidates int         `json:"candidates" example:"256" doc:"The codes that fit every clue"`
	Few        []game.Code `json:"codes,omitempty" doc:"Those codes, when they are few"` // at most [MaxListed]
	Possible   []string    `json:"possible" example:"[\"ACDEF\",\"ACDEF\",\"BCDEF\",\"BCDEF\"]" doc:"The symbols still possible in each place"`

	Next     game.Code `json:"next" example:"ACDD" doc:"The best guess"`
	Expected float64   `json:"expected" example:"3.7" doc:"The mean number of guesses still needed, this one included"`
	Chance   float64   `json:"chance,omitempty" example:"1" doc:"The share of the candidates that can be found within the lives left"`
	Proven   bool      `json:"proven" example:"true" doc:"The figures are exact under perfect play, and not estimates"`

	Aim      Aim           `json:"-"` // what Next tests
	Split    Split         `json:"-"` // how Next divides the candidates
	Lives    int           `json:"-"` // the guesses left; 0 where there is no limit, and then so is Chance
	Tip      deduce.Tip    `json:"-"` // the most useful fact that the player has not acted on
	Solution []deduce.Step `json:"-"` // from [Explain]: the reasoning that brings each place down to Possible
}

// Hint advises on a game in progress. It minds the lives left and hard mode.
func Hint(ctx context.Context, state game.State) (Advice, error) {
	if err := state.CheckInProgress(); err != nil {
		return Advice{}, err
	}
	return advise(ctx, state.Rules, state.Clues, state.GuessesLeft())
}

// Solve advises on clues from elsewhere, with no limit on guesses.
// Clues that no code fits give a [*Conflict].
func Solve(ctx context.Context, rules game.Rules, clues []game.Clue) (Advice, error) {
	advice, err := advise(ctx, rules, clues, solver.Unlimited)
	advice.Lives, advice.Chance = 0, 0
	return advice, err
}

// Explain is [Solve] with the whole worked solution.
func Explain(ctx context.Context, rules game.Rules, clues []game.Clue) (Advice, error) {
	advice, err := Solve(ctx, rules, clues)
	if err != nil {
		return Advice{}, err
	}
	advice.Solution, err = deduce.Explain(ctx, rules, clues)
	return advice, err
}

func advise(ctx context.Context, rules game.Rules, clues []game.Clue, lives int) (Advice, error) {
	start, err := solver.Start(rules)
	if err != nil {
		return Advice{}, err
	}
	now := start.After(clues...)
	if now.Count() == 0 {
		return Advice{}, diagnose(ctx, knowledge{rules, start, clues, now})
	}
	best, err := now.Best(ctx, lives)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{
		Candidates: now.Count(), Possible: now.Possible(),
		Next: best.Guess, Aim: aimOf(rules, now, best.Guess), Split: split(rules, now, best.Guess, nil),
		Expected: best.Expected, Lives: lives, Chance: best.Chance, Proven: best.Proven,
	}
	if advice.Candidates <= MaxListed {
		advice.Few = now.Codes()
	}
	advice.Tip, err = deduce.Hint(ctx, rules, clues)
	return advice, err
}

// An Aim is the open questions that a guess puts, each as the symbols that it asks about.
type Aim struct {
	Presence string // is it in the code?
	Place    string // it is in the code, but does it go here?
	Copies   string // it is in the code, but how often?
}

func aimOf(rules game.Rules, now solver.Position, guess game.Code) (aim Aim) {
	possible := now.Possible()
	for color, copies := range now.Copies() {
		symbol := rules.Symbols()[color : color+1]
		played, placed, tried := strings.Count(string(guess), symbol), 0, false
		for place, symbols := range possible {
			if symbols == symbol {
				placed++
			} else if guess[place] == symbol[0] && strings.Contains(symbols, symbol) {
				tried = true
			}
		}
		switch {
		case played == 0 || copies.Most == placed:
		case copies.Least == 0:
			aim.Presence += symbol
		case tried && placed < copies.Least:
			aim.Place += symbol
		case copies.Least < copies.Most && (tried || played > copies.Least):
			aim.Copies += symbol
		}
	}
	return aim
}
