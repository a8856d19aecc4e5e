// Package assistant breaks a code turn by turn, for someone at a real board or with a code in mind.
package assistant

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/words"
)

// An Assistant helps with one board.
type Assistant struct {
	Rules    game.Rules
	Prompter *prompt.Prompter
	Painter  paint.Painter
}

// A session is the rows so far, and the guess that awaits its feedback.
type session struct {
	Assistant
	clues []game.Clue
	guess game.Code // empty while the rows are in conflict
	own   bool      // the player named the guess
}

// Run starts from some rows, and goes on until the code is found or the player leaves, which is no error.
func (a Assistant) Run(ctx context.Context, clues []game.Clue) error {
	s := &session{Assistant: a, clues: slices.Clone(clues)}
	for first := true; ; first = false {
		advice, err := coach.Solve(ctx, a.Rules, s.clues)
		conflict, conflicting := errors.AsType[*coach.Conflict](err)
		if err != nil && !conflicting {
			return unlessLeft(ctx, err)
		}
		if first {
			s.say(a.Painter.Bold("Codebreaker solver: " + a.Rules.Title()))
			s.say(a.Painter.Wrap(0, "Answer each guess, or give one of your own. Type help for more."))
			s.say(a.Painter.Wrap(0, s.explainFeedback()))
		}
		s.say("")
		s.guess, s.own = advice.Next, false
		switch {
		case conflicting:
			s.showRows(conflict.Rows)
			s.showConflict(conflict)
		case game.State{Rules: a.Rules, Clues: s.clues}.Status() == game.Won:
			s.showRows(nil)
			s.say(a.Painter.Good("Solved in " + words.Count(len(s.clues), "guess", "guesses") + "."))
			return nil
		default:
			s.showRows(nil)
			fmt.Fprint(a.Prompter, Describe(a.Painter, a.Rules, words.Advice(a.Rules, s.clues, advice)))
		}
		if err := s.awaitChange(ctx); err != nil {
			return unlessLeft(ctx, err)
		}
	}
}

func unlessLeft(ctx context.Context, err error) error {
	if errors.Is(err, prompt.ErrLeft) || ctx.Err() != nil {
		return nil
	}
	return err
}

// awaitChange asks until an entry changes the rows.
func (s *session) awaitChange(ctx context.Context) error {
	for {
		question := fmt.Sprintf("Feedback for %s: ", s.guess)
		if s.guess == "" {
			question = "Fix or undo: "
		}
		entry, err := s.Prompter.Ask(ctx, question)
		if err != nil {
			return err
		}
		changed, err := s.take(strings.TrimSpace(entry))
		if refusal, refused := game.Refused(err); refused {
			s.say(s.Painter.Wrap(0, refusal.Message))
		} else if changed || err != nil {
			return err
		}
	}
}

// take acts on one entry. Each command has a letter that no code has.
func (s *session) take(entry string) (changed bool, err error) {
	if len(entry) > game.MaxEntry {
		return false, game.InvalidClue.Because("That entry is too long: the limit is %d bytes.", game.MaxEntry)
	}
	word, rest, _ := strings.Cut(entry, " ")
	switch command := game.Fold(word); {
	case entry == "":
		return false, nil
	case command == "HELP" || entry == "?":
		s.showHelp()
		return false, nil
	case command == "QUIT" || command == "EXIT":
		return false, prompt.ErrLeft
	case command == "NEW":
		s.clues = nil
		return true, nil
	case command == "UNDO":
		return true, s.undo()
	case command == "FIX":
		return true, s.fix(rest)
	case s.guess == "":
		return false, game.InvalidClue.Because("No code fits these rows, so another cannot help. Fix a row, undo, or type new.")
	default:
		return s.add(entry)
	}
}

// add takes a row, or a guess whose feedback is still to come.
func (s *session) add(entry string) (changed bool, err error) {
	clue, err := s.read(s.guess, entry)
	// Where places are shown, the guess by itself is also the feedback for a win. The first time, it is only the guess.
	repeated := s.Rules.Positions && !s.own && game.Fold(entry) == string(s.guess)
	switch {
	case (err != nil || repeated) && isCode(s.Rules, entry):
		guess, err := s.Rules.ParseCode(entry)
		if err == nil {
			s.guess, s.own = guess, true
		}
		return false, err
	case err != nil:
		return false, err
	case len(s.clues) == MostRows:
		return false, errTooManyRows()
	}
	s.clues = append(s.clues, clue)
	return true, nil
}

// undo takes back a guess that has no feedback yet, or else the last row.
func (s *session) undo() error {
	switch {
	case s.own:
	case len(s.clues) == 0:
		return game.InvalidClue.Because("There is no row to take back.")
	default:
		s.clues = s.clues[:len(s.clues)-1]
	}
	return nil
}

// fix reads "2 1,1" or "2 ACDF=1,1".
func (s *session) fix(entry string) error {
	if len(s.clues) == 0 {
		return game.InvalidClue.Because("There is no row to fix yet.")
	}
	number, rest, _ := strings.Cut(strings.TrimSpace(entry), " ")
	row, err := strconv.Atoi(number)
	if err != nil || row < 1 || row > len(s.clues) {
		return game.InvalidClue.Because("After fix, give a row from 1 to %d and then its feedback, as in: fix 1 %s",
			len(s.clues), s.Rules.FormatFeedback(s.clues[0]))
	}
	clue, err := s.read(s.clues[row-1].Guess, strings.TrimSpace(rest))
	if err == nil {
		s.clues[row-1] = clue
	}
	return err
}
