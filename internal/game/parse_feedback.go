package game

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// ParseFeedback reads the answer to a guess in any of the forms that docs/rules.md lists.
// What cannot be read, can be read two ways, or could come from no code gets an [InvalidClue] refusal.
func (r Rules) ParseFeedback(guess Code, entry string) (Clue, error) {
	if err := CheckLength(entry, InvalidClue); err != nil {
		return Clue{}, err
	}
	feedback, err := r.parseFeedback(guess, normalizeFeedback(entry))
	if err != nil {
		return Clue{}, err
	}
	clue := Clue{guess, feedback}
	if err := r.CheckClue(clue); err != nil {
		return Clue{}, err
	}
	return clue, nil
}

// normalizeFeedback gives upper case, with one character for each kind of dash and key peg, and no invisible marks.
func normalizeFeedback(entry string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case unicode.In(c, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.Is(unicode.Dash, c):
			return '-'
		case strings.ContainsRune("•⚫⬤⬛🔴", c):
			return '●'
		case strings.ContainsRune("◦⚪◯⬜", c):
			return '○'
		default:
			return unicode.ToUpper(unicode.ToLower(c))
		}
	}, norm.NFKC.String(entry))
}

func (r Rules) parseFeedback(guess Code, text string) (Feedback, error) {
	switch word := strings.Join(feedbackWords(text), " "); {
	case r.Positions && (word == string(guess) || strings.ContainsAny(text, blankMarks)): // these are places
	case word == "WIN", !r.Positions && word == strconv.Itoa(r.Pegs):
		return r.Feedback(guess, guess), nil
	case word == "0", word == "NONE", word == "NOTHING":
		return Feedback{}, nil
	}
	if r.Positions {
		return r.parsePlaces(guess, text)
	}
	if _, err := r.parsePlaces(guess, text); err == nil && strings.ContainsRune(text, Blank) { // R___,1 is not "red: 1"
		return Feedback{}, InvalidClue.Because("That feedback shows the exact places, and this board only counts them. Write two numbers, such as 1,2.")
	}
	if feedback, matched, err := parseCounts(text); matched {
		return feedback, err
	}
	if feedback, matched := parseMarks(text); matched {
		return feedback, nil
	}
	return Feedback{}, InvalidClue.Because(
		"Feedback is two numbers, exact and then near, such as 1,2. You can also write 1 black 2 white, 1A2B or BWW.")
}

// A keyPeg is what a label or a mark stands for.
type keyPeg int

const (
	exactPeg keyPeg = 1 + iota
	nearPeg
)

// labels name a count. B is black or bulls, except beside A, in the notation 1A2B, where it is near.
var labels = map[string]keyPeg{
	"X": exactPeg, "EXACT": exactPeg, "B": exactPeg, "BLACK": exactPeg, "R": exactPeg, "RED": exactPeg,
	"BULL": exactPeg, "A": exactPeg, "+": exactPeg, "●": exactPeg,
	"N": nearPeg, "NEAR": nearPeg, "W": nearPeg, "WHITE": nearPeg, "C": nearPeg, "COW": nearPeg, "-": nearPeg, "○": nearPeg,
}

// The patterns are compiled on first use, which keeps them out of the program's start.
var (
	feedbackToken = lazyPattern(`\pL+|[^\s\pZ\pP$<=>^|~` + "`" + `]|-`)
	// Two numbers in the order exact, near. A sign or an N between them is only a separator if it cannot label the other one.
	bareCounts = lazyPattern(`^(?:[X+] ?)?(\d)(?: ?N ?| ?-|\+ ?| [+-] | ?)(\d)$`)
	separators = lazyPattern(`[^\pL\pN\p{So}+-]+`)
	// Marks of one family, among empty holes.
	markRun        = lazyPattern(`^(?:[BW·._]+|[RW·._]+|[BC·._]+|[XN·._]+|[+·._-]+|[●○·._]+)$`)
	markSeparators = lazyPattern(`[\s,;/|"'()\[\]]`)
	nearCount      = lazyPattern(`(?:\bAND\s+)?(\d)\s*(?:NEAR|CLUES?)\W*$|\b(?:NEAR|CLUES)\W+(\d)$`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// feedbackWords splits text into words, single digits, signs and marks. Number words become digits, and plurals singular.
func feedbackWords(text string) (words []string) {
	for _, word := range feedbackToken().FindAllString(text, -1) {
		for n, name := range numberWords {
			if n > 0 && strings.EqualFold(word, name) {
				word = strconv.Itoa(n)
			}
		}
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "S")
		}
		switch word {
		case "AND", "PEG":
		case "NO", "ZERO":
			words = append(words, "0")
		default:
			words = append(words, word)
		}
	}
	return words
}

