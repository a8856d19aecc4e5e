package course

import (
	"context"
	"math/rand/v2"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// build asks for any code that fits some clues. A player who asks for help, before or after a wrong answer, is walked through them.
func build(clues int) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		s := Scene{
			Rules: classic, Clues: playedClues(r, clues), Input: Guess, HasHelp: true,
			Text: "Now you. Build any guess that fits: keep a peg for each exact, move one for each near, then fill up. Colours may repeat.",
		}
		if clues > 1 {
			s.Text = "Build any guess that fits every clue. Keep and move for one clue, then for the next, and fill up last. Colours may repeat."
		}
		s.Solution = string(position(classic, s.Clues...).Codes()[0])
		if i := slices.Index(answers, Help); i >= 0 {
			return walk(r, s.Clues, answers[i+1:], Helped)
		}
		if len(answers) == 0 {
			return s, nil
		}
		row, err := classic.ParseCode(answers[0])
		if err != nil {
			return s, err
		}
		s.Row, s.Marks, s.Focus = row, marks(row, s.Clues), firstBroken(row, s.Clues)
		if s.Focus == 0 {
			return s.judged(true, itFits(row, s.Clues)), nil
		}
		s = s.judged(false, misfit(row, s.Clues, s.Focus))
		s.HasHelp = true
		return s, nil
	}
}

func itFits(row game.Code, clues []game.Clue) game.Text {
	return textf("{%s} could be the code. It is one of %d that fit, and any of them would have done.", row, position(classic, clues...).Count())
}

// guided walks the player through building a guess, for one of some positions.
func guided(positions ...string) Exercise {
	return func(_ context.Context, r *rand.Rand, answers []string) (Scene, error) {
		return walk(r, newShuffle(r).clues(pick(r, positions)), answers, Right)
	}
}

// maxChoices is the most rows that a stage offers.
const maxChoices = 4

// walk builds a guess a stage at a time. Each stage offers rows that lead on to a code that fits, and some that give a clue
// too much. One of those is shown with its fault, and the player chooses again.
func walk(r *rand.Rand, clues []game.Clue, answers []string, end Verdict) (Scene, error) {
	candidates := position(classic, clues...).Codes()
	s := Scene{Rules: classic, Clues: clues, Row: blankRow(classic), Input: Choose}
	for gaps(s.Row) > 0 {
		stage := nextStage(s.Row, clues)
		good, bad := stage.options(s.Row, clues, candidates)
		bad = shuffled(r, bad, maxChoices/2)
		good = shuffled(r, good, len(good))
		slices.SortStableFunc(good, func(a, b game.Code) int { return b.Colors() - a.Colors() }) // set a good example
		good = good[:min(len(good), maxChoices-len(bad))]

		s.Heading, s.Text, s.Focus, s.Marks = stage.name, stage.text, stage.clue, marks(s.Row, clues)
		s.Solution, s.Choices = string(good[0]), nil
		switch {
		case len(bad) == 0 && len(good) > 1:
			s.Text += " You cannot know which is right, so take your pick."
		case len(bad) > 0 && len(clues) > 1:
			s.Text += " Check it against every clue."
		}
		for _, row := range shuffled(r, slices.Concat(good, bad), maxChoices) {
			s.Choices = append(s.Choices, Choice{Answer: string(row), Code: row})
		}
		for ; len(answers) > 0 && slices.Contains(bad, game.Code(answers[0])); answers = answers[1:] {
			s.Row = game.Code(answers[0])
			s.Marks, s.Focus = marks(s.Row, clues), firstBroken(s.Row, clues)
			s.Heading, s.Text = "Too much!", misfit(s.Row, clues, s.Focus)+" Choose another."
		}
		if len(answers) == 0 {
			return s, nil
		}
		if err := s.checkChoice(answers[0]); err != nil {
			return s, err
		}
		s.Row, answers = game.Code(answers[0]), answers[1:]
	}
	s.Marks, s.Focus = marks(s.Row, clues), 0
	s = s.judged(true, itFits(s.Row, clues))
	if end == Helped {
		s.Verdict, s.Heading = Helped, "That is how."
	}
	return s, nil
}

// A stage adds some pegs to a row that is being built.
type stage struct {
	name    string
	text    game.Text
	clue    int // its number, or 0 for filling up
	pegs    int
	reached func(row game.Code) bool
}

// nextStage finds what a row still lacks. It takes the clue that found most pegs first, and a clue's exacts before its nears.
func nextStage(row game.Code, clues []game.Clue) stage {
	byPegs := func(a, b game.Clue) int { return found(b.Feedback) - found(a.Feedback) }
	for _, clue := range slices.SortedStableFunc(slices.Values(clues), byPegs) {
		number := 1 + slices.Index(clues, clue)
		gives := func(row game.Code) game.Feedback { return classic.Feedback(row, clue.Guess) }
		if has := gives(row).Exact; has < clue.Exact {
			return stage{
				"Keep.", textf("Guess %d got %d exact%s, so keep %d of its pegs in place.", number, clue.Exact, soFar(has), clue.Exact-has),
				number, clue.Exact - has, func(row game.Code) bool { return gives(row).Exact == clue.Exact },
			}
		}
		if has := gives(row).Near; has < clue.Near {
			return stage{
				"Move.", textf("Guess %d got %d near%s, so move %d of its pegs to a different place.", number, clue.Near, soFar(has), clue.Near-has),
				number, clue.Near - has, func(row game.Code) bool { return found(gives(row)) == found(clue.Feedback) },
			}
		}
	}
	return stage{
		"Fill up.", "A tick shows that your row already gives the right answer. Fill the gaps with new colours or repeats that add no exact and no near.",
		0, gaps(row), func(game.Code) bool { return true },
	}
}

func soFar(has int) game.Text {
	if has == 0 {
		return ""
	}
	return textf(" and your row gives it only %d", has)
}

// options lists the ways to do the stage: those that some candidate completes, and those that give a clue too much.
// It leaves out any whose fault would show only later.
func (s stage) options(row game.Code, clues []game.Clue, candidates []game.Code) (good, bad []game.Code) {
	for _, longer := range extend(row, 0, s.pegs) {
		completes := func(code game.Code) bool {
			return classic.Feedback(longer, code).Exact == classic.Pegs-gaps(longer)
		}
		switch {
		case !s.reached(longer):
		case slices.ContainsFunc(clues, func(clue game.Clue) bool { return overfills(longer, clue) }):
			bad = append(bad, longer)
		case slices.ContainsFunc(candidates, completes):
			good = append(good, longer)
		}
	}
	return good, bad
}

// extend lists the rows that have n more pegs, in empty places from one on.
func extend(row game.Code, from, n int) (rows []game.Code) {
	if n == 0 {
		return []game.Code{row}
	}
	for place := from; place < len(row); place++ {
		if row[place] != game.Blank {
			continue
		}
		for _, color := range classic.Symbols() {
			rows = append(rows, extend(row[:place]+game.Code(color)+row[place+1:], place+1, n-1)...)
		}
	}
	return rows
}
