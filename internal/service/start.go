package service

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// MaxUnfinished is the most games in progress that a server's player may have.
const MaxUnfinished = 500

// Start implements [play.Player].
func (a *Account) Start(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	kind, err := setup.Kind()
	if err != nil {
		return play.Game{}, false, err
	}
	if setup.Link != "" {
		return a.startLink(ctx, setup)
	}
	switch kind {
	case game.Daily:
		return a.startDaily(ctx, setup.Daily)
	case game.PastDaily:
		return a.startPastDaily(ctx, setup.Daily)
	case game.Challenge:
		return a.startChallenge(ctx, setup)
	case game.Puzzle:
		return a.startNewPuzzle(ctx, setup)
	case game.DailyPuzzle:
		return a.startDailyPuzzle(ctx, setup.Puzzle.Date)
	case game.Drill:
		return a.startDrill(ctx, setup)
	case game.Ladder:
		return a.startRung(ctx, setup)
	case game.Retry:
		return a.startRetry(ctx, setup)
	}
	made, err := a.newGame(setup)
	if err != nil {
		return play.Game{}, false, err
	}
	return a.startGame(ctx, store.NewGame(kind, made, ""), setup.Reuse, func(other store.Game) bool {
		return other.Rules == made.Rules && (kind != game.Practice || other.Secret == made.Secret)
	})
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
		secret, err = setup.Rules.RandomCode(a.service.config.Random)
	}
	return game.New(setup.Rules, secret), err
}

// startGame files a new game. With reuse, it gives instead an untouched game of the same kind that matches, if there is one.
func (a *Account) startGame(ctx context.Context, made store.Game, reuse bool, matches func(store.Game) bool) (play.Game, bool, error) {
	return a.startWith(ctx, func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		if reuse {
			untouched, found, err := a.findUntouched(tx.View, now, func(g store.Game) bool { return g.Kind == made.Kind && matches(g) })
			if found && untouched.Puzzle != made.Puzzle { // the next puzzle follows what was asked for last
				untouched.Puzzle = made.Puzzle
				err = tx.SetPuzzleOrigin(untouched.ID, made.Puzzle)
			}
			if found || err != nil {
				return untouched, false, err
			}
		}
		g, err := a.add(tx, now, made)
		return g, true, err
	})
}

// startWith adds or finds a game in one transaction, so that two requests at once cannot both add one.
func (a *Account) startWith(
	ctx context.Context, start func(tx store.Tx, now time.Time) (g store.Game, fresh bool, err error),
) (play.Game, bool, error) {
	var (
		g     store.Game
		fresh bool
	)
	err := a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
		g, fresh, err = start(tx, now)
		return err
	})
	if err != nil {
		return play.Game{}, false, err
	}
	return g.Visible(), fresh, nil
}

// findUntouched finds a matching game in progress in which the player has neither guessed nor had a hint.
func (a *Account) findUntouched(v store.View, now time.Time, matches func(store.Game) bool) (g store.Game, found bool, err error) {
	unfinished, err := v.UnfinishedGames(a.id, now)
	for _, g := range unfinished {
		if len(g.Clues) == g.Given && !g.Hinted && g.Token == "" && matches(g) {
			return g, true, err
		}
	}
	return store.Game{}, false, err
}

// add files a new game as the player's.
func (a *Account) add(tx store.Tx, now time.Time, g store.Game) (store.Game, error) {
	if a.hasKey() {
		unfinished, err := tx.CountUnfinished(a.id, now)
		if err != nil {
			return g, err
		}
		if unfinished >= MaxUnfinished {
			return g, play.TooMany.Because("You have %d games in progress, which is the limit. Finish one or give it up first.", MaxUnfinished)
		}
	}
	g.Player, g.CreatedAt, g.UpdatedAt, g.ExpiresAt = a.id, now, now, a.expiry(now)
	var err error
	g.ID, err = tx.AddGame(g)
	return g, err
}

// newRand gives a generator seeded from the service's source.
func (s *Service) newRand() (*rand.Rand, error) {
	var seed [32]byte
	if _, err := io.ReadFull(s.config.Random, seed[:]); err != nil {
		return nil, fmt.Errorf("drawing a seed: %w", err)
	}
	return rand.New(rand.NewChaCha8(seed)), nil
}
