package course

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Scene is what the player sees at one moment of an exercise.
type Scene struct {
	Rules   game.Rules
	Heading string    // a word or two before Text
	Text    game.Text // the question, or why the answer was right or wrong

	Code     game.Code   // shown above the clues, with [game.Blank] where it is hidden
	CodeName string      // what Code is
	Clues    []game.Clue // the guesses on the board
	Unscored bool        // their answers are the question
	Focus    int         // the number of the clue that Text is about, or 0
	Row      game.Code   // the player's own, below the clues, with [game.Blank] where it is empty
	Marks    []Mark      // for each clue, where they are shown: what Code or Row would give it
	Left     []game.Code // the codes that still fit, where they are shown
	PickLeft bool        // any of those is a right answer
	Out      string      // the colours that are crossed out
	Splits   []Split     // guesses, side by side

	Input    Input
	Choices  []Choice // of [Choose]
	HasHelp  bool     // it takes the answer [Help]
	Solution string   // one right answer to the question
	Verdict  Verdict
}

// An Input is the sort of answer that a scene takes.
type Input string

// The sorts of answer.
const (
	Choose Input = "choose" // the Answer of one of the choices
	Score  Input = "score"  // exact and near: "1,2"
	Guess  Input = "guess"  // a code, as it was typed
	Colors Input = "colors" // some of the colours: "A,C"
)

// Help is the answer that asks to be shown how.
const Help = "help"

// A Choice is an answer to pick, shown as a label or as pegs.
type Choice struct {
	Answer string
	Label  string
	Code   game.Code
}

// A Verdict says how an exercise ended. It is empty until then.
type Verdict string

// The ways in which an exercise ends.
const (
	Right  Verdict = "right"
	Wrong  Verdict = "wrong"
	Helped Verdict = "helped" // the player was shown how, so it does not count
)

// judged ends an exercise.
func (s Scene) judged(right bool, why game.Text) Scene {
	s.Verdict, s.Heading, s.Text = Wrong, "Not quite.", why
	s.Input, s.Choices, s.HasHelp = "", nil, false
	if right {
		s.Verdict, s.Heading = Right, "Right!"
	}
	return s
}

// checkChoice refuses an answer that is not on offer.
func (s Scene) checkChoice(answer string) error {
	if !slices.ContainsFunc(s.Choices, func(c Choice) bool { return c.Answer == answer }) {
		return play.InvalidRequest.Because("Choose one of the answers.")
	}
	return nil
}
