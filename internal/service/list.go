package service

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Games implements [play.Player].
func (a *Account) Games(ctx context.Context, query play.Query) (play.Page, error) {
	if err := query.Check(); err != nil {
		return play.Page{}, err
	}
	limit := cmp.Or(query.Limit, play.DefaultLimit)
	listing := store.Listing{Status: query.Status, LastPlayed: query.LastPlayed, Limit: limit + 1}
	if err := parseCursor(query.Cursor, &listing); err != nil {
		return play.Page{}, err
	}
	v, now := a.view(ctx)
	games, err := v.Games(a.id, now, listing)
	if err != nil {
		return play.Page{}, err
	}
	var page play.Page
	for _, g := range games[:min(limit, len(games))] {
		page.Games = append(page.Games, toPlayGame(g))
	}
	if len(games) > limit {
		page.Next = formatCursor(games[limit-1], listing)
	}
	return page, nil
}

// formatCursor names the last game of a page: its id, followed in the order of play by a hyphen and when it was played.
func formatCursor(last store.Game, l store.Listing) string {
	if l.LastPlayed {
		return formatID(last.ID) + "-" + strconv.FormatInt(last.PlayedAt(), 10)
	}
	return formatID(last.ID)
}

// parseCursor sets where a listing starts.
func parseCursor(cursor string, l *store.Listing) (err error) {
	if cursor == "" {
		return nil
	}
	id, playedAt, hasTime := strings.Cut(cursor, "-")
	l.Before = parseID(id)
	if hasTime {
		l.BeforePlayedAt, err = strconv.ParseInt(playedAt, 10, 64)
	}
	if err != nil || l.Before == 0 || hasTime != l.LastPlayed {
		return play.InvalidRequest.Because("That cursor is not one that a page of games gave.")
	}
	return nil
}

func formatID(id store.GameID) string { return strconv.FormatInt(int64(id), 10) }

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
	return toPlayGame(g), nil
}
