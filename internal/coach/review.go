package coach

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// A Review tells skill from luck in a finished game.
//
// In a won game, the first move's BestExpected, plus all that was given away, less all the luck, is the guesses taken.
type Review struct {
	Moves []Move `json:"-"` // one for each guess
	Given int    `json:"given,omitempty" doc:"How many of the moves the game started with"`
	// [Grade] knows BreaksClues of one game, and a caller may know it of others.
	BreaksClues bool `json:"breaks_clues,omitempty" doc:"The player still breaks clues, so the advice is never skipped-probe"`
	OnLadder    bool `json:"on_ladder,omitempty" doc:"The answers were the ladder's codemaker's, so there was no luck"`

	// Only [Analyze] gives these.
	Why      []deduce.Step `json:"-"` // the reasoning behind the fact that the costliest guess overlooked, if it overlooked one
	Solution []deduce.Step `json:"-"` // of a lost game: how the code could be worked out, as far as the clues went
}

// Own are the moves that the player made in this game.
func (r Review) Own() []Move { return r.Moves[min(r.Given, len(r.Moves)):] }

// Graded reports whether the player made a guess, and so has a [Review.Skill].
func (r Review) Graded() bool { return len(r.Own()) > 0 }

// Skill is the mean [Move.Skill] of the player's own guesses, or 0 if there are none.
func (r Review) Skill() float64 {
	total := 0.0
	for _, move := range r.Own() {
		total += move.Skill()
	}
	return total / float64(max(1, len(r.Own())))
}

// Teaches reports whether a move is one to learn from. A player who still breaks clues is not yet told to do so on purpose.
func (r Review) Teaches(m Move) bool {
	return m.Verdict.Poor() && (m.Habit != SkippedProbe || !r.BreaksClues)
}

// Costliest finds the row, from 0, of the player's guess that lost most, among those that it [Review.Teaches].
// Of equals, it takes the earliest. On the ladder, it is only ever the guess that lost a sure win.
func (r Review) Costliest() (row int, found bool) {
	if r.OnLadder {
		return r.lostSureWin()
	}
	for i, move := range r.Own() {
		if r.Teaches(move) && (!found || move.Loss() > r.Moves[row].Loss()) {
			row, found = r.Given+i, true
		}
	}
	return row, found
}

// Analyze is [Grade] with the reasoning that the player could have used. See [Review.BreaksClues] for the flag.
func Analyze(ctx context.Context, state game.State, given int, breaksClues bool) (Review, error) {
	review, err := Grade(ctx, state, given)
	if err != nil {
		return Review{}, err
	}
	review.BreaksClues = review.BreaksClues || breaksClues
	if row, found := review.Costliest(); found && review.Moves[row].Evidence.Fact != (deduce.Fact{}) {
		review.Why, err = deduce.Prove(ctx, state.Rules, state.Clues[:row], review.Moves[row].Evidence.Fact)
	}
	if err == nil && state.Status() == game.Lost {
		review.Solution, err = deduce.Explain(ctx, state.Rules, state.Clues)
	}
	return review, err
}

// Grade judges each guess of a finished game, which started with so many of them given.
func Grade(ctx context.Context, state game.State, given int) (Review, error) {
	start, err := solver.Start(state.Rules)
	if err != nil {
		return Review{}, err
	}
	positions := []solver.Position{start}
	for i, clue := range state.Clues {
		positions = append(positions, positions[i].After(clue))
	}
	made := len(state.Clues)

	var ahead solver.Outlook // best play after the move in hand; nothing after a win
	if state.Status() != game.Won && made > 0 {
		lives := state.Rules.MaxGuesses - made
		if lives == 0 {
			lives = solver.Unlimited // what the last answer was worth, had play gone on
		}
		ahead, err = positions[made].Best(ctx, lives)
		if err != nil {
			return Review{}, err
		}
	}
	moves := make([]Move, made)
	for i, clue := range slices.Backward(state.Clues) {
		seen, lives := knowledge{state.Rules, start, state.Clues[:i], positions[i]}, state.Rules.MaxGuesses-i
		played, best, err := seen.now.Compare(ctx, clue.Guess, lives)
		if err != nil {
			return Review{}, err
		}
		move := Move{
			Guess: clue.Guess, Before: seen.now.Count(), After: positions[i+1].Count(),
			Expected: played.Expected, Chance: played.Chance, Split: split(state.Rules, seen.now, clue.Guess, &clue.Feedback),
			Best: best.Guess, BestExpected: best.Expected, BestChance: best.Chance, BestSplit: split(state.Rules, seen.now, best.Guess, nil),
			Proven: played.Proven, Luck: played.Expected - 1 - ahead.Expected,
		}
		move.Verdict = verdict(move)
		if move.Verdict.Poor() {
			move.Habit, move.Evidence = findHabit(seen, move, lives)
		}
		moves[i], ahead = move, best
	}
	review := Review{Moves: moves, Given: given}
	review.BreaksClues = slices.ContainsFunc(review.Own(), func(m Move) bool { return m.Habit.BreaksClues() })
	return review, nil
}
