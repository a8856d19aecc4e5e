// Package bot measures a program that plays Mastermind, by playing it against every secret of a board.
//
// For each move the program reads one line of JSON, with the rules and the guesses
// so far, and writes one line with its next guess. docs/bots.md describes this for bot writers.
package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
	"codebreaker.example/codebreaker.git/internal/wire"
)

// A Run plays one bot against every secret of a board, whatever the board's own limit on guesses.
type Run struct {
	Rules   game.Rules
	Command []string      // the program and its arguments
	Timeout time.Duration // for each move

	Solved       atomic.Int64 // the secrets found so far; it may be read while the run is playing
	Distribution []int        // the secrets found in 1 guess, in 2, and so on to the worst case
	Opening      game.Code    // empty if it varied

	start solver.Position
	moves map[string]*move // by key
}

// Play starts the bot, plays the secrets in the alphabet's order, and stops it. Its standard error goes to stderr.
// It fails with [solver.TooLarge], if the context ends, or with an error that names the position where the bot went wrong.
func (r *Run) Play(ctx context.Context, stderr io.Writer) error {
	start, err := solver.Start(r.Rules)
	if err != nil {
		return err
	}
	r.start, r.moves = start, map[string]*move{}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT) // Ctrl-\ would end this program at once, and leave the bot running
	defer stop()
	p, err := startProcess(ctx, r.Command, stderr, r.Timeout)
	if err != nil {
		return err
	}
	defer p.stop()

	for i := range r.Rules.Codes() {
		g, err := r.playGame(p, r.Rules.CodeAt(i))
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			p.kill() // a bot that saw its input end might report that as a second fault
			return fmt.Errorf("%w\nPosition: %s\nSecret:   %s", err, formatPosition(r.Rules, g.Clues), g.Secret)
		}
		r.record(g.Clues)
	}
	return nil
}

// A request is what the bot reads before each move.
type request struct {
	Rules   wire.Rules   `json:"rules"`
	Guesses []wire.Guess `json:"guesses"`
}

// playGame plays one secret. If it fails, the game is as far as it got.
func (r *Run) playGame(p *process, secret game.Code) (game.Game, error) {
	longest, wireRules := r.Rules, wire.NewRules(r.Rules)
	longest.MaxGuesses = game.MaxGuesses
	g := game.New(longest, secret)
	for !g.Over() {
		line, err := json.Marshal(request{wireRules, wire.NewGuesses(r.Rules, g.Clues)})
		if err != nil {
			return g, err
		}
		reply, err := p.ask(line)
		if err != nil {
			return g, err
		}
		g, err = g.Guess(reply)
		if err != nil {
			return g, refusedGuess(reply, err)
		}
	}
	if g.Status() != game.Won {
		return g, fmt.Errorf("the bot was still playing after %d guesses", game.MaxGuesses)
	}
	return g, nil
}

func refusedGuess(reply string, refusal error) error {
	err := fmt.Errorf("the bot's guess %.60q was refused. %w", reply, refusal)
	if errors.Is(refusal, game.InvalidCode) {
		return fmt.Errorf("%w\n%s", err, onlyGuesses)
	}
	return err
}

// record counts a game that was won.
func (r *Run) record(clues []game.Clue) {
	if r.Solved.Add(1) == 1 {
		r.Opening = clues[0].Guess
	} else if r.Opening != clues[0].Guess {
		r.Opening = ""
	}
	for len(r.Distribution) < len(clues) {
		r.Distribution = append(r.Distribution, 0)
	}
	r.Distribution[len(clues)-1]++

	key := ""
	for i, clue := range clues {
		key += string(clue.Guess)
		if r.moves[key] == nil {
			r.moves[key] = &move{key: key, clues: clues[:i], guess: clue.Guess}
		}
		r.moves[key].games++
		key += string([]byte{byte(clue.Exact), byte(clue.Near), clue.Places})
	}
}

// formatPosition names a position by its clues, as the solve command takes them.
func formatPosition(rules game.Rules, clues []game.Clue) string {
	if len(clues) == 0 {
		return "the start"
	}
	formatted := make([]string, len(clues))
	for i, clue := range clues {
		formatted[i] = rules.FormatClue(clue)
	}
	return strings.Join(formatted, " ")
}
