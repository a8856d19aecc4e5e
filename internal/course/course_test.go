package course_test

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

const seeds = 12

// A moment is a scene, with the way to the scenes after it.
type moment struct {
	course.Scene
	t      *testing.T
	lesson course.Lesson
	turn   course.Turn
}

func at(t *testing.T, lesson course.Lesson, turn course.Turn) moment {
	t.Helper()
	s, err := lesson.Play(t.Context(), turn)
	if err != nil {
		t.Fatalf("%s %+v: %v", lesson.ID, turn, err)
	}
	return moment{s, t, lesson, turn}
}

func (m moment) answer(answer string) moment { return at(m.t, m.lesson, m.turn.Answer(answer)) }

func (m moment) solve() moment {
	for m.Verdict == "" {
		m = m.answer(m.Solution)
	}
	return m
}

func (m moment) require(holds bool, what string) {
	m.t.Helper()
	if !holds {
		m.t.Fatalf("%s %+v: %s\n%+v", m.lesson.ID, m.turn, what, m.Scene)
	}
}

// candidates finds the codes that fit by trying them all.
func (m moment) candidates() (codes []game.Code) {
	for i := range m.Rules.Codes() {
		if code := m.Rules.CodeAt(i); m.Rules.FirstBroken(code, m.Clues) < 0 {
			codes = append(codes, code)
		}
	}
	return codes
}

// eachQuestion visits the start of every exercise of some lessons, or of all, under many seeds.
func eachQuestion(t *testing.T, visit func(moment), ids ...string) {
	for _, lesson := range course.Lessons() {
		if len(ids) > 0 && !slices.Contains(ids, lesson.ID) {
			continue
		}
		for i := range lesson.Exercises {
			for seed := range uint64(seeds) {
				visit(at(t, lesson, course.Turn{Exercise: i + 1, Seed: seed}))
			}
		}
	}
}

func TestEveryExerciseCanBeSolvedAndRefusesNonsense(t *testing.T) {
	eachQuestion(t, func(m moment) {
		end := m.solve()
		end.require(end.Verdict == course.Right && end.Input == "" && end.Text != "", "it is not solved")
		for _, nonsense := range []string{"", "Z9", "9,"} {
			_, err := m.lesson.Play(t.Context(), m.turn.Answer(nonsense))
			_, refused := game.Refused(err)
			m.require(refused, "it took "+strconv.Quote(nonsense))
		}
	})
}

func TestAQuestionWithChoicesHasOneRightAnswer(t *testing.T) {
	eachQuestion(t, func(m moment) {
		for _, choice := range m.Choices {
			end := m.answer(choice.Answer)
			end.require((end.Verdict == course.Right) == (choice.Answer == m.Solution), "the verdict is not the solution's")
			end.require(end.Verdict == course.Right || end.turn.Next(end.Verdict).Exercise == m.turn.Exercise, "a wrong answer leads on")
			end.require(len(end.Splits) == 0 || end.Splits[0].Good != end.Splits[1].Good, "the coach rates the guesses alike")
		}
	}, "colours", "fit", "openings", "tests")
}

func TestWhatAQuestionSaysOfTheCodesIsTrue(t *testing.T) {
	counts := map[string]int{"Two": 2, "Three": 3, "Four": 4}
	eachQuestion(t, func(m moment) {
		codes, text := m.candidates(), m.Text.String()
		if word, _, found := strings.Cut(text, " codes fit"); found {
			m.require(len(m.Left) == counts[word], "the count is wrong")
		}
		if strings.HasPrefix(text, "Both of these fit") {
			m.require(slices.Contains(codes, m.Choices[0].Code) && slices.Contains(codes, m.Choices[1].Code), "one does not fit")
		}
		if color := regexp.MustCompile(`How many (\w) pegs`).FindStringSubmatch(text); color != nil {
			for _, code := range codes {
				m.require(strconv.Itoa(strings.Count(string(code), color[1])) == m.Solution, "the clues leave the count open")
			}
		}
		if m.Input == course.Colors {
			for _, color := range m.Rules.Symbols() {
				used := slices.ContainsFunc(codes, func(code game.Code) bool { return strings.ContainsRune(string(code), color) })
				m.require(used != strings.ContainsRune(m.Solution, color), "the wrong colours are out")
				m.require(used || strings.Contains(string(m.solve().Text), "{"+string(color)+"}"), "the reason leaves out a colour")
			}
		}
	}, "colours", "openings", "tests")
}

func TestMarksAgreeWithTheRules(t *testing.T) {
	eachQuestion(t, func(m moment) {
		end := m.solve()
		for i, mark := range end.Marks {
			var marked game.Feedback
			for place, pair := range mark.Pairs {
				if pair == place {
					marked.Exact++
				} else if pair >= 0 {
					marked.Near++
				}
			}
			end.require(marked == end.Rules.Feedback(end.Code+end.Row, end.Clues[i].Guess), "the marks are not the answer")
		}
	}, "answers", "fit", "build")
}

