package game

import (
	"fmt"
	"slices"
	"strings"
)

// Status is how a game stands.
type Status string

// A game is in progress until it is won or lost.
const (
	InProgress Status = "in_progress"
	Won        Status = "won"
	Lost       Status = "lost"
)

// A State is all that a player can see of a game. It never holds the secret.
type State struct {
	Rules  Rules
	Clues  []Clue
	GaveUp bool
}

// Status tells how the game stands. A right guess wins even when it is the last.
func (s State) Status() Status {
	switch made := len(s.Clues); {
	case made > 0 && s.Clues[made-1].Exact == s.Rules.Pegs:
		return Won
	case s.GaveUp || made >= s.Rules.MaxGuesses:
		return Lost
	default:
		return InProgress
	}
}

// Over reports whether the game is won or lost.
func (s State) Over() bool {
	return s.Status() != InProgress
}

// GuessesLeft is the number of guesses that remain. A wrong guess uses one, a right one none, and giving up all.
func (s State) GuessesLeft() int {
	switch s.Status() {
	case Won:
		return s.Rules.MaxGuesses - len(s.Clues) + 1
	case Lost:
		return 0
	default:
		return s.Rules.MaxGuesses - len(s.Clues)
	}
}

// Score is the points won: none unless the game is won.
func (s State) Score() int {
	if s.Status() != Won {
		return 0
	}
	return s.Rules.Score(len(s.Clues))
}

// AtStake is what a win on the next guess would score: nothing once the game is over.
func (s State) AtStake() int {
	if s.Over() {
		return 0
	}
	return s.Rules.Score(len(s.Clues) + 1)
}

// Found is the secret as far as all the clues together have shown its places: "R_I_".
func (s State) Found() Code {
	found := []byte(strings.Repeat(string(Blank), s.Rules.Pegs))
	for _, clue := range s.Clues {
		for i, symbol := range []byte(clue.Revealed()) {
			if symbol != Blank {
				found[i] = symbol
			}
		}
	}
	return Code(found)
}

// CheckInProgress gives a [GameOver] refusal once the game takes no more moves.
func (s State) CheckInProgress() error {
	if s.Over() {
		return GameOver.Because("This game is over: it was %s.", s.Status())
	}
	return nil
}

// ParseGuess reads an entry as the next guess, or refuses it.
func (s State) ParseGuess(entry string) (Code, error) {
	if err := s.CheckInProgress(); err != nil {
		return "", err
	}
	guess, err := s.Rules.ParseCode(entry)
	if err != nil {
		return "", err
	}
	if row := slices.IndexFunc(s.Clues, func(clue Clue) bool { return clue.Guess == guess }); row >= 0 {
		return "", DuplicateGuess.citing(row, Text(fmt.Sprintf("{%s} was already guess %d. Try a new code.", guess, row+1)))
	}
	if row := s.Rules.FirstBroken(guess, s.Clues); s.Rules.Hard && row >= 0 {
		return "", BreaksClue.citing(row, "Hard mode: "+s.Rules.WhyNot(guess, s.Clues))
	}
	return guess, nil
}

// CheckFits gives a [BreaksClue] refusal for a code that the clues rule out, whatever the mode.
func (s State) CheckFits(code Code) error {
	if row := s.Rules.FirstBroken(code, s.Clues); row >= 0 {
		return BreaksClue.citing(row, s.Rules.WhyNot(code, s.Clues))
	}
	return nil
}
