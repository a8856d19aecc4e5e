package play

import (
	"context"
	"iter"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// The sizes of a [Page].
const (
	DefaultLimit = 20
	MaxLimit     = 100
)

// Finished stands for both won and lost in a [Query].
const Finished game.Status = "finished"

// A Query asks for a page of games.
type Query struct {
	Status game.Status // any where empty
	Limit  int         // [DefaultLimit] where zero
	Cursor string      // the Next of the page before, or empty for the first
	// LastPlayed orders the games by their last move, with those that have none after the rest. It needs a Status.
	LastPlayed bool
	NoDrills   bool // a client does not send it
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
	case q.LastPlayed && q.Status == "":
		return InvalidRequest.Because("Games are ordered by their last move only within a status.")
	}
	return nil
}

// AllGames yields a player's games of a status, or of any where it is empty, newest first. An error ends them.
func AllGames(ctx context.Context, p Player, status game.Status) iter.Seq2[Game, error] {
	return Query{Status: status, Limit: MaxLimit}.All(ctx, p)
}

// All yields the games of the query's page and of every page after it. An error ends them.
func (q Query) All(ctx context.Context, p Player) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		for query := q; ; {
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
			if page.Next == "" {
				return
			}
			query.Cursor = page.Next
		}
	}
}

// LastFinished finds the game that a player finished most recently.
func LastFinished(ctx context.Context, p Player) (Game, error) {
	page, err := p.Games(ctx, Query{Status: Finished, LastPlayed: true, Limit: 1})
	if err != nil {
		return Game{}, err
	}
	if len(page.Games) == 0 {
		return Game{}, NotFound.Because("You have not finished a game yet.")
	}
	return page.Games[0], nil
}
