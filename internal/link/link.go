// Package link puts a game in an address, so that it can travel with no server to keep it. See docs/links.md.
package link

import (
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
