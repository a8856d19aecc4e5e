package play

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/store"
)

// The sizes of a [Page].
const (
	DefaultLimit = 20
	MaxLimit     = 100
)

// Finished stands for both won and lost in a [Query].
const Finished = store.Finished

// A Query asks for a page of games.
type Query struct {
	Status game.Status // any where empty
	Limit  int         // [DefaultLimit] where zero
	Cursor string      // the Next of the page before, or empty for the first
}

// A Page is some games, newest first.
type Page struct {
	Games []Game
	Next  string // empty on the last page
}

// Check gives an [InvalidRequest] refusal for a limit or a status that no page has.
func (q Query) Check() error {
	switch {
	case q.Limit < 0 || q.Limit > MaxLimit:
		return InvalidRequest.Because("A page has 1 to %d games, not %d.", MaxLimit, q.Limit)
	case !slices.Contains([]game.Status{"", game.InProgress, game.Won, game.Lost, Finished}, q.Status):
		return InvalidRequest.Because("A status is in_progress, won, lost or finished.")
	}
	return nil
}

// Games implements [Player].
func (a *Account) Games(ctx context.Context, query Query) (Page, error) {
	if err := query.Check(); err != nil {
		return Page{}, err
	}
	limit, before := cmp.Or(query.Limit, DefaultLimit), readID(query.Cursor)
	if query.Cursor != "" && before == 0 {
		return Page{}, InvalidRequest.Because("That cursor is not one that a page of games gave.")
	}
	v, now := a.view(ctx)
	games, err := v.Games(a.id, now, store.Listing{Status: query.Status, Before: before, Limit: limit + 1})
	if err != nil {
		return Page{}, err
	}
	var page Page
	for _, g := range games[:min(limit, len(games))] {
		page.Games = append(page.Games, show(g))
	}
	if len(games) > limit {
		page.Next = page.Games[limit-1].ID
	}
	return page, nil
}

// AllGames yields a player's games of a status, or of any where it is empty, newest first. An error ends them.
func AllGames(ctx context.Context, p Player, status game.Status) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		for query := (Query{Status: status, Limit: MaxLimit}); ; {
			page, err := p.Games(ctx, query)
			if err != nil {
				yield(Game{}, err)
				return
			}
			for _, g := range page.Games {
				if !yield(g, nil) {
					return
				}
			}
			if query.Cursor = page.Next; page.Next == "" {
				return
			}
		}
	}
}

// LastFinished finds the game that a player finished most recently, among the newest page of them.
func LastFinished(ctx context.Context, p Player) (Game, error) {
	page, err := p.Games(ctx, Query{Status: Finished, Limit: MaxLimit})
	if err != nil {
		return Game{}, err
	}
	if len(page.Games) == 0 {
		return Game{}, NotFound.Because("You have not finished a game yet.")
	}
	return slices.MaxFunc(page.Games, func(a, b Game) int { return a.UpdatedAt.Compare(b.UpdatedAt) }), nil
}

// Resumable implements [Player].
func (a *Account) Resumable(ctx context.Context, rules game.Rules) (Game, error) {
	v, now := a.view(ctx)
	g, err := v.Resumable(a.id, now, rules)
	if errors.Is(err, store.ErrMissing) {
		return Game{}, NotFound.Because("You have no %s game in progress.", rules.Title())
	}
	if err != nil {
		return Game{}, err
	}
	return show(g), nil
}