func TestAnyCodeThatFitsIsRight(t *testing.T) {
	lesson, _ := course.Find("build")
	m := at(t, lesson, course.Turn{Exercise: len(lesson.Exercises)})
	codes := m.candidates()
	for i := 0; i < m.Rules.Codes(); i += 7 {
		codes = append(codes, m.Rules.CodeAt(i))
	}
	for _, code := range codes {
		end, broken := m.answer(strings.ToLower(string(code))), m.Rules.FirstBroken(code, m.Clues)
		end.require((end.Verdict == course.Right) == (broken < 0) && end.Focus == broken+1, "the verdict is wrong")
	}
}

func TestEveryWayThroughAGuidedBuildEndsInACodeThatFits(t *testing.T) {
	var explore func(m moment, want course.Verdict)
	explore = func(m moment, want course.Verdict) {
		if m.Verdict != "" {
			m.require(m.Verdict == want && m.Rules.FirstBroken(m.Row, m.Clues) < 0, "it does not fit")
			return
		}
		for _, choice := range m.Choices {
			next := m.answer(choice.Answer)
			if slices.ContainsFunc(next.Marks, func(mark course.Mark) bool { return mark.Broken }) {
				next.require(slices.Equal(next.Choices, m.Choices) && next.Row == choice.Code, "a poor choice is not shown and offered again")
			} else if m.turn.Seed < 3 || choice.Answer == m.Solution {
				explore(next, want)
			}
		}
	}
	eachQuestion(t, func(m moment) {
		if m.HasHelp {
			explore(m.answer(course.Help), course.Helped)
		} else {
			explore(m, course.Right)
		}
	}, "build")
}

func TestTheSmallCodeStopsAGuessThatBreaksAClue(t *testing.T) {
	lesson, _ := course.Find("small-code")
	m := at(t, lesson, course.Turn{Exercise: 1, Answers: []string{"AAA"}})
	m.require(len(m.Left) > 0 && m.Code == "___", "the help is wrong")
	for _, code := range m.Left {
		m.require(slices.Contains(m.candidates(), code), "it offers a code that does not fit")
	}
	misfit := map[bool]string{true: "AAB", false: "BBB"}[m.Clues[0].Exact == 0]
	_, err := lesson.Play(t.Context(), m.turn.Answer(misfit))
	m.require(errors.Is(err, game.BreaksClue), "it took "+misfit)
}

func TestALessonAsksSomethingWithinSixtyWords(t *testing.T) {
	for _, lesson := range course.Lessons() {
		text := lesson.Idea
		if lesson.Games == 0 {
			text += " " + at(t, lesson, course.Turn{Exercise: 1}).Text.String()
		}
		if n := len(strings.Fields(text)); n > 60 {
			t.Errorf("%s has %d words", lesson.ID, n)
		}
	}
}

func TestEveryHabitHasALesson(t *testing.T) {
	for _, habit := range coach.Habits() {
		if _, found := course.ForHabit(habit); !found {
			t.Errorf("%s has none", habit)
		}
	}
}

func TestAGameCountsByItsGuessesAndNotByItsLength(t *testing.T) {
	for _, c := range []struct {
		name, guesses   string
		hinted, checked bool
		fault           string
	}{
		{name: "slow, but every guess fits", guesses: "ABCA ABCB ABCC ABCD ABCE ABCF"},
		{name: "a good test", guesses: "ABCA ABCB DDDE ABCF"},
		{name: "quick, with a poor guess", guesses: "DDEE DDDD ABCF", fault: "Guess 2 did not fit"},
		{name: "lucky", guesses: "ABCA ABCF", fault: "luck"},
		{name: "hinted", guesses: "ABCA ABCB ABCF", hinted: true, fault: "hint"},
		{name: "checked", guesses: "ABCA ABCB ABCF", checked: true, fault: "check"},
		{name: "given up", guesses: "ABCA ABCB ABCC", fault: "not won"},
	} {
		g := game.New(game.Classic(), "ABCF")
		for guess := range strings.FieldsSeq(c.guesses) {
			g, _ = g.Guess(guess)
		}
		g.GaveUp = !g.Over()
		try, err := course.JudgeGame(t.Context(), play.Game{State: g.State, Hinted: c.hinted}, play.Help{Checked: c.checked})
		if err != nil || try.Counts != (c.fault == "") || try.Counts && try.WonIn != len(g.Clues) || !strings.Contains(try.Fault.String(), c.fault) {
			t.Errorf("%s: counts %t, fault %q, error %v", c.name, try.Counts, try.Fault, err)
		}
	}
}
