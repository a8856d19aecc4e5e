package game

import (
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

// A Board is all that a player can see of a game. It never holds the secret.
type Board struct {
	Rules  Rules
	Clues  []Clue
	GaveUp bool
}

// Status tells how the game stands. A right guess wins even on the last life.
func (b Board) Status() Status {
	switch made := len(b.Clues); {
	case made > 0 && b.Clues[made-1].Exact == b.Rules.Pegs:
		return Won
	case b.GaveUp || made >= b.Rules.MaxGuesses:
		return Lost
	default:
		return InProgress
	}
}

// Over reports whether the game is won or lost.
func (b Board) Over() bool {
	return b.Status() != InProgress
}

// Lives is the number of lives left. A wrong guess costs one, and giving up costs all.
func (b Board) Lives() int {
	switch b.Status() {
	case Won:
		return b.Rules.MaxGuesses - len(b.Clues) + 1
	case Lost:
		return 0
	default:
		return b.Rules.MaxGuesses - len(b.Clues)
	}
}

// Score is the points won: none unless the game is won.
func (b Board) Score() int {
	if b.Status() != Won {
		return 0
	}
	return b.Rules.Score(len(b.Clues))
}

// AtStake is what a win on the next guess would score: nothing once the game is over.
func (b Board) AtStake() int {
	if b.Over() {
		return 0
	}
	return b.Rules.Score(len(b.Clues) + 1)
}

// Found is the secret as far as all the clues together have shown its places: "R_I_".
func (b Board) Found() Code {
	found := []byte(strings.Repeat(string(Blank), b.Rules.Pegs))
	for _, clue := range b.Clues {
		for i, symbol := range []byte(clue.Revealed()) {
			if symbol != Blank {
				found[i] = symbol
			}
		}
	}
	return Code(found)
}

// Open gives a [GameOver] refusal once the game takes no more moves.
func (b Board) Open() error {
	if b.Over() {
		return GameOver.Because("This game is over: it was %s.", b.Status())
	}
	return nil
}

// ReadGuess reads an entry as the next guess, or refuses it.
func (b Board) ReadGuess(entry string) (Code, error) {
	if err := b.Open(); err != nil {
		return "", err
	}
	guess, err := b.Rules.ReadCode(entry)
	if err != nil {
		return "", err
	}
	if row := slices.IndexFunc(b.Clues, func(clue Clue) bool { return clue.Guess == guess }); row >= 0 {
		return "", DuplicateGuess.Because("%s was already guess %d. Try a new code.", guess, row+1)
	}
	for i, clue := range b.Clues {
		if b.Rules.Hard && !b.Rules.Fits(guess, clue) {
			return "", BreaksClue.Because("Hard mode: guess %d, %s, got %s, so %s.",
				i+1, clue.Guess, b.Rules.Answer(clue), b.Rules.Misfit(guess, clue))
		}
	}
	return guess, nil
}
