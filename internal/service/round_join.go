package service

import (
	"cmp"
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// RegisterOnce makes a player with a key from [Service.NewKey], or finds them if an earlier call has made them.
// It refuses a key that is malformed or has stopped working.
func (s *Service) RegisterOnce(ctx context.Context, key string) (*Account, error) {
	if !keyPattern.MatchString(key) {
		return nil, errUnknownKey("")
	}
	if end, err := s.KeyEnd(ctx, KeyID(key)); err != nil || end != "" {
		return nil, cmp.Or(err, errUnknownKey(end))
	}
	// Adding fails if the key is in use, and then signing in succeeds.
	addErr := s.store.Update(ctx, store.Nobody, func(tx store.Tx) error {
		_, err := tx.AddPlayer(hash(key), s.playerExpiry())
		return err
	})
	account, err := s.SignIn(ctx, key)
	if err != nil {
		return nil, cmp.Or(addErr, err)
	}
	return account, nil
}

func (a *Account) startChallenge(ctx context.Context, setup play.Setup) (play.Game, bool, error) {
	id, err := a.service.challengeID(ctx, setup.Challenge)
	if err != nil {
		return play.Game{}, false, err
	}
	g, fresh, err := a.startOnce(ctx, store.ChallengeCompetition(id), func(tx store.Tx, now time.Time) (store.Game, error) {
		return a.join(tx, now, id, setup.Name)
	})
	if err == nil && !fresh && !g.Over() && setup.Name != "" {
		err = a.correctName(ctx, g.ID, setup.Name)
	}
	return g, fresh, err
}

// JoinAfter lets someone else on the player's device join the round of a finished game, with a game and a row of their own.
// If that game is not the player's latest in the round, it gives the latest, so a call is safe to repeat.
func (a *Account) JoinAfter(ctx context.Context, id, name string) (play.Game, error) {
	var g store.Game
	err := a.update(ctx, func(tx store.Tx, now time.Time) error {
		last, err := a.find(tx.View, now, id)
		if err != nil {
			return err
		}
		if last.Kind != game.Round || !last.Over() {
			return play.NotOver.Because("Someone else can join a round on this device once the game that is going has ended.")
		}
		g, err = a.attempted(tx.View, now, last.Competition)
		if err == nil && g.ID != last.ID || err != nil && !errors.Is(err, store.ErrMissing) {
			return err
		}
		if err := tx.DeleteAttempt(a.id, last.Competition); err != nil {
			return err
		}
		g, err = a.join(tx, now, last.Competition.Challenge(), name)
		return err
	})
	return g.Visible(), err
}

// join starts the player's game in a challenge, and gives them a row in its results.
func (a *Account) join(tx store.Tx, now time.Time, id, name string) (store.Game, error) {
	c, err := findChallenge(tx.View, now, id)
	if err != nil {
		return store.Game{}, err
	}
	if c.Maker == a.id && !c.Closed { // the maker may try it out, and is in no results
		return a.addChallengeGame(tx, now, c)
	}
	name, err = CheckJoin(toPlayChallenge(c), name)
	if err != nil {
		return store.Game{}, err
	}
	if removed, err := tx.WasRemoved(id, a.id); err != nil || removed {
		return store.Game{}, cmp.Or(err, play.AlreadyPlayed.Because(words.DeviceRemoved))
	}
	g, err := a.addChallengeGame(tx, now, c)
	if err != nil {
		return g, err
	}
	err = tx.AddParticipant(g, name)
	if errors.Is(err, store.ErrMissing) { // it was closed or deleted a moment ago
		_, err = findChallenge(tx.View, now, id)
		return g, cmp.Or(err, errClosed(toPlayChallenge(c)))
	}
	return g, err
}

func errClosed(c play.Challenge) error { return play.Closed.Because("%s", words.ChallengeClosed(c)) }

// CheckJoin gives the name under which a new player joins a challenge, or refuses them. It is empty unless the challenge asks for names.
func CheckJoin(c play.Challenge, text string) (name string, err error) {
	if c.Closed {
		return "", errClosed(c)
	}
	if !c.Names {
		return "", nil
	}
	name, err = play.ParseName(text)
	if err == nil && name == "" {
		return "", play.NameNeeded.Because("This round asks for your name. %s", words.MakerSees(c))
	}
	return name, err
}

func (a *Account) addChallengeGame(tx store.Tx, now time.Time, c store.Challenge) (g store.Game, err error) {
	secret := c.Secret
	if secret == "" {
		secret, err = c.Rules.RandomCode(a.service.config.Random)
		if err != nil {
			return g, err
		}
	}
	var attempt store.Attempt
	if !c.ExpiresAt.IsZero() {
		attempt.ExpiresAt = a.expiry(c.ExpiresAt) // the link still leads to a game begun at the last moment
	}
	g = store.NewGame(toPlayChallenge(c).Kind(), game.New(c.Rules, secret), store.ChallengeCompetition(c.ID))
	g.RoundTitle, g.NoHints = c.Title, c.NoHints
	if c.Number > 1 {
		g.RoundTitle = words.ChallengeTitle(toPlayChallenge(c))
	}
	return a.addAttempt(tx, now, g, attempt)
}

// correctName changes the name in the row of one of the player's games, if it is in progress in a round with names.
func (a *Account) correctName(ctx context.Context, id, text string) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		g, err := a.find(tx.View, now, id)
		if err != nil || g.Over() {
			return err
		}
		c, err := tx.Challenge(g.Competition.Challenge())
		if errors.Is(err, store.ErrMissing) {
			return nil
		}
		if err != nil || !c.Names {
			return err
		}
		name, err := CheckJoin(toPlayChallenge(c), text)
		if err != nil {
			return err
		}
		return tx.CorrectName(g, name)
	})
}

// Participation tells the player how they stand in the challenge of one of their games.
func (a *Account) Participation(ctx context.Context, g play.Game) (play.Participation, error) {
	v, now := a.view(ctx)
	c, err := v.Challenge(g.ChallengeID)
	if errors.Is(err, store.ErrMissing) {
		return play.Participation{}, nil
	}
	if err != nil {
		return play.Participation{}, err
	}
	p, err := v.Participant(c.ID, now, parseID(g.ID))
	if errors.Is(err, store.ErrMissing) || err == nil && p.Player != a.id {
		return play.Participation{Challenge: toPlayChallenge(c)}, nil
	}
	return play.Participation{Challenge: toPlayChallenge(c), Number: p.Number, Name: p.Name, Renamed: p.Renamed, Removed: p.Removed}, err
}
