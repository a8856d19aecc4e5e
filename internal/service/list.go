package service

import (
	"cmp"
	"context"
	"errors"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Games implements [play.Player].
func (a *Account) Games(ctx context.Context, query play.Query) (play.Page, error) {
	if err := query.Check(); err != nil {
		return play.Page{}, err
	}
	limit, before := cmp.Or(query.Limit, play.DefaultLimit), parseID(query.Cursor)
	if query.Cursor != "" && before == 0 {
		return play.Page{}, play.InvalidRequest.Because("That cursor is not one that a page of games gave.")
	}
	v, now := a.view(ctx)
	games, err := v.Games(a.id, now, store.Listing{Status: query.Status, Before: before, Limit: limit + 1})
	if err != nil {
		return play.Page{}, err
	}
	var page play.Page
	for _, g := range games[:min(limit, len(games))] {
		page.Games = append(page.Games, show(g))
	}
	if len(games) > limit {
		page.Next = page.Games[limit-1].ID
	}
	return page, nil
}

// Resumable implements [play.Player].
func (a *Account) Resumable(ctx context.Context, rules game.Rules) (play.Game, error) {
	v, now := a.view(ctx)
	g, err := v.Resumable(a.id, now, rules)
	if errors.Is(err, store.ErrMissing) {
		return play.Game{}, play.NotFound.Because("You have no %s game in progress.", rules.Title())
	}
	if err != nil {
		return play.Game{}, err
	}
	return show(g), nil
}
