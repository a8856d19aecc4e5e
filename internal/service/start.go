package service

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// MaxUnfinished is the most games in progress that a server's player may have.
const MaxUnfinished = 500

// A starter finds the game that was asked for, or files a fresh one.
// It runs in one transaction, so that two requests at once cannot both add a game.
type starter func(tx store.Tx, now time.Time) (g store.Game, fresh bool, err error)

// Start implements [play.Player].
func (a *Account) Start(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	start, err := a.prepare(ctx, setup)
	if err != nil {
		return play.Game{}, false, err
	}
	return a.startWith(ctx, start)
}

func (a *Account) startWith(ctx context.Context, start starter) (shown play.Game, fresh bool, err error) {
	var g store.Game
	err = a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		g, fresh, err = start(tx, now)
		return err
	})
	if err != nil {
		return shown, false, err
	}
	return g.Visible(), fresh, nil
}

// prepare does all that a new game needs outside its transaction, such as the coach's work.
func (a *Account) prepare(ctx context.Context, setup play.Setup) (starter, error) {
	kind, err := setup.Kind()
	if err != nil {
		return nil, err
	}
	if setup.Link != "" {
		return a.prepareLink(setup)
	}
	switch kind {
	case game.Daily:
		return a.prepareDaily(setup.Daily)
	case game.PastDaily:
		return a.preparePastDaily(setup.Daily)
	case game.Challenge:
		return a.prepareChallenge(ctx, setup)
	case game.Puzzle:
		return a.preparePuzzle(ctx, setup)
	case game.DailyPuzzle:
		return a.prepareDailyPuzzle(ctx, setup.Puzzle.Date)
	case game.Drill:
		return a.prepareDrill(ctx, setup)
	case game.Ladder:
		return a.prepareRung(ctx, setup)
	case game.Retry:
		return a.prepareRetry(ctx, setup)
	}
	made, err := a.newGame(setup)
	return a.reuseOrAdd(store.NewGame(kind, made, ""), setup.Reuse, func(other store.Game) bool {
		return untouched(other) && other.Rules == made.Rules && (kind != game.Practice || other.Secret == made.Secret)
	}), err
}

// newGame chooses the secret of a ranked game or a practice game.
func (a *Account) newGame(setup play.Setup) (game.Game, error) {
	var (
		secret game.Code
		err    error
	)
	switch {
	case setup.Secret != nil:
		secret, err = setup.Rules.ParseCode(*setup.Secret)
	case setup.Seed != nil:
		secret = setup.Rules.SeededCode(*setup.Seed)
	default:
		secret = a.service.RandomCode(setup.Rules)
	}
	return game.New(setup.Rules, secret), err
}

// reuseOrAdd files a new game. With reuse, it gives instead a game in progress of the same kind that matches, if there is one.
func (a *Account) reuseOrAdd(made store.Game, reuse bool, matches func(store.Game) bool) starter {
	return func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		if !reuse {
			return a.add(tx, now, made)
		}
		unfinished, err := tx.UnfinishedGames(a.id, now)
		if err != nil {
			return made, false, err
		}
		for _, g := range unfinished {
			if g.Kind != made.Kind || !matches(g) {
				continue
			}
			if g.Puzzle != made.Puzzle { // the next puzzle follows what was asked for last
				g.Puzzle, err = made.Puzzle, tx.SetPuzzleOrigin(g.ID, made.Puzzle)
			}
			return g, false, err
		}
		return a.add(tx, now, made)
	}
}

// untouched reports whether a game is from no link, and its player has neither guessed nor had a hint.
func untouched(g store.Game) bool { return len(g.Clues) == g.Given && !g.Hinted && g.Token == "" }

// add files a new game as the player's. Its results are a [starter]'s.
func (a *Account) add(tx store.Tx, now time.Time, g store.Game) (_ store.Game, fresh bool, err error) {
	if a.hasKey() {
		unfinished, err := tx.CountUnfinished(a.id, now)
		if err != nil {
			return g, false, err
		}
		if unfinished >= MaxUnfinished {
			return g, false, play.TooMany.Because("You have %d games in progress, which is the limit. Finish one or give it up first.", MaxUnfinished)
		}
	}
	g.Player, g.CreatedAt, g.UpdatedAt, g.ExpiresAt = a.id, now, now, a.expiry(now)
	if g.ID, err = tx.AddGame(g); err == nil && g.Mistake != "" {
		err = tx.MarkServed(g)
	}
	return g, true, err
}
