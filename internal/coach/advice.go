package coach

import (
	"context"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// few is the most candidates that advice lists.
const few = 12

// Hint advises on a game in progress. It minds the lives left and hard mode.
func Hint(ctx context.Context, board game.State) (Advice, error) {
	if err := board.CheckInProgress(); err != nil {
		return Advice{}, err
	}
	return advise(ctx, board.Rules, board.Clues, board.Lives())
}

// Solve advises on clues from elsewhere, with no limit on guesses.
// Clues that no code fits give a [*Conflict].
func Solve(ctx context.Context, rules game.Rules, clues []game.Clue) (Advice, error) {
	advice, err := advise(ctx, rules, clues, solver.Unlimited)
	advice.Chance = 0
	return advice, err
}

func advise(ctx context.Context, rules game.Rules, clues []game.Clue, lives int) (Advice, error) {
	start, err := solver.Start(rules)
	if err != nil {
		return Advice{}, err
	}
	seen := knowledge{rules, start, clues, start.After(clues...)}
	if seen.now.Count() == 0 {
		return Advice{}, diagnose(ctx, seen)
	}
	best, err := solver.NewAnalyst(ctx, start).Best(seen.now, lives)
	if err != nil {
		return Advice{}, err
	}
	advice := Advice{
		Candidates: seen.now.Count(), Possible: seen.now.Possible(),
		Next: best.Guess, Expected: best.Expected, Chance: best.Chance, Proven: best.Proven,
		Steps: []string{countStep(seen), factStep(seen), guessStep(seen, best, lives)},
	}
	if advice.Candidates <= few {
		advice.Few = seen.now.Codes()
	}
	return advice, nil
}

func countStep(seen knowledge) string {
	switch left := seen.now.Count(); left {
	case 1:
		return "Only 1 code is still possible."
	case seen.start.Count():
		return fmt.Sprintf("All %s codes are still possible.", game.Number(left))
	default:
		return fmt.Sprintf("%s codes are still possible.", game.Number(left))
	}
}

// guessStep names the best guess, with its reason.
func guessStep(seen knowledge, best solver.Outlook, lives int) string {
	left, cut := seen.now.Count(), split(seen.rules, seen.now, best.Guess, nil)
	var reason string
	switch {
	case left == 1:
		return fmt.Sprintf("The code is %s.", best.Guess)
	case lives == 1:
		return fmt.Sprintf("Try %s: on the last life only a code that fits can win, and each has 1 chance in %s.", best.Guess, game.Number(left))
	case left == 2:
		reason = "if it is not the code, the other one is"
	case cut.Largest() == 1 && cut.MayWin():
		reason = "it may win, and any other answer tells you the code"
	case cut.Largest() == 1:
		reason = "it cannot be the code, but its answer tells you which is"
	default:
		if reason = fmt.Sprintf("it leaves at most %s of these %s", game.Number(cut.Largest()), game.Number(left)); !cut.MayWin() {
			reason = "it cannot be the code, but " + reason
		}
	}
	step := fmt.Sprintf("Try %s: %s.", best.Guess, reason)
	if best.Chance < 1 && (best.Proven || best.Chance < 1-ChanceNoise) {
		step += fmt.Sprintf(" With %d lives left, it wins %s of the time.", lives, percent(best.Chance, best.Proven))
	}
	if !best.Proven {
		step += " This is an estimate, not proven best."
	}
	return step
}

// percent words a chance. It rounds to neither 0% nor 100%, which would promise too much.
func percent(chance float64, proven bool) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "under 1%"
	case chance > 0.99 && chance < 1:
		return "over 99%"
	case proven || chance == 0:
		return fmt.Sprintf("%.0f%%", 100*chance)
	default:
		return fmt.Sprintf("about %.0f%%", 100*chance)
	}
}
