package service

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Games implements [play.Player].
func (a *Account) Games(ctx context.Context, query play.Query) (play.Page, error) {
	if err := query.Check(); err != nil {
		return play.Page{}, err
	}
	limit := cmp.Or(query.Limit, play.DefaultLimit)
	listing := store.Listing{Status: query.Status, LastPlayed: query.LastPlayed, NoDrills: query.NoDrills, Limit: limit + 1}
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
		page.Games = append(page.Games, g.Visible())
	}
	if len(games) > limit {
		page.Next = fmt.Sprint(games[limit-1].ID, "-", listing.Time(games[limit-1]))
	}
	return page, nil
}

// parseCursor sets where a listing starts. A cursor names the last game of the page before, by its id and its time.
func parseCursor(cursor string, l *store.Listing) (err error) {
	if cursor == "" {
		return nil
	}
	id, at, _ := strings.Cut(cursor, "-")
	l.Before = parseID(id)
	if l.BeforeTime, err = strconv.ParseInt(at, 10, 64); err != nil || l.Before == 0 {
		return play.InvalidRequest.Because("That cursor is not one that a page of games gave. Start again from the first page.")
	}
	return nil
}
