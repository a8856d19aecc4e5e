package service

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// stopWorkers is how many games of a challenge are ended at once, so that they can share a sync to disk.
const stopWorkers = 8

// CloseChallenge implements [play.Player].
func (a *Account) CloseChallenge(ctx context.Context, id string) (play.Results, error) {
	if err := a.Close(ctx, id); err != nil {
		return play.Results{}, err
	}
	return a.Results(ctx, id)
}

// Close is [Account.CloseChallenge] without the results. Each game is ended under its own player's lock,
// so a failure can leave some in progress, and the next call ends those.
func (a *Account) Close(ctx context.Context, id string) error {
	var playing []store.Participant
	err := a.update(ctx, func(tx store.Tx, now time.Time) error {
		c, err := a.ownChallenge(tx.View, now, id)
		if err != nil {
			return err
		}
		if err := tx.CloseChallenge(c.ID); err != nil {
			return err
		}
		if own, err := tx.Attempt(a.id, store.ChallengeCompetition(c.ID)); err == nil { // the maker's own game has no row
			if err := a.stop(tx, now, own.Game); err != nil {
				return err
			}
		} else if !errors.Is(err, store.ErrMissing) {
			return err
		}
		playing, err = tx.Participants(c.ID, now)
		return err
	})
	if err != nil {
		return err
	}
	var workers errgroup.Group
	workers.SetLimit(stopWorkers)
	for _, p := range playing {
		workers.Go(func() error { return a.service.stopParticipant(context.WithoutCancel(ctx), p) })
	}
	return workers.Wait()
}

// stopParticipant ends a participant's game, if it is in progress.
func (s *Service) stopParticipant(ctx context.Context, p store.Participant) error {
	if p.Status != game.InProgress {
		return nil
	}
	player := &Account{service: s, id: p.Player}
	return player.update(ctx, func(tx store.Tx, now time.Time) error { return player.stop(tx, now, p.Game) })
}

// stop ends one of the player's games as lost on behalf of the maker of its challenge, unless it is over or gone.
func (a *Account) stop(tx store.Tx, now time.Time, id store.GameID) error {
	g, err := tx.Game(a.id, now, id)
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	if err != nil || g.Over() {
		return err
	}
	g.GaveUp, g.Stopped, g.UpdatedAt = true, true, now
	if err := tx.SaveGame(g); err != nil {
		return err
	}
	return record(tx, g, now)
}

// RenameParticipant changes a player's name in one of the player's own rounds, for good.
func (a *Account) RenameParticipant(ctx context.Context, id string, number int, text string) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		p, err := a.findParticipant(tx.View, now, id, number)
		if err != nil {
			return err
		}
		name, err := play.ParseName(text)
		switch {
		case err != nil:
			return err
		case name == "":
			return play.NameNeeded.Because("Type the player's new name.")
		case p.Player == store.Nobody:
			return play.InvalidRequest.Because("That player has deleted themselves, so their row stays nameless.")
		}
		return tx.RenameParticipant(p, name)
	})
}

// RemoveParticipant ends a player's game in one of the player's own rounds, and takes them out of its results.
func (a *Account) RemoveParticipant(ctx context.Context, id string, number int) error {
	v, now := a.view(ctx)
	p, err := a.findParticipant(v, now, id, number)
	if err != nil {
		return err
	}
	if err := a.service.stopParticipant(ctx, p); err != nil {
		return err
	}
	return a.update(context.WithoutCancel(ctx), func(tx store.Tx, _ time.Time) error { return tx.RemoveParticipant(p) })
}

// DeleteChallenge implements [play.Player].
func (a *Account) DeleteChallenge(ctx context.Context, id string) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		c, err := a.ownChallenge(tx.View, now, id)
		if err != nil {
			return err
		}
		return tx.DeleteChallenge(c.ID, a.expiry(now))
	})
}
