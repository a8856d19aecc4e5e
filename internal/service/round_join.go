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

func (a *Account) prepareChallenge(ctx context.Context, setup play.Setup) (starter, error) {
	id, err := a.service.challengeID(ctx, setup.Challenge)
	joinOnce := a.once(store.ChallengeCompetition(id), func(tx store.Tx, now time.Time) (store.Game, error) { return a.join(tx, now, id, setup.Name) })
	return func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		g, fresh, err := joinOnce(tx, now)
		if err == nil && !fresh && !g.Over() && setup.Name != "" {
			err = correctName(tx, g, setup.Name)
		}
		return g, fresh, err
	}, err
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
		secret = a.service.RandomCode(c.Rules)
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

// correctName changes the name in the row of a game, if its round has names.
func correctName(tx store.Tx, g store.Game, text string) error {
	c, err := tx.Challenge(g.Competition.Challenge())
	if err != nil || !c.Names {
		return ignoreMissing(err)
	}
	name, err := CheckJoin(toPlayChallenge(c), text)
	if err != nil {
		return err
	}
	return tx.CorrectName(g, name)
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
