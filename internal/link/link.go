// Package link puts a game in an address, so that it can travel with no server to keep it. See docs/links.md.
package link

import (
	"cmp"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Path is where a site opens a link. The token follows it.
const Path = "/with/"

// IDs is the bound of a link's ID.
const IDs = 1 << 20

// A Link is a code to break or a puzzle to solve, with the tries that have been made at it.
type Link struct {
	game.Game       // as it starts: its only clues are those that a puzzle gives
	Level     int   // of a puzzle, or else 0
	ID        int   // drawn at random for a friend or a class, so that two links to one code differ
	Class     bool  // each player gives a name
	Reply     bool  // its last try was started from a link
	Tries     []Try // at most two, the sender's last
}

// A Try is one person's finished game. Its clues begin with those of its link.
type Try struct {
	game.State
	Name   string // as [play.ParseName] gives it; it may be empty
	Hinted bool
}

// Answers reports whether the link is a reply to another, or to a reply to it.
func (l Link) Answers(to Link) bool {
	return l.Reply && l.ID == to.ID && l.Rules == to.Rules && l.Secret == to.Secret && slices.Equal(l.Clues, to.Clues)
}

// Played gives a try as a game, for the coach and for wording.
func (l Link) Played(try Try) play.Game {
	g := play.Game{State: try.State, Kind: game.Practice, Given: len(l.Clues), Hinted: try.Hinted, Secret: l.Secret}
	if l.Level > 0 {
		g.Kind, g.Puzzle.Level = game.Puzzle, l.Level
	}
	return g
}

// Source gives the link that a finished game was started from, if it was.
func Source(g play.Game) (Link, bool) {
	l, err := read(g.Token)
	if err != nil || l.Rules != g.Rules || l.Secret != g.Secret || len(l.Clues) != g.Given {
		return Link{}, false
	}
	return l, true
}

// Of gives the link that carries a finished game, which is a reply if the game came from a link.
// The name is as [play.ParseName] gives it. The caller must see that nobody is still playing the game's code.
func Of(g play.Game, name string) (Link, error) {
	if g.Kind == game.Retry || g.Kind == game.Drill || g.Kind.OnLadder() {
		return Link{}, play.NoLink.Because("A drill, a retry and a rung have no link.")
	}
	l, reply := Source(g)
	l.Game, l.Level, l.Reply = game.New(g.Rules, g.Secret), g.Puzzle.Level, reply
	l.Clues = g.Clues[:g.Given]
	l.Tries = append(l.Tries[max(0, len(l.Tries)-1):], Try{g.State, cmp.Or(name, g.PlayerName), g.Hinted})
	return l, nil
}
