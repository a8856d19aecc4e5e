package service

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// prepareDrill serves back the mistake whose turn it is.
func (a *Account) prepareDrill(ctx context.Context, setup play.Setup) (starter, error) {
	mistakes, habit, err := a.chooseMistakes(ctx, setup.Drill.Habit)
	if err != nil {
		return nil, err
	}
	made := store.NewGame(game.Drill, shuffle(mistakes[0].Game, a.service.NewRand()), "")
	made.Habit, made.Mistake = habit, mistakes[0].Position()
	return a.reuseOrAdd(made, setup.Reuse, func(g store.Game) bool {
		return untouched(g) && g.Habit == habit && slices.ContainsFunc(mistakes, func(m history.Mistake) bool { return m.Position() == g.Mistake })
	}), nil
}

// chooseMistakes gives at least one mistake to serve, and the habit asked for if they show it.
// Only where none is waiting does it grade games, and then no more than it takes to find one.
func (a *Account) chooseMistakes(ctx context.Context, habit string) (_ []history.Mistake, shown string, err error) {
	mistakes, err := a.waitingMistakes(ctx)
	if err == nil && len(mistakes) == 0 {
		mistakes, err = a.findNewMistakes(ctx)
	}
	if err != nil {
		return nil, "", err
	}
	if len(mistakes) == 0 {
		return nil, "", play.NotFound.Because(words.NoMistakes)
	}
	if len(showing(mistakes, habit)) == 0 {
		return mistakes, "", nil
	}
	v, now := a.view(ctx)
	last, err := v.Games(a.id, now, store.Listing{Status: play.Finished, LastPlayed: true, Limit: 1})
	if len(last) > 0 && len(practiceAt(mistakes, habit, last[0].Rules)) > 0 {
		return practiceAt(mistakes, habit, last[0].Rules), habit, err
	}
	return showing(mistakes, habit), habit, err
}

func (a *Account) findNewMistakes(ctx context.Context) ([]history.Mistake, error) {
	category, err := a.progressCategory(ctx, "")
	if err != nil {
		return nil, err
	}
	if err := a.gradeNewest(ctx, category, true); err != nil {
		return nil, err
	}
	return a.waitingMistakes(ctx)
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
