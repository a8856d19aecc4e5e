package coach_test

import (
	"math"
	"slices"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

func grade(t *testing.T, state game.State) coach.Review {
	t.Helper()
	review, err := coach.Grade(t.Context(), state, 0)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestSkillAndLuckAddUpToTheGuessesTaken(t *testing.T) {
	games := slices.Concat(
		manyGames(custom(t, game.Options{Colors: new(5), MaxGuesses: new(4)}), 0, 12),
		manyGames(custom(t, game.Options{Preset: "bulls", Colors: new(6), Hard: new(true)}), 0, 3))
	if !testing.Short() {
		games = slices.Concat(games, manyGames(game.Classic(), 1, 6), manyGames(game.Rainbow(), 1, 6), manyGames(game.Super(), 0, 1))
	}
	won := 0
	for _, g := range games {
		moves := grade(t, g.State).Moves
		sum := moves[0].BestExpected
		for i, m := range moves {
			sum += m.GivenAway() - m.Luck
			switch {
			case !m.Proven && g.Rules.Codes() <= game.Rainbow().Codes():
				t.Errorf("%v: move %d is not proven", g.Clues, i+1)
			case m.Chance > m.BestChance || m.Chance == m.BestChance && m.GivenAway() < 0:
				t.Errorf("%v: move %d beats the best: %+v", g.Clues, i+1, m)
			case (m.Verdict == coach.Best) != (m.Chance == m.BestChance && m.GivenAway() == 0):
				t.Errorf("%v: move %d has the wrong verdict: %+v", g.Clues, i+1, m)
			case m.Verdict.Poor() != (m.Habit != ""):
				t.Errorf("%v: move %d has the verdict %s and the habit %q", g.Clues, i+1, m.Verdict, m.Habit)
			case (m.Verdict == coach.Best) != (m.Skill() == 100) || m.Skill() < 0:
				t.Errorf("%v: move %d has the verdict %s and the skill %v", g.Clues, i+1, m.Verdict, m.Skill())
			}
		}
		if g.Status() == game.Won {
			won++
			if !near(sum, float64(len(moves))) {
				t.Errorf("%v: the review adds up to %v guesses", g.Clues, sum)
			}
		}
	}
	if won < len(games)/4 {
		t.Errorf("only %d games of %d were won", won, len(games))
	}
}

func TestLuckAveragesToNothing(t *testing.T) {
	rules, total := custom(t, game.Options{Pegs: new(3), Colors: new(4)}), 0.0
	for i := range rules.Codes() {
		state := played(rules, rules.CodeAt(i), "AAB")
		state.GaveUp = !state.Over()
		total += grade(t, state).Moves[0].Luck
	}
	if !near(total, 0) {
		t.Errorf("over all secrets, luck sums to %v", total)
	}
}

func TestAGuessThatCannotWinMayBeBest(t *testing.T) {
	probe := grade(t, played(game.Classic(), "BBAC", "AABB ACAD BBAC")).Moves[1]
	if probe.Before != 16 || probe.Verdict != coach.Best || probe.Best != "ACAD" || !near(probe.Expected, 41.0/16) {
		t.Errorf("ACAD is judged %+v", probe)
	}
	fitting := grade(t, played(game.Classic(), "BBAC", "AABB BBAC")).Moves[1]
	if fitting.Verdict == coach.Best || !near(fitting.Expected, 46.0/16) || !near(fitting.BestExpected, 41.0/16) {
		t.Errorf("BBAC is judged %+v", fitting)
	}
}
