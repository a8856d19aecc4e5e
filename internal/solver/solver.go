// Package solver finds good and perfect play.
package solver

import (
	"context"
	"math"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// MaxCodes is the size of the largest board that the solver takes.
const MaxCodes = 1_000_000

// TooLarge refuses a board of more than [MaxCodes] codes.
const TooLarge game.Reason = "board-too-large"

// A Position is what some clues leave open.
type Position struct {
	rules game.Rules
	codes []game.Code
}

// Start is the position before any guess.
func Start(rules game.Rules) (Position, error) {
	if rules.Codes() > MaxCodes {
		return Position{}, TooLarge.Because("This board has %d codes, and the solver takes up to %d.", rules.Codes(), MaxCodes)
	}
	p := Position{rules: rules}
	for i := range rules.Codes() {
		p.codes = append(p.codes, rules.CodeAt(i))
	}
	return p, nil
}

// After is the position once more clues are known.
func (p Position) After(clues ...game.Clue) Position {
	p.codes = slices.DeleteFunc(slices.Clone(p.codes), func(code game.Code) bool {
		return slices.ContainsFunc(clues, func(clue game.Clue) bool { return !p.rules.Fits(code, clue) })
	})
	return p
}

// Count is the number of candidates: the codes that fit every clue.
func (p Position) Count() int { return len(p.codes) }

// Codes lists the candidates in the alphabet's order.
func (p Position) Codes() []game.Code { return p.codes }

// Possible gives the symbols that each place can still hold.
func (p Position) Possible() []string {
	possible := make([]string, p.rules.Pegs)
	for peg := range possible {
		for _, symbol := range p.rules.Symbols() {
			if slices.ContainsFunc(p.codes, func(code game.Code) bool { return rune(code[peg]) == symbol }) {
				possible[peg] += string(symbol)
			}
		}
	}
	return possible
}

// Split counts the candidates by the answer that each would give to a guess.
func (p Position) Split(guess game.Code) map[game.Feedback]int {
	parts := map[game.Feedback]int{}
	for _, code := range p.codes {
		parts[p.rules.Feedback(code, guess)]++
	}
	return parts
}

// An Outlook is what a guess can expect.
type Outlook struct {
	Guess    game.Code
	Expected float64
	Chance   float64
	Proven   bool
}

// Judge estimates the outlook of a guess.
func (p Position) Judge(ctx context.Context, guess game.Code, lives int) (Outlook, error) {
	o := Outlook{Guess: guess, Expected: 1, Proven: p.Count() <= 2}
	var sizes []int
	for answer, size := range p.Split(guess) {
		if answer.Exact == p.rules.Pegs {
			o.Chance = 1 / float64(p.Count())
			continue
		}
		sizes = append(sizes, size)
	}
	slices.Sort(sizes)
	for _, size := range sizes {
		o.Expected += float64(size) * (1 + math.Log(float64(size))/2) / float64(p.Count())
	}
	if lives != 1 {
		o.Chance = 1
	}
	return o, ctx.Err()
}

// Best picks the most promising of a sample of the candidates.
func (p Position) Best(ctx context.Context, lives int) (Outlook, error) {
	var best Outlook
	for i := 0; i < p.Count(); i += 1 + p.Count()*p.Count()/2_000_000 {
		o, err := p.Judge(ctx, p.codes[i], lives)
		if err != nil {
			return Outlook{}, err
		}
		if i == 0 || o.Expected < best.Expected {
			best = o
		}
	}
	return best, nil
}
