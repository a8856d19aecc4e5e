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
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/prompt"
	"codebreaker.example/codebreaker.git/internal/words"
)

// An Assistant helps with one board.
type Assistant struct {
	Rules   game.Rules
	Explain bool // all advice comes with its worked solution
	Painter paint.Painter

	InNumbers bool // the player writes codes by their symbols' numbers
}

// Advise gives the advice on some clues, or a [*coach.Conflict] if no code fits them.
func (a Assistant) Advise(ctx context.Context, clues []game.Clue) (play.Advice, error) {
	solve := coach.Solve
	if a.Explain {
		solve = coach.Explain
	}
	advice, err := solve(ctx, a.Rules, clues)
	if err != nil {
		return play.Advice{}, err
	}
	return words.Advice(a.Rules, clues, advice), nil
}

// A session holds the rows so far, and the guess that awaits its feedback.
type session struct {
	Assistant
	prompter *prompt.Prompter
	clues    []game.Clue
	guess    game.Code // empty while the rows are in conflict
	ownGuess bool      // the player named the guess
}

// Run starts from some rows, and goes on until the code is found or the player leaves, which is no error.
func (a Assistant) Run(ctx context.Context, prompter *prompt.Prompter, clues []game.Clue) error {
	s := &session{Assistant: a, prompter: prompter, clues: slices.Clone(clues)}
	err := s.run(ctx)
	if errors.Is(err, prompt.ErrLeft) || ctx.Err() != nil {
		return nil
	}
	return err
}

func (s *session) run(ctx context.Context) error {
	for first := true; ; first = false {
		advice, err := s.Advise(ctx, s.clues)
		conflict, conflicting := errors.AsType[*coach.Conflict](err)
		if err != nil && !conflicting {
			return err
		}
		if first {
			s.showWelcome()
		}
		s.say("")
		s.guess, s.ownGuess = advice.Next, false
		won := slices.IndexFunc(s.clues, func(clue game.Clue) bool { return clue.Exact == s.Rules.Pegs })
		switch {
		case conflicting:
			s.showConflict(conflict)
		case won >= 0:
			s.say(s.FormatRows(s.clues[:won+1], nil) + s.Painter.Good("Solved in "+words.Guesses(won+1)+"."))
			return nil
		default:
			s.showAdvice(advice)
		}
		if err := s.awaitChange(ctx); err != nil {
			return err
		}
	}
}

// awaitChange asks until an entry changes the rows.
func (s *session) awaitChange(ctx context.Context) error {
	for {
		question := fmt.Sprintf("Feedback for %s%s: ", s.guess, s.numbers(s.guess))
		if s.guess == "" {
			question = "Fix or undo: "
		}
		entry, err := s.prompter.Ask(ctx, question)
		if err != nil {
			return err
		}
		changed, err := s.handle(ctx, strings.TrimSpace(entry))
		if refusal, refused := game.Refused(err); refused {
			s.say(s.Painter.Wrap(0, refusal.Message))
		} else if changed || err != nil {
			return err
		}
	}
}

// handle acts on one entry, and reports whether the rows need new advice.
func (s *session) handle(ctx context.Context, entry string) (changed bool, err error) {
	if err := game.CheckLength(entry, game.InvalidClue); err != nil || entry == "" {
		return false, err
	}
	switch command, rest := parseCommand(s.Rules, entry); command {
	case "HELP":
		s.showHelp()
		return false, nil
	case "QUIT", "EXIT":
		return false, prompt.ErrLeft
	case "NEW":
		s.clues = nil
		return true, nil
	case "UNDO":
		return true, s.undo(rest)
	case "FIX":
		return true, s.fix(rest)
	case "EXPLAIN", "WHY":
		return false, s.explain(ctx)
	default:
		return s.add(entry)
	}
}

func (s *session) checkNoConflict() error {
	if s.guess == "" {
		return game.InvalidClue.Because("No code fits these answers. Fix one, undo, or type new.")
	}
	return nil
}

// add takes a row, or a guess whose feedback is still to come.
func (s *session) add(entry string) (changed bool, err error) {
	if err := s.checkNoConflict(); err != nil {
		return false, err
	}
	clue, answered, err := parseEntry(s.Rules, s.guess, entry)
	if err != nil {
		return false, err
	}
	if _, _, isRow := s.Rules.CutRow(entry); isRow || !answered {
		s.InNumbers = s.Rules.InNumbers(entry)
	}
	// Where places are shown, the guess by itself is also the feedback for a win. The first time, it is only the guess.
	if !answered && s.Rules.Positions && s.ownGuess && clue.Guess == s.guess {
		clue.Feedback, answered = s.Rules.Feedback(s.guess, s.guess), true
	}
	if !answered {
		s.guess, s.ownGuess = clue.Guess, true
		return false, nil
	}
	if err := game.CheckRowCount(len(s.clues) + 1); err != nil {
		return false, err
	}
	s.clues = append(s.clues, clue)
	return true, nil
}

// undo takes back the row with a number, or else a guess that has no feedback yet, or else the last row.
func (s *session) undo(number string) error {
	row, found := len(s.clues)-1, true
	if number != "" {
		row, found = s.parseRowNumber(number)
	}
	switch {
	case s.ownGuess && number == "":
		return nil
	case len(s.clues) == 0:
		return game.InvalidClue.Because("There is no guess to take back.")
	case !found:
		return game.InvalidClue.Because("After undo, give a guess's number from 1 to %d, or nothing for the last.", len(s.clues))
	}
	s.clues = slices.Delete(s.clues, row, row+1)
	return nil
}

// fix changes a row's feedback, its guess or both: "2 1,1", "2 ACDF" or "2 ACDF=1,1".
func (s *session) fix(entry string) error {
	if len(s.clues) == 0 {
		return game.InvalidClue.Because("There is no guess to fix yet.")
	}
	number, rest := cutWord(entry)
	row, found := s.parseRowNumber(number)
	if !found || rest == "" {
		return game.InvalidClue.Because("After fix, give a guess's number from 1 to %d and then its feedback, as in: fix 1 %s",
			len(s.clues), s.Rules.FormatFeedback(s.clues[0]))
	}
	old := s.clues[row]
	clue, answered, err := parseEntry(s.Rules, old.Guess, rest)
	switch {
	case err != nil:
		return err
	case answered:
	case s.Rules.Positions && clue.Guess == old.Guess: // every place matches
		clue.Feedback = s.Rules.Feedback(old.Guess, old.Guess)
	default:
		clue.Feedback = old.Feedback
	}
	if err := s.Rules.CheckClue(clue); err != nil {
		return err
	}
	s.clues[row] = clue
	return nil
}

// parseRowNumber gives the index of the row with a number, counted from 1.
func (s *session) parseRowNumber(number string) (row int, found bool) {
	n, err := strconv.Atoi(game.Fold(number))
	return n - 1, err == nil && n >= 1 && n <= len(s.clues)
}

func (s *session) explain(ctx context.Context) error {
	if err := s.checkNoConflict(); err != nil {
		return err
	}
	advice, err := coach.Explain(ctx, s.Rules, s.clues)
	if err == nil {
		s.say("\n" + s.formatSolution(words.Advice(s.Rules, s.clues, advice)))
	}
	return err
}