// parseCounts reads two bare numbers, or one or two counts with labels. It does not match text that has no number.
func parseCounts(text string) (feedback Feedback, matched bool, err error) {
	if m := bareCounts().FindStringSubmatch(strings.TrimSpace(separators().ReplaceAllString(text, " "))); m != nil {
		return Feedback{Exact: digitValue(m[1]), Near: digitValue(m[2])}, true, nil
	}
	words := feedbackWords(text)
	if len(words) == 5 && (words[2] == "-" || words[2] == "+") { // as in 1B-2W
		words = append(words[:2], words[3:]...)
	}
	if len(words) != 2 && len(words) != 4 {
		return Feedback{}, false, nil
	}
	var (
		names  []string
		counts []int
	)
	for i := 0; i < len(words); i += 2 {
		count, name := words[i], words[i+1]
		if !allDigits(words[0]) {
			count, name = name, count
		}
		if !allDigits(count) || allDigits(name) {
			return Feedback{}, false, nil
		}
		names, counts = append(names, name), append(counts, digitValue(count))
	}
	feedback, err = labelledCounts(names, counts)
	return feedback, true, err
}

func labelledCounts(names []string, counts []int) (Feedback, error) {
	byPeg := map[keyPeg]int{}
	for i, name := range names {
		other := names[len(names)-1-i]
		peg, known := labels[name]
		switch {
		case !known:
			return Feedback{}, InvalidClue.Because("%.20q is not a kind of key peg. Write exact and near, as in: 1 exact 2 near.", name)
		case name == "B" && other == "A":
			peg = nearPeg
		case name == "B" && len(names) == 1 && counts[i] > 0:
			return Feedback{}, InvalidClue.Because(
				"%[1]dB can mean %[1]d exact (black, or bulls) or %[1]d near (as in 0A%[1]dB). Write %[1]d,0 or 0,%[1]d.", counts[i])
		}
		if _, twice := byPeg[peg]; twice {
			return Feedback{}, InvalidClue.Because("%q and %q count the same kind of key peg. Write exact and near, as in: 1 exact 2 near.",
				strings.ToLower(other), strings.ToLower(name))
		}
		byPeg[peg] = counts[i]
	}
	return Feedback{Exact: byPeg[exactPeg], Near: byPeg[nearPeg]}, nil
}

// parseMarks reads a mark for each key peg, such as "BWW", "●○○·" or "black white white".
// Punctuation that some programs use as a mark, such as *, does not match, since ignoring it would lose a peg.
func parseMarks(text string) (feedback Feedback, matched bool) {
	marks := strings.NewReplacer("BLACK", "B", "RED", "R", "WHITE", "W", "BULL", "B", "COW", "C").Replace(text)
	marks = markSeparators().ReplaceAllString(marks, "")
	if marks == "." || !markRun().MatchString(marks) {
		return Feedback{}, false
	}
	for _, mark := range marks {
		switch labels[string(mark)] {
		case exactPeg:
			feedback.Exact++
		case nearPeg:
			feedback.Near++
		}
	}
	return feedback, true
}

// blankMarks stand for a place that is not exact.
const blankMarks = "_.-?*·"

// parsePlaces reads the exact pegs in their places, then the near count: "R___,1".
func (r Rules) parsePlaces(guess Code, text string) (Feedback, error) {
	var marks []rune // a symbol or a blank for each peg, then the count
	for _, c := range nearCount().ReplaceAllString(text, "$1$2") {
		if strings.ContainsRune(blankMarks, c) {
			marks = append(marks, Blank)
		} else {
			marks = append(marks, []rune(Fold(string(c)))...)
		}
	}
	if string(marks) == string(guess) {
		marks = append(marks, '0') // a win needs no count
	}
	if len(marks) != r.Pegs+1 || !allDigits(string(marks[r.Pegs])) {
		return Feedback{}, InvalidClue.Because(
			"Feedback is the exact pegs in their places, with _ for the others, then the number of near pegs, such as %s,1.",
			Clue{guess, Feedback{Places: 1}}.Revealed())
	}
	feedback := Feedback{Near: digitValue(string(marks[r.Pegs]))}
	for place, mark := range marks[:r.Pegs] {
		if mark == Blank {
			continue
		}
		if symbol, _ := r.ParseSymbols(string(mark)); symbol != string(guess[place]) { // a stray mark gives no symbol
			return Feedback{}, InvalidClue.Because("Place %d of %s is %c, so its feedback is %c or _, not %q.",
				place+1, guess, guess[place], guess[place], string(mark))
		}
		feedback.Exact++
		feedback.Places |= 1 << place
	}
	return feedback, nil
}

func digitValue(digit string) int { return int(digit[0] - '0') }
