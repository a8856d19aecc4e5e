package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A printed page, which fits both A4 and Letter.
const (
	pageWidth = 76
	pageLines = 60
	formFeed  = "\f"
)

// Sheet writes puzzles, and then a key to them and their worked answers. Where the output has no width, and so is no screen,
// form feeds keep each puzzle whole and start the answers on a new page.
func Sheet(p paint.Painter, sheet []play.WorkedPuzzle) string {
	onPaper := p.Width == 0
	p.Width = cmp.Or(p.Width, pageWidth)
	puzzles := []string{p.Bold(words.SheetTitle) + "\n\n" + p.Wrap(0, words.SheetTask+" "+words.Answers(sheet[0].Rules)) + "\n"}
	answers := []string{p.Bold(words.AnswersTitle) + "\n\n" + answerKey(p, sheet)}
	for _, puzzle := range sheet {
		title := p.Bold(words.PuzzleTitle(puzzle))
		puzzles = append(puzzles, title+"\n"+p.Wrap(0, words.PuzzleBoard(puzzle.Rules))+"\n\n"+clueTable(p, puzzle))
		answers = append(answers, title+": "+p.Code(puzzle.Rules, puzzle.Secret)+"\n"+numberedSteps(p, puzzle.Solution)+"\n")
	}
	if onPaper {
		return paginate(puzzles) + formFeed + paginate(answers)
	}
	return strings.Join(slices.Concat(puzzles, answers), "\n")
}

// answerKey lists the codes alone, for marking: "1:ABC  2:FACE".
func answerKey(p paint.Painter, sheet []play.WorkedPuzzle) string {
	codes := make([]string, len(sheet))
	for i, puzzle := range sheet {
		codes[i] = strconv.Itoa(puzzle.Number) + ":" + string(puzzle.Secret)
	}
	return p.Wrap(0, strings.Join(codes, "  ")) + "\n"
}

// clueTable lists a puzzle's clues, over a row of blanks for the code.
func clueTable(p paint.Painter, puzzle play.WorkedPuzzle) string {
	rules := puzzle.Rules
	var rows [][]string
	for i, clue := range puzzle.Clues {
		exact := strconv.Itoa(clue.Exact)
		if rules.Positions {
			exact = p.Code(rules, clue.Revealed())
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), p.Code(rules, clue.Guess), exact, strconv.Itoa(clue.Near)})
	}
	rows = append(rows, []string{"Code", p.Code(rules, game.State{Rules: rules}.Found())})
	return p.Table([]string{">", "Guess", ">Exact", ">Near"}, rows)
}

// paginate puts a blank line between blocks of whole lines, or a form feed before one that would not fit its page.
func paginate(blocks []string) string {
	text, used := blocks[0], strings.Count(blocks[0], "\n")
	for _, block := range blocks[1:] {
		lines := strings.Count(block, "\n")
		if used+1+lines > pageLines {
			text, used = text+formFeed+block, lines%pageLines
		} else {
			text, used = text+"\n"+block, used+1+lines
		}
	}
	return text
}
