package service

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Check reports whether the player has "Check my guess" on.
func (a *Account) Check(ctx context.Context) (bool, error) {
	on, err := a.service.store.View(ctx).CheckGuesses(a.id)
	if errors.Is(err, store.ErrMissing) {
		return false, errUnknownKey("")
	}
	return on, err
}

// SetCheck turns "Check my guess" on or off.
func (a *Account) SetCheck(ctx context.Context, on bool) error {
	return a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.SetCheckGuesses(a.id, on) })
}

// CheckGuess gives a [game.BreaksClue] refusal if "Check my guess" stops a guess, and then marks the game as checked.
func (a *Account) CheckGuess(ctx context.Context, g play.Game, guess game.Code) error {
	misfit := g.CheckFits(guess)
	if misfit == nil || !g.Checkable() {
		return nil
	}
	if on, err := a.Check(ctx); err != nil || !on {
		return err
	}
	if err := a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.MarkChecked(a.id, parseID(g.ID)) }); err != nil {
		return err
	}
	return misfit
}

// Help tells what the player has been told in a game.
func (a *Account) Help(ctx context.Context, id string) (play.Help, error) {
	v, now := a.view(ctx)
	g, err := a.find(v, now, id)
	if err != nil {
		return play.Help{}, err
	}
	read, err := v.HintsRead(g)
	return play.Help{Checked: g.Checked, HintsRead: read}, err
}

// ReadHints notes that the player has read so many hints in a game's position. It takes none back.
func (a *Account) ReadHints(ctx context.Context, g play.Game, read int) error {
	return a.update(ctx, func(tx store.Tx, _ time.Time) error { return tx.SaveHintsRead(a.id, parseID(g.ID), len(g.Clues), read) })
}
