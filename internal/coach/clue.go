package coach

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

// WriteFeedback writes a clue's feedback as [ReadClue] reads it: "1,2", or "R___,1" where places are shown.
func WriteFeedback(rules game.Rules, clue game.Clue) string {
	if rules.Positions {
		return fmt.Sprintf("%s,%d", clue.Revealed(), clue.Near)
	}
	return fmt.Sprintf("%d,%d", clue.Exact, clue.Near)
}

// WriteClue writes a whole clue: "ACDF=1,2".
func WriteClue(rules game.Rules, clue game.Clue) string {
	return string(clue.Guess) + "=" + WriteFeedback(rules, clue)
}

// ReadClue reads a guess and its feedback however they were typed.
// Feedback that cannot be read, or that no code could give, gets an [InvalidClue] refusal.
func ReadClue(rules game.Rules, guess, feedback string) (game.Clue, error) {
	start, err := solver.Start(rules)
	if err != nil {
		return game.Clue{}, err
	}
	code, err := rules.ParseCode(guess)
	if err != nil {
		return game.Clue{}, err
	}
	if len(feedback) > game.MaxEntry {
		return game.Clue{}, InvalidClue.Because("That feedback is too long: the limit is %d bytes.", game.MaxEntry)
	}
	read := readCounts
	if rules.Positions {
		read = readPlaces
	}
	clue, err := read(code, feedback)
	if err != nil {
		return game.Clue{}, err
	}
	if start.Split(code)[clue.Feedback] == 0 {
		return game.Clue{}, InvalidClue.Because("No code could answer %s with %s: %s.",
			code, WriteFeedback(rules, clue), whyImpossible(rules, clue))
	}
	return clue, nil
}

// counts matches folded feedback: "12" from "1,2", or "X1N2" from "X=1 N=2".
var counts = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^X?(\d)N?(\d)$`) })

func readCounts(guess game.Code, feedback string) (game.Clue, error) {
	match := counts().FindStringSubmatch(game.Fold(feedback))
	if match == nil {
		return game.Clue{}, InvalidClue.Because(
			"Feedback is two numbers, such as 1,2: how many symbols are in the right place, then how many are in a wrong place.")
	}
	return game.Clue{Guess: guess, Feedback: game.Feedback{Exact: int(match[1][0] - '0'), Near: int(match[2][0] - '0')}}, nil
}

func readPlaces(guess game.Code, feedback string) (game.Clue, error) {
	const blanks = "_.-?*"
	var marks []rune // a symbol or a blank for each peg, then the count
	for _, c := range norm.NFKC.String(feedback) {
		if strings.ContainsRune(blanks, c) {
			marks = append(marks, game.Blank)
		} else {
			marks = append(marks, []rune(game.Fold(string(c)))...)
		}
	}
	if string(marks) == string(guess) {
		marks = append(marks, '0') // a win needs no count
	}
	pegs := len(guess)
	if len(marks) != pegs+1 || marks[pegs] < '0' || marks[pegs] > '9' {
		return game.Clue{}, InvalidClue.Because(
			"Feedback is the places that matched, with _ for the others, then the number of clues, such as %s,1.",
			game.Clue{Guess: guess, Feedback: game.Feedback{Places: 1}}.Revealed())
	}
	clue := game.Clue{Guess: guess, Feedback: game.Feedback{Near: int(marks[pegs] - '0')}}
	for peg, mark := range marks[:pegs] {
		switch mark {
		case game.Blank:
		case rune(guess[peg]):
			clue.Exact++
			clue.Places |= 1 << peg
		default:
			return game.Clue{}, InvalidClue.Because("Place %d of %s is %c, so its feedback is %c or _, not %q.",
				peg+1, guess, guess[peg], guess[peg], string(mark))
		}
	}
	return clue, nil
}

func whyImpossible(rules game.Rules, clue game.Clue) string {
	switch marks := clue.Exact + clue.Near; {
	case marks > rules.Pegs:
		return fmt.Sprintf("that is %d marks for %d pegs", marks, rules.Pegs)
	case clue.Exact == rules.Pegs-1 && clue.Near == 1:
		return "with every other peg in place, the last has no wrong place to be in"
	case clue.Near > 0 && strings.Count(string(clue.Guess), string(clue.Guess[0])) == rules.Pegs:
		return "a guess of one symbol cannot have it in a wrong place"
	default:
		return "its symbols cannot be arranged that way"
	}
}
