package service

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// prepareLink is for the player's one game of a link. A class's link has one for each name, since pupils share devices.
func (a *Account) prepareLink(setup play.Setup) (starter, error) {
	l, err := link.Parse(setup.Link)
	if err != nil {
		return nil, err
	}
	made := store.NewGame(game.Link, l.Game, "")
	made.Token, made.Puzzle.Level = l.Token(), l.Level
	if l.Level > 0 {
		made.Kind = game.LinkPuzzle
	}
	if l.Class {
		if made.PlayerName, err = play.ParseName(setup.Name); made.PlayerName == "" {
			return nil, cmp.Or(err, play.NameNeeded.Because("Type your name, so that your teacher knows whose game this is."))
		}
	}
	return func(tx store.Tx, now time.Time) (store.Game, bool, error) {
		games, err := tx.LinkedGames(a.id, now, made.Token)
		if err != nil {
			return made, false, err
		}
		if i := slices.IndexFunc(games, func(g store.Game) bool { return strings.EqualFold(g.PlayerName, made.PlayerName) }); i >= 0 {
			return games[i], false, nil
		}
		return a.add(tx, now, made)
	}, nil
}

// HandOver starts or finds another pupil's game of the link that a game came from.
func (a *Account) HandOver(ctx context.Context, id, name string) (play.Game, error) {
	v, now := a.view(ctx)
	g, err := a.find(v, now, id)
	if err != nil {
		return play.Game{}, err
	}
	start, err := a.prepareLink(play.Setup{Link: g.Token, Name: name})
	if err != nil {
		return play.Game{}, err
	}
	next, _, err := a.startWith(ctx, start)
	return next, err
}

// LinkGame finds the player's latest game of a link, or nil. For a reply, that may be a game that it holds or answers.
func (a *Account) LinkGame(ctx context.Context, l link.Link) (*play.Game, error) {
	v, now := a.view(ctx)
	games, err := v.GamesWithSecret(a.id, now, l.Secret)
	token := l.Token()
	for _, g := range games {
		source, _ := link.Parse(g.Token)
		held := g.Over() && g.Rules == l.Rules && slices.ContainsFunc(l.Tries, func(try link.Try) bool { return slices.Equal(try.Clues, g.Clues) })
		if g.Token == token || l.Answers(source) || l.Reply && held {
			return new(g.Visible()), nil
		}
	}
	return nil, err
}

// Link gives the token of a finished game, with the sender's name if there is one. It refuses while others may still play that code.
func (a *Account) Link(ctx context.Context, id, name string) (string, error) {
	g, err := a.finished(ctx, id)
	if err != nil {
		return "", err
	}
	v, now := a.view(ctx)
	firstOpen, _ := play.OpenDates(now)
	open := g.Date >= firstOpen
	if g.ChallengeID != "" {
		c, err := v.Challenge(g.ChallengeID)
		if ignoreMissing(err) != nil {
			return "", err
		}
		open = err == nil && toPlayChallenge(c).Open(now)
	}
	if open || g.Secret == "" {
		return "", play.NoLink.Because("This %s is still open, and a link would give its code away.", g.Kind.Label())
	}
	if name, err = play.ParseName(name); err != nil {
		return "", err
	}
	l, err := link.Of(g, name)
	if err != nil {
		return "", err
	}
	return l.Token(), nil
}

// Grade is [coach.Grade] under the service's limit on analysis. It needs no player.
func (s *Service) Grade(ctx context.Context, g play.Game) (coach.Review, error) {
	return withCoach(ctx, s.anonymous(), func(ctx context.Context) (coach.Review, error) { return coach.Grade(ctx, g.State, g.Given) })
}
