package web

import (
	"cmp"
	"net/url"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// gamesPerList is how many games a list shows at a time.
const gamesPerList = 10

// A gamesPage is a player's own page. A visitor who has not played gets an empty one.
type gamesPage struct {
	Keep       string
	Account    accountSection
	Stats      statsSection
	InProgress gameList
	Past       gameList
	Challenges []play.Challenge
	Now        time.Time
}

// A gameList is one page of games, the last played first.
type gameList struct {
	Games         []listedGame
	Newest, Older string // links, where there are other pages
}

type listedGame struct {
	play.Game
	Code   code // the secret once that is a result, and otherwise the latest guess
	When   string
	Ending play.Ending
}

func (v *visit) showGames() error {
	category, err := v.category()
	if err != nil {
		return err
	}
	page := gamesPage{Keep: v.keep(), Now: v.now()}
	var accountErr, statsErr, inProgressErr, pastErr error
	page.Account, accountErr = v.accountSection()
	page.Stats, statsErr = v.statsSection(category)
	if v.player != nil {
		page.InProgress, inProgressErr = v.listGames(game.InProgress, "underway")
		page.Past, pastErr = v.listGames(play.Finished, "past")
		page.Challenges, err = v.player.Challenges(v.ctx)
	}
	if err := cmp.Or(accountErr, statsErr, inProgressErr, pastErr, err); err != nil {
		return err
	}
	return v.show("games", page)
}

// category reads the category that a page is asked for. It is empty for none.
func (v *visit) category() (string, error) {
	if v.field("rules") == "" {
		return "", nil
	}
	return game.ParseCategory(v.field("rules"))
}

// listGames gives a page of games. The name is that of the list's cursor in the query, and of its place on the page.
func (v *visit) listGames(status game.Status, name string) (list gameList, _ error) {
	now := v.now()
	page, err := v.player.Games(v.ctx, play.Query{Status: status, LastPlayed: true, NoDrills: true, Limit: gamesPerList, Cursor: v.field(name)})
	for _, g := range page.Games {
		ending, shown := words.Result(g), g.Found()
		if len(g.Clues) > 0 {
			shown = g.Clues[len(g.Clues)-1].Guess
		}
		if g.Kind.OnLadder() {
			shown = ""
		}
		list.Games = append(list.Games, listedGame{g, drawCode(g.Rules, cmp.Or(ending.Secret, shown)), when(g.UpdatedAt, now), ending})
	}
	if v.field(name) != "" {
		list.Newest = "/games#" + name
	}
	if page.Next != "" {
		list.Older = "/games?" + url.Values{name: {page.Next}}.Encode() + "#" + name
	}
	return list, err
}
