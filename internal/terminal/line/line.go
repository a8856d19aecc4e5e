// Package line is the game a line at a time: for pipes, screen readers and plain terminals.
package line

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/match"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A Session is one run of the line game: a player, and the streams that they play on.
type Session struct {
	Player   play.Player
	Prompter *prompt.Prompter
	Painter  paint.Painter
	Now      func() time.Time // in the player's own zone
	Matches  match.Store      // keeps the match for two
}

// A gameLoop asks for entries, and holds the game that they are about.
type gameLoop struct {
	Session
	game        play.Game
	shown       int             // the rows already written
	hints       play.HintCursor // for this position
	ending      play.Ending     // once the game is over
	stopDebrief func()          // nil unless the coach is working behind the next question
}

// Play plays a game, which is fresh or resumed, and then as many more as the player likes.
// Leaving, by any way, is no error.
func (s Session) Play(ctx context.Context, g play.Game, fresh bool) error {
	l := &gameLoop{Session: s}
	return l.repeat(ctx, l.open(ctx, g, fresh), l.turn)
}

// repeat takes turns, after an opening that gave an error or nil, until one fails or the player leaves.
func (l *gameLoop) repeat(ctx context.Context, err error, turn func(context.Context) error) error {
	for l.showRefusal(err) {
		err = turn(ctx)
	}
	if errors.Is(err, prompt.ErrLeft) || ctx.Err() != nil {
		return nil
	}
	return err
}

// showRefusal shows a refusal, and reports whether the session can go on after an error, which may be nil.
func (l *gameLoop) showRefusal(err error) (goOn bool) {
	refusal, refused := game.Refused(err)
	if !refused || refusal.Reason == play.NotFound {
		return err == nil
	}
	l.sayWrapped(refusal.Message)
	return true
}

// start moves on to a new game. If that is refused, the session stays with the old one.
func (l *gameLoop) start(ctx context.Context, setup play.Setup) error {
	g, fresh, err := l.Player.Start(ctx, setup)
	if refusal, refused := game.Refused(err); refused {
		l.sayWrapped(refusal.Message)
		return nil
	}
	if err != nil {
		return err
	}
	return l.open(ctx, g, fresh)
}

func (l *gameLoop) open(ctx context.Context, g play.Game, fresh bool) error {
	l.showIntroduction(g)
	if notice := words.Reopened(g, fresh); notice != "" {
		l.say("\n" + notice)
	}
	if !l.Prompter.OnTerminal() {
		l.say("") // on a terminal, showBoard writes this line
	}
	l.shown = 0
	return l.show(ctx, g)
}

// show moves on to a position, and gives the result if it ends the game.
func (l *gameLoop) show(ctx context.Context, g play.Game) error {
	l.game, l.hints = g, play.HintCursor{}
	l.showBoard()
	if !g.Over() {
		return nil
	}
	return l.showResult(ctx)
}

// turn asks for one entry, and acts on it.
func (l *gameLoop) turn(ctx context.Context) error {
	question, handle := words.GuessQuestion(l.game.Rules, "0")+": ", l.handleInPlay
	if l.game.Over() {
		question, handle = words.AgainQuestion(l.ending)+" ", l.handleAfterGame
	}
	entry, err := l.ask(ctx, question)
	if err != nil {
		return err
	}
	switch command(entry) {
	case "HELP":
		l.showHelp()
		return nil
	case "QUIT", "EXIT":
		return prompt.ErrLeft
	case "PUZZLE":
		return l.start(ctx, play.Setup{Puzzle: &play.Puzzle{}, Reuse: true})
	case "DRILL":
		return l.start(ctx, play.Setup{Drill: &play.Drill{}, Reuse: true})
	case "PROGRESS":
		return l.showProgress(ctx)
	case "CALENDAR":
		return l.showCalendar(ctx)
	default:
		return handle(ctx, entry)
	}
}

// ask takes the boss key before anything else.
func (l *gameLoop) ask(ctx context.Context, question string) (string, error) {
	entry, err := l.Prompter.Ask(ctx, question)
	if l.stopDebrief != nil {
		l.stopDebrief()
		l.stopDebrief = nil
	}
	if err != nil {
		return "", err
	}
	return entry, l.takeBossKey(entry)
}

// takeBossKey wipes the screen and gives [prompt.ErrLeft] if an entry has the boss key in it.
func (l *gameLoop) takeBossKey(entry string) error {
	folded := game.Fold(entry)
	if folded == "0" || strings.Contains(folded, "0") && !l.game.Rules.ZeroIsSymbol() {
		l.Prompter.Wipe()
		return prompt.ErrLeft
	}
	return nil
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

func (l *gameLoop) handleInPlay(ctx context.Context, entry string) (err error) {
	var next play.Game
	switch command(entry) {
	case "HINT":
		err = l.hint(ctx)
	case "GIVEUP":
		next, err = l.Player.GiveUp(ctx, l.game.ID)
	default:
		next, err = l.Player.Guess(ctx, l.game.ID, entry)
	}
	if errors.Is(err, game.GameOver) || errors.Is(err, game.DuplicateGuess) || errors.Is(err, game.BreaksClue) {
		// It may rest on a move made elsewhere, which the player has yet to see.
		l.sayWrapped(report.Sentence(err))
		next, err = l.Player.Game(ctx, l.game.ID)
		if len(next.Clues) == len(l.game.Clues) && !next.Over() {
			return err
		}
	}
	if err != nil || next.ID == "" {
		return err
	}
	return l.show(ctx, next)
}

// hint gives away one hint more each time that it is asked in a position.
func (l *gameLoop) hint(ctx context.Context) error {
	if l.hints.Read == 0 {
		advice, err := l.Player.Hint(ctx, l.game.ID)
		if err != nil {
			return err
		}
		l.hints, l.game.Hinted = play.HintCursor{Advice: advice}, true
	}
	l.hints = l.hints.Advance()
	fmt.Fprint(l.Prompter, report.Hint(l.Painter, l.hints))
	return nil
}

func (s Session) say(line string) { fmt.Fprintln(s.Prompter, line) }

// sayWrapped writes a paragraph, unless it is empty.
func (s Session) sayWrapped(paragraph string) {
	if paragraph != "" {
		s.say(s.Painter.Wrap(0, paragraph))
	}
}
