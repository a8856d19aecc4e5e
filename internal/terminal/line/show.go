package line

import (
	"cmp"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// showIntroduction says what a player needs to know of a game, leaving out what was true of the one before too.
func (l *gameLoop) showIntroduction(g play.Game) {
	before, first := l.game.Rules, l.game.ID == ""
	if !first && g.Rules == before && g.Kind.Ordinary() {
		return
	}
	if !first {
		l.say("")
	}
	l.say(l.Painter.Bold("Codebreaker: " + g.Title()))
	if !g.Kind.OneTry() {
		l.sayWrapped(words.GameGoal(g))
	}
	l.sayWrapped(words.Task(g))
	before.MaxGuesses = g.Rules.MaxGuesses // puzzles on one board differ in this
	if g.Rules != before {
		fmt.Fprint(l.Prompter, report.Legend(l.Painter, g.Rules))
	}
	switch {
	case first && words.NoHints(g) != "":
		l.say("Type help or give up at any time.")
	case first:
		l.say("Type help, hint or give up at any time.")
	}
	if !g.Over() {
		l.sayWrapped(words.HintWarning(g))
	}
}

// showBoard writes the lives and the rows: all of them on a terminal, and elsewhere those not yet written.
func (l *gameLoop) showBoard() {
	g := l.game
	if l.Prompter.OnTerminal() {
		l.shown = 0
		l.say("")
	}
	if !g.Kind.OneTry() {
		l.say(words.Lives(g.State))
	}
	if len(g.Clues) == 0 && !g.Over() {
		l.say("Code: " + l.Painter.Code(g.Rules, g.Found()))
	}
	left := g.CodesLeft()
	for row := l.shown; row < len(g.Clues); row++ {
		number := ""
		if g.Kind.OneTry() {
			number = fmt.Sprintf("%2d  ", row+1)
		}
		line := number + l.formatRow(g.Clues[row])
		if left != nil && g.Clues[row].Exact < g.Rules.Pegs {
			line += "   " + words.Codes(left[row+1]) + " left"
		}
		l.say(line)
	}
	l.shown = len(g.Clues)
}

func (l *gameLoop) formatRow(clue game.Clue) string {
	rules := l.game.Rules
	guessed := "Guessed: " + l.Painter.Code(rules, clue.Guess)
	if rules.Positions {
		return fmt.Sprintf("Code: %s   %s   Clues: %d", l.Painter.Code(rules, clue.Revealed()), guessed, clue.Near)
	}
	return fmt.Sprintf("%s   X=%d N=%d", guessed, clue.Exact, clue.Near)
}

func (l *gameLoop) showHelp() {
	g, p := l.game, l.Painter
	commands := [][]string{
		{"y, n", "play on, or leave"},
		{"review", "go over this game with the coach"},
		{"explain", "see how to work the code out, after a loss or a puzzle"},
		{"share", "show the game off, without spoiling it"},
	}
	if !g.Over() {
		secret, clue := g.Rules.Example()
		l.say("")
		l.sayWrapped(cmp.Or(words.Task(g), fmt.Sprintf("Find the hidden code. A win on the next guess scores %d.", g.AtStake())))
		l.say(report.Legend(p, g.Rules) + "If the code were " + p.Code(g.Rules, secret) + " you might see:\n  " + l.formatRow(clue))
		commands = [][]string{
			{"a code", "guess. Case and spaces do not matter, and a mistake costs nothing"},
			{"hint", "get a hint with its reasons; again for the next"},
			{"give up", "end this game"},
		}
	}
	boss := "leave at once and wipe the screen; it can be anywhere in an entry"
	if g.Rules.ZeroIsSymbol() {
		boss = "leave at once and wipe the screen, if it is typed by itself"
	}
	l.say("\n" + p.Table([]string{"Type", "To"}, append(commands,
		[]string{"puzzle", "solve a puzzle; this game is kept"},
		[]string{"drill", "start a drill, made from one of your own mistakes"},
		[]string{"progress", "see your skill, and the habits that cost you most"},
		[]string{"calendar", "see which dailies you have played"},
		[]string{"quit", "leave; this game is kept"},
		[]string{"0", boss},
	)))
}
