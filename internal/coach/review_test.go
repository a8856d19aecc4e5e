package coach_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
)

func analyse(t *testing.T, board game.State) coach.Review {
	t.Helper()
	review, err := coach.Analyse(t.Context(), board)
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
		moves := analyse(t, g.State).Moves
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
			case m.Verdict != coach.Best && !strings.Contains(m.Note, string(m.Best)):
				t.Errorf("%v: move %d does not name the best guess: %+v", g.Clues, i+1, m)
			}
		}
		if g.Status() == game.Won {
			if won++; !near(sum, float64(len(moves))) {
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
		board := played(rules, rules.CodeAt(i), "AAB")
		board.GaveUp = !board.Over()
		total += analyse(t, board).Moves[0].Luck
	}
	if !near(total, 0) {
		t.Errorf("over all secrets, luck sums to %v", total)
	}
}

func TestAGuessThatCannotWinMayBeBest(t *testing.T) {
	probe := analyse(t, played(game.Classic(), "BBAC", "AABB ACAD BBAC")).Moves[1]
	if probe.Before != 16 || probe.Verdict != coach.Best || probe.Best != "ACAD" || !near(probe.Expected, 41.0/16) {
		t.Errorf("ACAD is judged %+v", probe)
	}
	fitting := analyse(t, played(game.Classic(), "BBAC", "AABB BBAC")).Moves[1]
	if fitting.Verdict == coach.Best || !near(fitting.Expected, 46.0/16) || !near(fitting.BestExpected, 41.0/16) {
		t.Errorf("BBAC is judged %+v", fitting)
	}
}

func TestVerdictsAndNotes(t *testing.T) {
	classic, twoLives := game.Classic(), custom(t, game.Options{MaxGuesses: new(2)})
	for _, test := range []struct {
		board   game.State
		row     int
		verdict coach.Verdict
		note    string
	}{
		{played(classic, "DEFE", "DEFE"), 1, coach.Best, ""},
		{played(classic, "ABCD", "ABCD"), 1, coach.Good,
			"AABC leaves at most 276 of the 1,296 codes, where this could leave 312."},
		{played(classic, "AAAA", "AAAA"), 1, coach.Mistake,
			"AABC leaves at most 276 of the 1,296 codes, where this could leave 625."},
		{played(classic, "BBAC", "AABB ACAD BBAC"), 2, coach.Best,
			"It could not be the code, yet no guess would have done better: a probe worth its turn."},
		{played(classic, "CDEF", "AABB AACD CDEF"), 2, coach.Inaccuracy,
			"Guess 1 had ruled out A altogether. CCDE leaves at most 46 of the 256 codes, where this could leave 76."},
		{played(classic, "CFCB", "AABB ACDD CEBF AEFB CFCB"), 4, coach.Inaccuracy,
			"Guesses 1, 2 and 3 had ruled out A altogether. CFCB tells you more: it can get 6 different answers, and this only 5."},
		{played(classic, "CFCB", "AABB ACDD CEBF CEFB CFCB"), 4, coach.Mistake,
			"Guess 3 had ruled this out: the code has 3 of the pegs of CEBF in some order, and CEFB has 4. CFCB leaves at most 2 of the 7 codes, where this could leave 3."},
		{played(classic, "CDEF", "AABB BBAA CDEF"), 2, coach.Blunder,
			"Guess 1 had ruled out B altogether. Every code left would have given it the same answer, so it could teach nothing. CCDE was best."},
		{played(classic, "CFCB", "AABB ACDD CEBF ADFB CFFB CFCB"), 5, coach.Blunder,
			"Guesses 1, 2, 3 and 4 had ruled out F in place 3. Only CFCB still fitted every clue."},
		{played(twoLives, "BBAC", "AABB ACAD"), 2, coach.Blunder,
			"Guess 1 had ruled out A in place 1. On the last life only a code that fits can win, such as BBAC."},
		{played(twoLives, "BBAC", "AABB BBAD"), 2, coach.Best, ""},
		{played(custom(t, game.Options{MaxGuesses: new(4)}), "FDCB", "CAFC BADE FDCB"), 2, coach.Mistake,
			"Guess 1 had ruled out A in place 2. With 3 lives left, AFBB wins 49% of the time, against 36% for this."},
	} {
		if got := analyse(t, test.board).Moves[test.row-1]; got.Verdict != test.verdict || got.Note != test.note {
			t.Errorf("%v, guess %d:\n got %s, %q\nwant %s, %q", test.board.Clues, test.row, got.Verdict, got.Note, test.verdict, test.note)
		}
	}
}

func TestSummaries(t *testing.T) {
	givenUp := func(board game.State) game.State {
		board.GaveUp = true
		return board
	}
	classic := game.Classic()
	for _, test := range []struct {
		board game.State
		want  string
	}{
		{played(classic, "CFCB", "AABB ACDD CEBF ADFB CFCB"),
			"Won in 5 guesses. Perfect play expects 4.34 guesses; your choices gave away 0.15, and luck cost 0.51."},
		{played(classic, "AABC", "AABC"),
			"Won in 1 guess. Perfect play expects 4.34 guesses; you chose the best guess every time, and luck saved 3.34."},
		{played(custom(t, game.Options{MaxGuesses: new(2)}), "BBAC", "AABB ACAD"),
			"Lost after 2 guesses, with 5 codes left. Perfect play expects 4.35 guesses; guess 2 gave away a chance of winning in time, and luck saved 0.30."},
		{givenUp(played(classic, "CFCB", "AABB")),
			"Given up after 1 guess, with 256 codes left. Perfect play expects 4.34 guesses; your choices gave away 0.06, and luck cost 0.11."},
		{givenUp(played(classic, "CFCB", "")),
			"Given up before the first guess. Perfect play expects 4.34 guesses, opening with AABC."},
		{givenUp(played(game.Super(), "AAAAA", "")),
			"Given up before the first guess. Good play expects about 5.58 guesses, opening with AABCD."},
	} {
		if got := analyse(t, test.board).Summary; got != test.want {
			t.Errorf("%v:\n got %q\nwant %q", test.board.Clues, got, test.want)
		}
	}
}
