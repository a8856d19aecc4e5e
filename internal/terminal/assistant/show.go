package assistant

import (
	"fmt"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Describe writes out advice: the codes left, what each place can still be, and the best guess.
func Describe(p paint.Painter, rules game.Rules, advice play.Advice) string {
	if advice.Candidates == 1 {
		return "Only one code fits: " + p.Code(rules, advice.Next) + "\n"
	}
	lines := []string{p.Bold(advice.Hints[0].Text)}
	if advice.Few != nil {
		var codes []string
		for _, code := range advice.Few {
			codes = append(codes, string(code))
		}
		lines = append(lines, p.Wrap(2, strings.Join(codes, " ")))
	}
	if advice.Candidates < rules.Codes() {
		for place, symbols := range advice.Possible {
			lines = append(lines, fmt.Sprintf("  %s  %s", p.Faint(fmt.Sprintf("Place %d", place+1)), p.Code(rules, game.Code(symbols))))
		}
	}
	title, outlook := "Best guess:", "%.2f guesses to finish on average, proven"
	if !advice.Proven {
		title, outlook = "Good guess:", "about %.1f guesses to finish, not proven"
	}
	lines = append(lines, fmt.Sprintf("%s %s   %s", p.Bold(title), p.Code(rules, advice.Next), p.Faint(fmt.Sprintf(outlook, advice.Expected))))
	return strings.Join(lines, "\n") + "\n"
}

// showRows writes the board, and points at the rows that are in doubt.
func (s *session) showRows(doubted []int) {
	p, width := s.Painter, len(strconv.Itoa(len(s.clues)))
	marks := make([]string, len(s.clues))
	for _, row := range doubted {
		marks[row] = "   " + p.Bad("< check this row")
	}
	for row, clue := range s.clues {
		s.say(fmt.Sprintf("  %*d  %s   %s%s", width, row+1, p.Code(s.Rules, clue.Guess), s.Rules.FormatFeedback(clue), marks[row]))
	}
	if len(s.clues) > 0 {
		s.say("")
	}
}

func (s *session) showConflict(conflict *coach.Conflict) {
	s.say(s.Painter.Wrap(0, words.Conflict(conflict)))
	for _, remedy := range words.Remedies(conflict) {
		s.say(s.Painter.Wrap(2, remedy))
	}
	fix := "fix ROW FEEDBACK"
	if len(conflict.Fixes) > 0 {
		likeliest := conflict.Fixes[0]
		fix = fmt.Sprintf("fix %d %s", likeliest.Row+1, s.Rules.FormatFeedback(likeliest.Clue))
	}
	s.say(s.Painter.Wrap(0, fmt.Sprintf(`Correct a row, as in "%s", or type undo to take back the last.`, fix)))
}

// example is a guess of this board, with some feedback for it.
func example(rules game.Rules) game.Clue {
	guess := game.Code(strings.Repeat(rules.Symbols(), rules.Pegs)[:rules.Pegs])
	return game.Clue{Guess: guess, Feedback: game.Feedback{Exact: 1, Near: min(2, rules.Pegs-2), Places: 1}}
}

func (s *session) explainFeedback() string {
	feedback := s.Rules.FormatFeedback(example(s.Rules))
	if s.Rules.Positions {
		return fmt.Sprintf("Feedback such as %s shows the places that match, then counts right colours in a wrong place.", feedback)
	}
	return fmt.Sprintf("Feedback such as %s counts right symbols in the right place, then in a wrong place.", feedback)
}

func (s *session) showHelp() {
	clue := example(s.Rules)
	feedback := s.Rules.FormatFeedback(clue)
	s.say("\n" + s.Painter.Wrap(0, s.explainFeedback()) + "\n")
	s.say(s.Painter.Table([]string{"Type", "To"}, [][]string{
		{feedback, "answer the guess that is offered"},
		{s.Rules.FormatClue(clue), "add a guess of your own, with its feedback"},
		{"win", "say that the guess is the code"},
		{"fix 1 " + feedback, "correct a row's feedback, or with GUESS=FEEDBACK all of it"},
		{"undo", "take back the last row"},
		{"new", "start on another code"},
		{"quit", "leave"},
	}))
}

func (s *session) say(line string) { fmt.Fprintln(s.Prompter, line) }
