package assistant

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Describe writes out the advice on some clues, after its worked solution if that was asked for.
func (a Assistant) Describe(clues []game.Clue, advice play.Advice) string {
	switch {
	case !a.Explain || len(clues) == 0:
		return a.formatAdvice(advice)
	case advice.Candidates == 1 && len(advice.Solution) > 0 && !a.InNumbers: // the solution ends with the code
		return a.formatSolution(advice)
	default:
		return a.formatSolution(advice) + "\n" + a.formatAdvice(advice)
	}
}

func (a Assistant) formatSolution(advice play.Advice) string {
	steps, conclusion := words.Explanation(advice)
	return report.Solution(a.Painter, steps, conclusion)
}

// numbers is what follows a guess that is offered to someone who writes codes in numbers: " (1123)".
func (a Assistant) numbers(guess game.Code) string {
	if numbers := a.Rules.Numbers(guess); a.InNumbers && numbers != "" {
		return " (" + numbers + ")"
	}
	return ""
}

// formatAdvice writes the codes left, what each place can still be, and the best guess.
func (a Assistant) formatAdvice(advice play.Advice) string {
	p, rules := a.Painter, a.Rules
	next := p.Code(rules, advice.Next) + a.numbers(advice.Next)
	if advice.Candidates == 1 {
		return "Only one code fits: " + next + "\n"
	}
	lines := []string{p.Bold(advice.Hints[0].String())}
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
	lines = append(lines, fmt.Sprintf("%s %s   %s", p.Bold(title), next, p.Faint(fmt.Sprintf(outlook, advice.Expected))))
	return strings.Join(lines, "\n") + "\n"
}

// FormatRows writes numbered rows and an empty line, and points at those that are in doubt.
func (a Assistant) FormatRows(clues []game.Clue, doubted []int) string {
	if len(clues) == 0 {
		return ""
	}
	var text strings.Builder
	for row, clue := range clues {
		fmt.Fprintf(&text, "  Guess %*d  %s   %s", len(strconv.Itoa(len(clues))), row+1, a.Painter.Code(a.Rules, clue.Guess), a.Rules.Answer(clue))
		if slices.Contains(doubted, row) {
			text.WriteString("   " + a.Painter.Bad("< check this"))
		}
		text.WriteString("\n")
	}
	return text.String() + "\n"
}

func (s *session) showWelcome() {
	s.say(s.Painter.Bold("Codebreaker solver: " + s.Rules.Title()))
	s.say(s.Painter.Wrap(0, "Answer each guess, or give one of your own. Type help for more."))
	s.say(s.Painter.Wrap(0, words.FeedbackFormat(s.Rules)))
}

func (s *session) showAdvice(advice play.Advice) {
	fmt.Fprint(s.prompter, s.FormatRows(s.clues, nil), s.Describe(s.clues, advice))
	if advice.Candidates == 1 && !s.Explain {
		s.say(s.Painter.Faint("Type explain to see how to work it out."))
	}
}

func (s *session) showConflict(conflict *coach.Conflict) {
	s.say(s.FormatRows(s.clues, conflict.Rows) + s.Painter.Wrap(0, words.Conflict(conflict)))
	for _, remedy := range words.Remedies(conflict) {
		s.say(s.Painter.Wrap(2, remedy))
	}
	fix := "fix NUMBER FEEDBACK"
	if len(conflict.Fixes) > 0 {
		likeliest := conflict.Fixes[0]
		fix = fmt.Sprintf("fix %d %s", likeliest.Row+1, s.Rules.FormatFeedback(likeliest.Clue))
	}
	s.say(s.Painter.Wrap(0, fmt.Sprintf(`Correct any guess, as in "%s", or type undo to take back the last.`, fix)))
}

func (s *session) showHelp() {
	_, clue := s.Rules.Example()
	feedback := s.Rules.FormatFeedback(clue)
	s.say("\n" + s.Painter.Wrap(0, words.Answers(s.Rules)+" "+words.FeedbackFormat(s.Rules)) + "\n")
	s.say(s.Painter.Table([]string{"Type", "To"}, [][]string{
		{feedback, "answer the guess that is offered"},
		{s.Rules.FormatClue(clue), "add a guess of your own, with its feedback"},
		{"win", "say that the guess is the code"},
		{"explain", "see what the clues prove, step by step"},
		{"fix 1 " + feedback, "correct guess 1's feedback; or give its pegs, or both"},
		{"undo", "take back the last guess; undo 1 takes out guess 1"},
		{"new", "start on another code"},
		{"quit", "leave"},
	}))
	if s.Rules.OwnSymbols() {
		s.say("If a command is also a code on your board, write / before it.\n")
	}
}

func (s *session) say(line string) { fmt.Fprintln(s.prompter, line) }
