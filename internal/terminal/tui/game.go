// This file is the state, the keys and the moves of the screen on which a game is played.

package tui

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A gameScreen is the screen on which a game is played.
type gameScreen struct {
	m                *model
	game             play.Game
	draft            *draft
	notes            notes
	notices          []string // about how the game began; they go with the first move
	recalled         int      // how many rows back the draft was copied from
	scrolled         int      // how many rows the view is below where it would be
	confirmingGiveUp bool     // giving up has been asked for, and not yet confirmed

	hints     hintReader
	review    lookup[play.Review]    // of a finished game
	standings lookup[play.Standings] // of a finished daily or challenge
	streak    lookup[play.Streak]    // after a daily
}

func (m *model) newGameScreen(g play.Game) *gameScreen {
	return &gameScreen{m: m, game: g, draft: newDraft(g.Rules)}
}

// setGame closes every other screen, and shows a game.
func (m *model) setGame(g play.Game, fresh bool) {
	if m.current == nil {
		m.current = &gameScreen{m: m}
	}
	m.closeAll()
	m.current.show(g)
	if g.Kind.Goal() != game.NameCode {
		m.usualRules = g.Rules
	}
	if notice := words.Reopened(g, fresh); notice != "" {
		m.current.notices = []string{notice}
	}
}

// openGame shows the game that a call finds or starts.
func (m *model) openGame(find func(context.Context) (g play.Game, fresh bool, err error)) {
	m.makeMove("the game could not be opened", func(ctx context.Context) (reply, error) {
		g, fresh, err := find(ctx)
		return func() { m.setGame(g, fresh) }, err
	})
}

func (m *model) startGame(setup play.Setup) {
	m.openGame(func(ctx context.Context) (play.Game, bool, error) { return m.Player.Start(ctx, setup) })
}

// show moves on to a position. The player's notes carry over within a game.
func (b *gameScreen) show(g play.Game) {
	b.hints.advice.cancel()
	b.review.cancel()
	b.standings.cancel()
	b.streak.cancel()
	next := b.m.newGameScreen(g)
	if g.ID == b.game.ID && !g.Over() {
		b.draft.clear()
		next.draft, next.notes = b.draft, b.notes
	}
	*b = *next
	if g.Over() {
		b.fetchResult()
	}
}

func (b *gameScreen) keys() []key {
	m := b.m
	var keys []key
	switch {
	case b.confirmingGiveUp:
		return b.confirmKeys(b.giveUp)
	case b.notes.editing:
		return b.noteKeys()
	case b.game.Over():
		keys = b.resultKeys()
	default:
		keys = b.playKeys()
	}
	return slices.Concat(keys, b.scrollKeys(), []key{{names: "tab", does: "menu", do: m.openMenu}})
}

func (b *gameScreen) confirmKeys(giveUp func()) []key {
	return []key{
		{names: "y", does: "give up", do: giveUp},
		{names: "n esc enter backspace tab", does: "play on", do: func() { b.confirmingGiveUp = false }},
	}
}

func (b *gameScreen) scrollKeys() []key {
	return []key{
		{names: "pgup", do: func() { b.scroll(-minRows) }}, {names: "wheelup", do: func() { b.scroll(-1) }},
		{names: "pgdown", do: func() { b.scroll(minRows) }}, {names: "wheeldown", do: func() { b.scroll(1) }},
	}
}

// playKeys are those of a game in progress. Where the line of keys is short of room, the last are left out of it.
func (b *gameScreen) playKeys() []key {
	enter := key{names: "enter", does: "guess", do: b.guess}
	if b.m.failure != nil && b.draft.full() {
		enter.does = "try again"
	}
	return slices.Concat(b.draft.keys(), []key{enter}, b.hintKeys(), b.turnKeys(), []key{b.m.helpKey()}, b.recallKeys(),
		[]key{{names: "esc", do: b.draft.clear}})
}

// turnKeys make notes and give up.
func (b *gameScreen) turnKeys() []key {
	return []key{
		{names: notesKey, does: "notes", do: b.startNotes},
		{names: "!", does: "give up", do: func() { b.confirmingGiveUp = true }},
	}
}

func (b *gameScreen) recallKeys() []key {
	return []key{
		{names: "up", label: b.m.Either("↑", "Up"), does: "last row", do: func() { b.recall(b.recalled + 1) }},
		{names: "down", do: func() { b.recall(b.recalled - 1) }},
	}
}

func (b *gameScreen) write(entry string) { b.enter(entry, b.draft.write) }

// pick takes a peg that was clicked, which is no part of what is being typed.
func (b *gameScreen) pick(symbol string) { b.enter(symbol, b.draft.paste) }

func (b *gameScreen) enter(entry string, put func(string) error) {
	switch {
	case b.confirmingGiveUp || b.game.Over():
		b.confirmingGiveUp = false
	case b.notes.editing:
		b.crossOut(entry)
	default:
		b.scrolled, b.hints.lit = 0, false
		b.m.refusal = put(entry)
	}
}

// scroll may go past either end, from which drawing brings it back.
func (b *gameScreen) scroll(rows int) { b.scrolled += rows }

// recall copies the guess so many rows back into the draft. None back is an empty row.
func (b *gameScreen) recall(back int) {
	back = clamp(back, 0, len(b.game.Clues))
	switch {
	case b.game.Over():
	case back > 0:
		b.draft.set(b.game.Clues[len(b.game.Clues)-back].Guess)
	case b.recalled > 0:
		b.draft.clear()
	}
	b.recalled, b.scrolled, b.hints.lit = back, 0, false
}

func (b *gameScreen) guess() {
	if b.game.Over() {
		return
	}
	b.scrolled, b.recalled, b.notes.editing = 0, 0, false
	guess, err := b.game.ParseGuess(b.draft.submit())
	if err != nil {
		b.m.refusal = err
		return
	}
	player := b.m.Player
	b.move("your guess "+string(guess)+" may not have been saved", func(ctx context.Context, id string) (play.Game, error) {
		return player.Guess(ctx, id, string(guess))
	})
}

func (b *gameScreen) giveUp() {
	b.confirmingGiveUp = false
	b.move("the game may not have been given up", b.m.Player.GiveUp)
}

// move makes a move that the rules allow. If it is refused even so, the game has moved on elsewhere, and is fetched again.
func (b *gameScreen) move(ifFailed string, move func(ctx context.Context, id string) (play.Game, error)) {
	player, before := b.m.Player, b.game
	b.m.makeMove(ifFailed, func(ctx context.Context) (reply, error) {
		g, err := move(ctx, before.ID)
		if _, refused := game.Refused(err); refused {
			g, _ = player.Game(ctx, before.ID) // the refusal says enough if this fails
		}
		if err != nil && (len(g.Clues) > len(before.Clues) || g.GaveUp) {
			return func() {
				b.show(g)
				b.notices = []string{"The game had moved on. This is how it stands now."}
			}, nil
		}
		return func() { b.show(g) }, err
	})
}
