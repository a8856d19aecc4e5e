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
	if err := a.changeHelp(ctx, g.ID, func(h *store.Help) { h.Checked = true }); err != nil {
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
	h, err := v.Help(g.ID)
	if h.HintsTurn != len(g.Clues) {
		h.HintsRead = 0
	}
	return play.Help{Checked: h.Checked, HintsRead: h.HintsRead}, err
}

// ReadHints notes that the player has read so many hints in a game's position. It takes none back.
func (a *Account) ReadHints(ctx context.Context, g play.Game, read int) error {
	return a.changeHelp(ctx, g.ID, func(h *store.Help) {
		if turn := len(g.Clues); turn > h.HintsTurn || turn == h.HintsTurn && read > h.HintsRead {
			h.HintsTurn, h.HintsRead = turn, read
		}
	})
}

func (a *Account) changeHelp(ctx context.Context, id string, change func(*store.Help)) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		g, err := a.find(tx.View, now, id)
		if err != nil {
			return err
		}
		h, err := tx.Help(g.ID)
		if err != nil {
			return err
		}
		change(&h)
		return tx.SaveHelp(g.ID, h)
	})
}
