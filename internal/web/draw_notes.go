package web

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A notesPanel is the picture in which a player keeps notes by place. The notes themselves never leave the browser.
type notesPanel struct {
	Picture  *picture
	Pinned   bool   // always in view
	Over     bool   // the game is over, so they can only be read
	Possible string // what each place can be, with spaces between, for the script to check the notes against
}

// Notes is nil where the board is too large: a phone has room for twelve notes across, and four down.
func (b pegboard) Notes() *notesPanel {
	if b.Rules.Pegs > 6 || b.Rules.Pegs > 4 && b.Rules.Colors > 8 {
		return nil
	}
	blank := deduce.NothingKnown(b.Rules)
	p := drawPicture(b.Rules, blank.Possible, blank)
	p.Editable = true
	return &notesPanel{Picture: p}
}

// Notes gives away what is possible only with a hint, or with the code of a puzzle that was lost.
func (p gamePage) Notes() *notesPanel {
	const maxPinned = 28 // more notes than this would crowd out a puzzle's clues
	notes, puzzle := p.Pegboard.Notes(), p.Game.Kind.Goal() == game.NameCode
	switch {
	case notes == nil:
	case p.Result == nil:
		notes.Pinned = puzzle && p.Game.Rules.Pegs*p.Game.Rules.Colors <= maxPinned
		notes.Possible = strings.Join(p.Hints.Advice.Possible, " ")
	case puzzle && p.Result.Lost:
		notes.Over, notes.Possible = true, p.Result.Secret.Spaced()
	default:
		return nil
	}
	return notes
}
