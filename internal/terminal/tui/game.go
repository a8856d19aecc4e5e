package tui

import (
	"context"
	"fmt"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A board is the screen on which a game is played.
type gameScreen struct {
	m                *model
	game             play.Game
	draft            *draft
	notes            []string // about how the game began; they go with the first move
	recalled         int      // how many rows back the draft was copied from
	scrolled         int      // how many rows the view is below where it would be
	confirmingGiveUp bool     // giving up has been asked for, and not yet confirmed

	advice    lookup[play.Advice]
	asked     int // how many steps of the hint are wanted
	standings lookup[play.Standings]
}

// sit puts a game on the board, and the board in view.
func (m *model) setGame(g play.Game, fresh bool) {
	if m.current == nil {
		m.current = &gameScreen{m: m}
	}
	m.closeAll()
	m.current.show(g)
	switch {
	case g.Over():
		m.current.notes = []string{fmt.Sprintf("You have already finished this one, game %s.", g.ID)}
	case !fresh:
		m.current.notes = []string{fmt.Sprintf("Resuming game %s.", g.ID)}
	}
}

// begin sits down to the game that a player finds or starts.
func (m *model) openGame(find func(context.Context, play.Player) (g play.Game, fresh bool, err error)) {
	player := m.Player
	m.makeMove(func(ctx context.Context) reply {
		g, fresh, err := find(ctx, player)
		return func() {
			if err != nil {
				m.moveFailed("the game could not be opened", err)
			} else {
				m.setGame(g, fresh)
			}
		}
	})
}

func (m *model) startGame(setup play.Setup) {
	m.openGame(func(ctx context.Context, p play.Player) (play.Game, bool, error) { return p.Start(ctx, setup) })
}

// show moves the board on to a position.
func (b *gameScreen) show(g play.Game) {
	b.advice.cancel()
	b.standings.cancel()
	*b = gameScreen{m: b.m, game: g, draft: newDraft(g.Rules)}
	if player := b.m.Player; g.Over() && g.Kind.HasStandings() {
		b.standings.start(b.m, func(ctx context.Context) (play.Standings, error) { return player.Standings(ctx, g.ID) }, nil)
	}
}

func (b *gameScreen) keys() []key {
	m := b.m
	if b.confirmingGiveUp {
		return []key{
			{names: "y", label: "Y", does: "give up", do: b.giveUp},
			{names: "n esc enter backspace tab", label: "N", does: "play on", do: func() { b.confirmingGiveUp = false }},
		}
	}
	keys := []key{
		{names: "pgup", do: func() { b.scroll(-minRows) }}, {names: "wheelup", do: func() { b.scroll(-1) }},
		{names: "pgdown", do: func() { b.scroll(minRows) }}, {names: "wheeldown", do: func() { b.scroll(1) }},
	}
	if b.game.Over() {
		keys = append(keys,
			key{names: "y", label: "Y", does: "play again", do: func() { m.startGame(play.Setup{Rules: b.game.Rules}) }},
			key{names: "n q", do: m.leave},
			key{names: "?", label: "?", does: "review", do: func() { m.openReview(b.game) }},
			key{names: "s", label: "S", does: "share", do: func() { m.openShare(b.game) }},
			key{names: "up", do: func() { b.scroll(-1) }}, key{names: "down", do: func() { b.scroll(1) }},
		)
	} else {
		enter := key{names: "enter", label: "Enter", does: "guess", do: b.guess}
		if m.failure != nil && b.draft.full() {
			enter.does = "try again"
		}
		keys = append(slices.Concat(keys, b.draft.keys()),
			enter,
			b.hintKey(),
			key{names: "up", label: m.Either("↑", "Up"), does: "last row", do: func() { b.recall(b.recalled + 1) }},
			key{names: "down", do: func() { b.recall(b.recalled - 1) }},
			key{names: "!", label: "!", does: "give up", do: b.askToGiveUp},
			key{names: "esc", do: b.draft.clear},
		)
	}
	return append(keys,
		key{names: "f1", label: "F1", does: "help", do: m.openHelp},
		key{names: "tab", label: "Tab", does: "menu", do: m.openMenu},
	)
}

func (b *gameScreen) write(entry string) {
	if b.confirmingGiveUp || b.game.Over() {
		b.confirmingGiveUp = false
		return
	}
	b.scrolled = 0
	b.m.refusal = b.draft.write(entry)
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
	b.recalled, b.scrolled = back, 0
}

func (b *gameScreen) guess() {
	if b.game.Over() {
		return
	}
	b.scrolled, b.recalled = 0, 0
	guess, err := b.game.ParseGuess(b.draft.submit())
	if err != nil {
		b.m.refusal = err
		return
	}
	b.move("your guess "+string(guess)+" may not have been saved", func(p play.Player, ctx context.Context, id string) (play.Game, error) {
		return p.Guess(ctx, id, string(guess))
	})
}

func (b *gameScreen) askToGiveUp() { b.confirmingGiveUp = true }

func (b *gameScreen) giveUp() {
	b.confirmingGiveUp = false
	b.move("the game may not have been given up", play.Player.GiveUp)
}

// move makes a move that the board allows. If it is refused even so, the game has moved on elsewhere, and is fetched again.
func (b *gameScreen) move(ifFailed string, move func(p play.Player, ctx context.Context, id string) (play.Game, error)) {
	m, player, id := b.m, b.m.Player, b.game.ID
	m.makeMove(func(ctx context.Context) reply {
		g, err := move(player, ctx, id)
		if _, refused := game.Refused(err); refused {
			g, _ = player.Game(ctx, id) // the refusal says enough if this fails
		}
		return func() {
			switch {
			case err == nil:
				b.show(g)
			case len(g.Clues) > len(b.game.Clues) || g.GaveUp:
				b.show(g)
				b.notes = []string{"The game had moved on. This is how it stands now."}
			default:
				m.moveFailed(ifFailed, err)
			}
		}
	})
}

// hintKey gives the hint's steps, and after the last puts the coach's guess in the row.
func (b *gameScreen) hintKey() key {
	if advice := b.advice.value; b.advice.ready && b.asked >= len(advice.Hints) {
		return key{names: "?", label: "?", does: "use " + string(advice.Next), do: func() { b.write(string(advice.Next)) }}
	}
	return key{names: "?", label: "?", does: "hint", do: b.hint}
}

// hint gives away one step more each time that it is asked for in a position.
func (b *gameScreen) hint() {
	b.asked++
	if b.advice.ready || b.advice.waiting() {
		return
	}
	player, id := b.m.Player, b.game.ID
	b.advice.start(b.m, func(ctx context.Context) (play.Advice, error) { return player.Hint(ctx, id) }, func() {
		if b.game.Hinted = b.game.Hinted || b.advice.ready; !b.advice.ready {
			b.asked = 0
		}
	})
}

// question is the line game's prompt.
func (b *gameScreen) question() string {
	rules := b.game.Rules
	switch {
	case b.confirmingGiveUp:
		return "Give up, and see the code (Y/N)?"
	case b.game.Status() == game.Won:
		return "YOU WIN, do you want to play again (Y/N)?"
	case b.game.Over():
		return "YOU LOSE, do you want to play again (Y/N)?"
	case rules.ZeroIsSymbol():
		return report.Question(rules, "Ctrl-C")
	default:
		return report.Question(rules, "0")
	}
}
