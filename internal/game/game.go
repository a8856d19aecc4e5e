package game

import "slices"

// A Game is a board with its secret. A move gives a new Game and leaves the old one as it was.
type Game struct {
	State
	Secret Code
}

// New starts a game, and replays any guesses that were accepted in it before.
func New(rules Rules, secret Code, guesses ...Code) Game {
	g := Game{State: State{Rules: rules}, Secret: secret}
	for _, guess := range guesses {
		g.Clues = append(g.Clues, g.answer(guess))
	}
	return g
}

// Guess plays an entry, or refuses it at no cost.
func (g Game) Guess(entry string) (Game, error) {
	guess, err := g.ParseGuess(entry)
	if err != nil {
		return g, err
	}
	g.Clues = append(slices.Clip(g.Clues), g.answer(guess))
	return g, nil
}

// GiveUp loses the game.
func (g Game) GiveUp() (Game, error) {
	if err := g.CheckInProgress(); err != nil {
		return g, err
	}
	g.GaveUp = true
	return g, nil
}

func (g Game) answer(guess Code) Clue {
	return Clue{guess, g.Rules.Feedback(g.Secret, guess)}
}
