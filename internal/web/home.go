package web

import (
	"net/url"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// listed is how many games a list shows at a time.
const listed = 10

// A homePage is a player's own page. A visitor who has not played gets an empty one.
type homePage struct {
	Keep       string
	Account    accountSection
	Boards     []string
	Board      string // whose statistics are shown; empty for all the presets
	Stats      play.Stats
	Bars       []bar
	Underway   gameList
	Past       gameList
	Challenges []play.Challenge
	now        time.Time
}

// A gameList is one page of games.
type gameList struct {
	Games         []listedGame
	Newest, Older string // links, where there are other pages
}

type listedGame struct {
	play.Game
	Code code // the secret once it is over, and until then the latest guess
	When string
}

// When dates a moment.
func (p homePage) When(then time.Time) string { return when(then, p.now) }

// Finished counts the games that the statistics rest on.
func (p homePage) Finished() int { return p.Stats.Won() + p.Stats.Lost }

func (v *visit) home() (err error) {
	page := homePage{
		Keep: v.keep(), Account: v.accountSection(),
		Boards: append(game.PresetNames(), game.Custom), now: v.now(),
	}
	if v.player == nil {
		return v.show("home", page)
	}
	if name := v.field("rules"); name != "" {
		if page.Board, err = game.ParseCategory(name); err != nil {
			return err
		}
	}
	if page.Stats, err = v.player.Stats(v.ctx, page.Board); err != nil {
		return err
	}
	page.Bars = drawBars(page.Stats.Distribution, page.Stats.Lost, nil)
	if page.Underway, err = v.listGames(game.InProgress, "underway", page.now); err != nil {
		return err
	}
	if page.Past, err = v.listGames(play.Finished, "past", page.now); err != nil {
		return err
	}
	if page.Challenges, err = v.player.Challenges(v.ctx); err != nil {
		return err
	}
	return v.show("home", page)
}

// listGames gives a page of games. The name is that of the list's cursor in the query, and of its place on the page.
func (v *visit) listGames(status game.Status, name string, now time.Time) (list gameList, _ error) {
	page, err := v.player.Games(v.ctx, play.Query{Status: status, Limit: listed, Cursor: v.field(name)})
	for _, g := range page.Games {
		shown := g.Found()
		if g.Over() {
			shown = g.Secret
		} else if len(g.Clues) > 0 {
			shown = g.Clues[len(g.Clues)-1].Guess
		}
		list.Games = append(list.Games, listedGame{g, drawCode(g.Rules, shown), when(g.UpdatedAt, now)})
	}
	if v.field(name) != "" {
		list.Newest = "/games#" + name
	}
	if page.Next != "" {
		list.Older = "/games?" + url.Values{name: {page.Next}}.Encode() + "#" + name
	}
	return list, err
}
