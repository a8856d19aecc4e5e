package coach

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// Analyse reviews a finished game.
//
// Over a won game, the first move's BestExpected, plus all that was given away, less all the luck, is the guesses taken.
func Analyse(ctx context.Context, board game.State) (Review, error) {
	start, err := solver.Start(board.Rules)
	if err != nil {
		return Review{}, err
	}
	positions := []solver.Position{start}
	for i, clue := range board.Clues {
		positions = append(positions, positions[i].After(clue))
	}
	analyst, made := solver.NewAnalyst(ctx, start), len(board.Clues)

	var ahead solver.Outlook // best play after the move in hand; nothing after a win
	if board.Status() != game.Won {
		lives := board.Rules.MaxGuesses - made
		if lives == 0 {
			lives = solver.Unlimited // what the last answer was worth, had play gone on
		}
		if ahead, err = analyst.Best(positions[made], lives); err != nil {
			return Review{}, err
		}
	}
	moves := make([]Move, made)
	for i, clue := range slices.Backward(board.Clues) {
		lives := board.Rules.MaxGuesses - i
		played, best, err := analyst.Compare(positions[i], clue.Guess, lives)
		if err != nil {
			return Review{}, err
		}
		move := Move{
			Guess: clue.Guess, Before: positions[i].Count(), After: positions[i+1].Count(),
			Expected: played.Expected, Chance: played.Chance,
			Best: best.Guess, BestExpected: best.Expected, BestChance: best.Chance,
			Proven: best.Proven, Luck: played.Expected - 1 - ahead.Expected,
		}
		move.Verdict = grade(move)
		move.Note = note(evidence{board.Rules, start, board.Clues[:i], positions[i]}, move, lives)
		moves[i], ahead = move, best
	}
	return Review{moves, summarise(board, moves, ahead)}, nil
}

// chanceNoise is the least difference between estimated chances that is worth a word.
const chanceNoise = 0.01

// risked is the share of its best chance of winning that a move gave up.
func (m Move) risked() float64 {
	if m.BestChance == 0 || !m.Proven && m.BestChance-m.Chance < chanceNoise {
		return 0
	}
	return 1 - m.Chance/m.BestChance
}

// grade goes by the guesses that a move gave away or the chance that it risked, whichever is worse.
func grade(m Move) Verdict {
	switch given, risked := m.GivenAway(), m.risked(); {
	case m.Best == m.Guess:
		return Best
	case given >= 0.7 || risked >= 0.5:
		return Blunder
	case given >= 0.35 || risked >= 0.2:
		return Mistake
	case given >= 0.15 || risked >= 0.05:
		return Inaccuracy
	default:
		return Good
	}
}
