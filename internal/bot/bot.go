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
	command []string
	timeout time.Duration
	rules   game.Rules
	start   solver.Position
	solved  atomic.Int64
}

// NewRun prepares to run a program with its arguments and a timeout for each move, or gives a [solver.TooLarge] refusal.
func NewRun(rules game.Rules, command []string, timeout time.Duration) (*Run, error) {
	start, err := solver.Start(rules)
	if err != nil {
		return nil, err
	}
	return &Run{command: command, timeout: timeout, rules: rules, start: start}, nil
}

// Solved is the number of secrets found so far. It may be called while the run is playing.
func (r *Run) Solved() int { return int(r.solved.Load()) }

// A Result is how a bot played.
type Result struct {
	Distribution []int     // the secrets found in 1 guess, in 2, and so on to the worst case
	Opening      game.Code // empty if it varied

	start solver.Position
	moves moveCounts
}

// Play starts the bot, plays the secrets in the alphabet's order, and stops it. Its standard error goes to stderr.
// It fails if the context ends, or with an error that names the position where the bot went wrong.
func (r *Run) Play(ctx context.Context, stderr io.Writer) (*Result, error) {
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT) // Ctrl-\ would end this program at once, and leave the bot running
	defer stop()
	p, err := startProcess(ctx, r.command, stderr, r.timeout)
	if err != nil {
		return nil, err
	}
	defer p.stop()

	result := &Result{start: r.start, moves: moveCounts{}}
	for i := range r.rules.Codes() {
		g, err := r.playGame(p, r.rules.CodeAt(i))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			p.kill() // a bot that saw its input end might report that as a second fault
			return nil, fmt.Errorf("%w\nPosition: %s\nSecret:   %s", err, FormatPosition(r.rules, g.Clues), g.Secret)
		}
		result.add(g.Clues)
		r.solved.Add(1)
	}
	return result, nil
}

// A request is what the bot reads before each move.
type request struct {
	Rules   wire.Rules   `json:"rules"`
	Guesses []wire.Guess `json:"guesses"`
}

// playGame plays one secret. If it fails, the game is as far as it got.
func (r *Run) playGame(p *process, secret game.Code) (game.Game, error) {
	longest, wireRules := r.rules, wire.NewRules(r.rules)
	longest.MaxGuesses = game.MaxGuesses
	g := game.New(longest, secret)
	for !g.Over() {
		line, err := json.Marshal(request{wireRules, wire.NewGuesses(r.rules, g.Clues)})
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

func (result *Result) add(clues []game.Clue) {
	switch {
	case len(result.Distribution) == 0:
		result.Opening = clues[0].Guess
	case result.Opening != clues[0].Guess:
		result.Opening = ""
	}
	for len(result.Distribution) < len(clues) {
		result.Distribution = append(result.Distribution, 0)
	}
	result.Distribution[len(clues)-1]++
	result.moves.add(clues)
}

// FormatPosition names a position by its clues, as the solve command takes them.
func FormatPosition(rules game.Rules, clues []game.Clue) string {
	if len(clues) == 0 {
		return "the start"
	}
	formatted := make([]string, len(clues))
	for i, clue := range clues {
		formatted[i] = rules.FormatClue(clue)
	}
	return strings.Join(formatted, " ")
}
