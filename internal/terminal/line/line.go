// Package line is the game a line at a time: for pipes, screen readers and plain terminals.
package line

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A Session is one run of the line game: a player, and the streams that they play on.
type Session struct {
	Player   play.Player
	Prompter *prompt.Prompter
	Painter  paint.Painter
	Now      func() time.Time // in the player's own zone
}

// A gameLoop plays one game of a session.
type gameLoop struct {
	Session
	game  play.Game
	shown int             // the rows already written
	hints play.HintCursor // for this position
}

// Play plays a game, which is fresh or resumed, and then as many more as the player likes.
// Leaving, by any way, is no error.
func (s Session) Play(ctx context.Context, g play.Game, fresh bool) error {
	s.say(s.Painter.Bold("Codebreaker: " + g.Title()))
	fmt.Fprint(s.Prompter, report.Rules(s.Painter, g.Rules))
	s.say("Type help, hint or give up at any time.")
	switch {
	case g.Over():
		s.say(fmt.Sprintf("\nYou have already finished this one, game %s.", g.ID))
	case !fresh:
		s.say(fmt.Sprintf("\nResuming game %s.", g.ID))
	}
	for {
		err := (&gameLoop{Session: s, game: g}).play(ctx)
		if err == nil {
			g, _, err = s.Player.Start(ctx, play.Setup{Rules: g.Rules})
		}
		if errors.Is(err, prompt.ErrLeft) || ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// play returns nil for another game, and [prompt.ErrLeft] for the end.
func (l *gameLoop) play(ctx context.Context) error {
	if !l.Prompter.OnTerminal() {
		l.say("") // on a terminal, every board is set apart
	}
	l.showBoard()
	for !l.game.Over() {
		entry, err := l.ask(ctx, report.Question(l.game.Rules, "0")+": ")
		if err != nil {
			return err
		}
		if err := l.showRefusal(l.turn(ctx, entry)); err != nil {
			return err
		}
	}
	return l.finish(ctx)
}

// ask takes the boss key before anything else.
func (l *gameLoop) ask(ctx context.Context, question string) (string, error) {
	entry, err := l.Prompter.Ask(ctx, question)
	if err != nil {
		return "", err
	}
	folded := game.Fold(entry)
	if folded == "0" || strings.Contains(folded, "0") && !l.game.Rules.ZeroIsSymbol() {
		l.Prompter.Wipe()
		return "", prompt.ErrLeft
	}
	return entry, nil
}

// command reads an entry as a word. Each command has a letter that no code has.
func command(entry string) string {
	switch {
	case len(entry) > game.MaxEntry:
		return ""
	case strings.TrimSpace(entry) == "?":
		return "HELP"
	default:
		return game.Fold(entry)
	}
}

func (l *gameLoop) turn(ctx context.Context, entry string) (err error) {
	var next play.Game
	switch command(entry) {
	case "HELP":
		l.showHelp()
		return nil
	case "QUIT", "EXIT":
		return prompt.ErrLeft
	case "HINT":
		err = l.hint(ctx)
	case "GIVEUP":
		next, err = l.Player.GiveUp(ctx, l.game.ID)
	default:
		next, err = l.Player.Guess(ctx, l.game.ID, entry)
	}
	if errors.Is(err, game.GameOver) || errors.Is(err, game.DuplicateGuess) || errors.Is(err, game.BreaksClue) {
		// It may rest on a move made elsewhere, which the player has yet to see.
		l.say(l.Painter.Wrap(0, report.Sentence(err)))
		if next, err = l.Player.Game(ctx, l.game.ID); len(next.Clues) == len(l.game.Clues) && !next.Over() {
			return err
		}
	}
	if err == nil && next.ID != "" {
		l.game, l.hints = next, play.HintCursor{}
		l.showBoard()
	}
	return err
}

// showRefusal shows a refusal that the game can go on after, and returns any other error.
func (l *gameLoop) showRefusal(err error) error {
	if refusal, refused := game.Refused(err); refused && refusal.Reason != play.NotFound {
		l.say(l.Painter.Wrap(0, refusal.Message))
		return nil
	}
	return err
}

// hint gives away one step more each time that it is asked in a position.
func (l *gameLoop) hint(ctx context.Context) error {
	if l.hints.Read == 0 {
		advice, err := l.Player.Hint(ctx, l.game.ID)
		if err != nil {
			return err
		}
		l.hints, l.game.Hinted = play.HintCursor{Advice: advice}, true
	}
	l.hints = l.hints.Advance()
	l.say(l.Painter.Wrap(0, fmt.Sprintf("Hint %d of %d: %s", l.hints.Read, len(l.hints.Advice.Hints), l.hints.Latest().Text)))
	return nil
}

func (s Session) say(line string) { fmt.Fprintln(s.Prompter, line) }
