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

// A Table is where a player sits down to play.
type Table struct {
	Player   play.Player
	Prompter *prompt.Prompter
	Painter  paint.Painter
	Now      func() time.Time // in the player's own zone
}

// A sitting is one game at a table.
type sitting struct {
	Table
	game  play.Game
	shown int             // the rows already written
	hints play.HintCursor // for this position
}

// Play plays a game, which is fresh or resumed, and then as many more as the player likes.
// Leaving, by any way, is no error.
func (t Table) Play(ctx context.Context, g play.Game, fresh bool) error {
	t.say(t.Painter.Bold("Codebreaker: " + g.Title()))
	fmt.Fprint(t.Prompter, report.Rules(t.Painter, g.Rules))
	t.say("Type help, hint or give up at any time.")
	switch {
	case g.Over():
		t.say(fmt.Sprintf("\nYou have already finished this one, game %s.", g.ID))
	case !fresh:
		t.say(fmt.Sprintf("\nResuming game %s.", g.ID))
	}
	for {
		err := (&sitting{Table: t, game: g}).play(ctx)
		if err == nil {
			g, _, err = t.Player.Start(ctx, play.Setup{Rules: g.Rules})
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
func (s *sitting) play(ctx context.Context) error {
	if !s.Prompter.OnTerminal() {
		s.say("") // on a terminal, every board is set apart
	}
	s.showBoard()
	for !s.game.Over() {
		entry, err := s.ask(ctx, report.Question(s.game.Rules, "0")+": ")
		if err != nil {
			return err
		}
		if err := s.explain(s.turn(ctx, entry)); err != nil {
			return err
		}
	}
	return s.finish(ctx)
}

// ask takes the boss key before anything else.
func (s *sitting) ask(ctx context.Context, question string) (string, error) {
	entry, err := s.Prompter.Ask(ctx, question)
	if err != nil {
		return "", err
	}
	folded := game.Fold(entry)
	if folded == "0" || strings.Contains(folded, "0") && !s.game.Rules.ZeroIsSymbol() {
		s.Prompter.Wipe()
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

func (s *sitting) turn(ctx context.Context, entry string) (err error) {
	var next play.Game
	switch command(entry) {
	case "HELP":
		s.showHelp()
		return nil
	case "QUIT", "EXIT":
		return prompt.ErrLeft
	case "HINT":
		err = s.hint(ctx)
	case "GIVEUP":
		next, err = s.Player.GiveUp(ctx, s.game.ID)
	default:
		next, err = s.Player.Guess(ctx, s.game.ID, entry)
	}
	if errors.Is(err, game.GameOver) || errors.Is(err, game.DuplicateGuess) || errors.Is(err, game.BreaksClue) {
		// It may rest on a move made elsewhere, which the player has yet to see.
		s.say(s.Painter.Wrap(0, report.Sentence(err)))
		if next, err = s.Player.Game(ctx, s.game.ID); len(next.Clues) == len(s.game.Clues) && !next.Over() {
			return err
		}
	}
	if err == nil && next.ID != "" {
		s.game, s.hints = next, play.HintCursor{}
		s.showBoard()
	}
	return err
}

// explain shows a refusal that the game can go on after, and returns any other error.
func (s *sitting) explain(err error) error {
	if refusal, refused := game.Refused(err); refused && refusal.Reason != play.NotFound {
		s.say(s.Painter.Wrap(0, refusal.Message))
		return nil
	}
	return err
}

// hint gives away one step more each time that it is asked in a position.
func (s *sitting) hint(ctx context.Context) error {
	if s.hints.Read == 0 {
		advice, err := s.Player.Hint(ctx, s.game.ID)
		if err != nil {
			return err
		}
		s.hints, s.game.Hinted = play.HintCursor{Advice: advice}, true
	}
	s.hints = s.hints.Advance()
	s.say(s.Painter.Wrap(0, fmt.Sprintf("Hint %d of %d: %s", s.hints.Read, len(s.hints.Advice.Hints), s.hints.Latest().Text)))
	return nil
}

func (t Table) say(line string) { fmt.Fprintln(t.Prompter, line) }
