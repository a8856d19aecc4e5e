package line

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// showBoard writes the lives and the rows: all of them on a terminal, and elsewhere those not yet written.
func (l *gameLoop) showBoard() {
	g := l.game
	if l.Prompter.OnTerminal() {
		l.shown = 0
		l.say("")
	}
	l.say(fmt.Sprintf("Lives: %d", g.GuessesLeft()))
	if len(g.Clues) == 0 && !g.Over() {
		l.say("Code: " + l.Painter.Code(g.Rules, g.Found()))
	}
	for _, clue := range g.Clues[min(l.shown, len(g.Clues)):] {
		l.say(l.row(clue))
	}
	l.shown = len(g.Clues)
}

func (l *gameLoop) row(clue game.Clue) string {
	rules := l.game.Rules
	guessed := "Guessed: " + l.Painter.Code(rules, clue.Guess)
	if rules.Positions {
		return fmt.Sprintf("Code: %s   %s   Clues: %d", l.Painter.Code(rules, clue.Revealed()), guessed, clue.Near)
	}
	return guessed + "   " + fmt.Sprintf("X=%d N=%d", clue.Exact, clue.Near)
}

func (l *gameLoop) showHelp() {
	rules := l.game.Rules
	boss := "0        anywhere in an entry: leave at once and wipe the screen"
	if rules.ZeroIsSymbol() {
		boss = "0        by itself: leave at once and wipe the screen"
	}
	secret, guess := example(rules)
	fmt.Fprintf(l.Prompter, `
%s
If the code were %s you might see:
  %s

Type a code in any case, with or without spaces. A mistyped or repeated
guess costs nothing. A win on the next guess scores %d.
  hint     the codes left; again for a fact, and again for the best guess
  give up  end this game as a loss, and see the code
  quit     leave; the game is kept for next time
  %s

`, report.Rules(l.Painter, rules), l.Painter.Code(rules, secret),
		l.row(game.Clue{Guess: guess, Feedback: rules.Feedback(secret, guess)}), l.game.AtStake(), boss)
}

// example is a secret, and a guess with one peg in place and the others moved along: ABCD and ACDF in classic.
func example(rules game.Rules) (secret, guess game.Code) {
	symbols := strings.Repeat(rules.Symbols(), game.MaxPegs)
	secret = game.Code(symbols[:rules.Pegs])
	last := game.Code(symbols[rules.Colors-1:][:1])
	if rules.Colors <= rules.Pegs {
		last = secret[1:2]
	}
	return secret, secret[:1] + secret[2:] + last
}
