package service

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// startDrill serves back the mistake whose turn it is. It first grades the newest games, which may hold more.
func (a *Account) startDrill(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	if _, err := a.Progress(ctx, ""); err != nil {
		return play.Game{}, false, err
	}
	random, err := a.service.newRand()
	if err != nil {
		return play.Game{}, false, err
	}
	return a.startWith(ctx, func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		mistakes, err := tx.Mistakes(a.id)
		if err != nil {
			return store.Game{}, false, err
		}
		if len(mistakes) == 0 {
			return store.Game{}, false, play.NotFound.Because(words.NoMistakes)
		}
		if shown := withHabit(mistakes, setup.Drill.Habit); len(shown) > 0 {
			mistakes = shown
		}
		if setup.Reuse {
			g, found, err := a.findUntouched(tx.View, now, func(g store.Game) bool {
				return slices.ContainsFunc(mistakes, func(m store.Mistake) bool { return m.Drill == g.ID })
			})
			if found || err != nil {
				return g, false, err
			}
		}
		made := shuffle(mistakes[0].Game, random)
		g, err := a.add(tx, now, store.Game{Game: made, Kind: game.Drill, Given: len(made.Clues)})
		if err != nil {
			return store.Game{}, false, err
		}
		return g, true, tx.MarkServed(a.id, mistakes[0], g.ID)
	})
}

func withHabit(mistakes []store.Mistake, habit string) []store.Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m store.Mistake) bool { return m.Habit != habit })
}

// shuffle permutes the colours and the places of a position, which changes neither its answers' counts nor its best play.
func shuffle(g game.Game, random *rand.Rand) game.Game {
	if len(g.Clues) == 0 {
		return game.New(g.Rules, g.Rules.CodeAt(random.IntN(g.Rules.Codes())))
	}
	symbols, colors, places := g.Rules.Symbols(), random.Perm(g.Rules.Colors), random.Perm(g.Rules.Pegs)
	permute := func(code game.Code) game.Code {
		permuted := make([]byte, len(code))
		for place, symbol := range []byte(code) {
			permuted[places[place]] = symbols[colors[strings.IndexByte(symbols, symbol)]]
		}
		return game.Code(permuted)
	}
	guesses := make([]game.Code, len(g.Clues))
	for i, clue := range g.Clues {
		guesses[i] = permute(clue.Guess)
	}
	return game.New(g.Rules, permute(g.Secret), guesses...)
}

// findMistakes gives the positions of a game in which its player gave much away.
func findMistakes(g store.Game, review coach.Review) []store.Mistake {
	var mistakes []store.Mistake
	for row, move := range review.Moves {
		if move.Verdict != coach.Mistake && move.Verdict != coach.Blunder {
			continue
		}
		position := game.Game{State: game.State{Rules: g.Rules, Clues: g.Clues[:row]}, Secret: g.Secret}
		if row == 0 {
			position.Secret = g.Rules.CodeAt(0) // a board has one opening position, whatever its secret
		}
		mistakes = append(mistakes, store.Mistake{Game: position, Habit: string(move.Habit), MadeAt: g.UpdatedAt})
	}
	return mistakes
}

// endAfterOneTry ends a game of a kind that has one try, once that has been made.
// A drill needs it, since it keeps the guesses left of its position so that it is judged as the mistake was.
func endAfterOneTry(g store.Game) game.Game {
	if g.Kind.OneTry() && len(g.Clues) > g.Given && !g.Over() {
		g.GaveUp = true
	}
	return g.Game
}
