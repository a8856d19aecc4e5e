package game

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxRows is the most clues that can be given for an outside board.
const MaxRows = MaxGuesses

// CheckRowCount gives an [InvalidClue] refusal for more than [MaxRows] rows.
func CheckRowCount(rows int) error {
	if rows > MaxRows {
		return InvalidClue.Because("The solver takes up to %d guesses.", MaxRows)
	}
	return nil
}

// ParseRows reads a list of rows with [Rules.ParseRow]. A refusal names the row by its number.
func (r Rules) ParseRows(rows []string) ([]Clue, error) {
	if err := CheckRowCount(len(rows)); err != nil {
		return nil, err
	}
	clues := make([]Clue, len(rows))
	for i, row := range rows {
		clue, err := r.ParseRow(row)
		if refusal, refused := Refused(err); refused {
			return nil, refusal.Reason.Because("Guess %d: %s", i+1, refusal.Message)
		}
		clues[i] = clue
	}
	return clues, nil
}

// ParseRow reads a guess with its feedback: "ACDF=1,2", or with a space or a colon in place of the equals sign.
func (r Rules) ParseRow(row string) (Clue, error) {
	if err := CheckLength(row, InvalidClue); err != nil {
		return Clue{}, err
	}
	guess, feedback, ok := r.CutRow(row)
	if ok {
		return r.ParseFeedback(guess, feedback)
	}
	if _, err := r.ParseCode(writtenGuess(row)); err != nil {
		return Clue{}, err
	}
	_, example := r.Example()
	return Clue{}, InvalidClue.Because("The feedback is missing. Write GUESS=FEEDBACK, such as %s.", r.FormatClue(example))
}

// writtenGuess is the part of an unreadable row that was meant for its guess: up to the equals sign, or to a number after letters.
func writtenGuess(row string) string { return rowStart().FindStringSubmatch(row)[1] }

var rowStart = lazyPattern(`^([^=\d]*\pL[^=\d]*[\s:]|[^=]*)(?:\d|=|$)`)

// CutRow splits a row after its guess. It reports false unless the row starts with a code and has more after it.
func (r Rules) CutRow(row string) (guess Code, feedback string, ok bool) {
	row = strings.TrimSpace(norm.NFKC.String(row))
	if written, feedback, found := strings.Cut(row, "="); found {
		if guess, err := r.ParseCode(written); err == nil {
			return guess, feedback, true
		}
	}
	for i, c := range row {
		if c != ' ' && c != '\t' && c != ':' {
			continue
		}
		if guess, err := r.ParseCode(row[:i]); err == nil {
			return guess, row[i+1:], true
		}
	}
	return "", "", false
}

// BoardFor finds the board nearest to a preset on which every row can be read, for rows that this board refused.
func (r Rules) BoardFor(rows []string) (Rules, bool) {
	var guesses []string
	for _, row := range rows {
		guess := writtenGuess(row)
		if hasBlanks(guess) { // a board with fewer pegs would read it, but is not what was meant
			return Rules{}, false
		}
		guesses = append(guesses, Fold(guess))
	}
	if len(guesses) == 0 {
		return Rules{}, false
	}
	for _, board := range r.likelyBoards(guesses) {
		if _, err := board.ParseRows(rows); err == nil {
			return board, true
		}
	}
	return Rules{}, false
}

// likelyBoards lists the boards that some folded guesses may be from, likeliest first.
func (r Rules) likelyBoards(guesses []string) (boards []Rules) {
	pegs := len(guesses[0])
	options := []Options{{Preset: Bulls().Preset, Pegs: &pegs}}
	switch written := strings.Join(guesses, ""); {
	case allDigits(written) && r.Digits():
		options = append(options, Options{Preset: r.Preset, Pegs: &pegs, Repeats: new(true)})
	case allDigits(written):
		options = append(options, Options{Pegs: &pegs, Symbols: new(digitRun(written))})
	default:
		options = []Options{{Preset: Super().Preset}, {Pegs: &pegs}, {Preset: Rainbow().Preset, Pegs: &pegs}}
		for colors := Classic().Colors + 1; colors <= MaxColors; colors++ {
			options = append(options, Options{Pegs: &pegs, Colors: new(colors)})
		}
	}
	for _, o := range options {
		for _, positions := range []*bool{nil, new(true), new(false)} {
			o.Positions = positions
			if board, err := o.Rules(); err == nil {
				boards = append(boards, board)
			}
		}
	}
	return boards
}

// digitRun is the shortest run of digits from 0 or 1 that holds the written ones, and is as long as classic's alphabet.
func digitRun(written string) string {
	run := digits
	if !strings.Contains(written, "0") {
		run = digits[1:]
	}
	return run[:max(Classic().Colors, 1+strings.LastIndexAny(run, written))]
}
