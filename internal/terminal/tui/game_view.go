// This file draws the game screen, and its text while the game is in progress.

package tui

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/words"
)

func (b *gameScreen) draw(width, height int) block {
	p, e := b.pegboard(!b.game.Over(), b.guess), words.Result(b.game)
	p.game.Secret = e.Secret
	if e.BrokenRow >= 0 {
		p.lit.Rows = []int{e.BrokenRow, b.game.Given}
	}
	heading := b.m.heading(b.game.Title())
	if b.game.Hinted {
		heading = beside(heading, text(b.m.Faint(", hinted")))
	}
	return withPanel(p, heading, b.sections, width, height)
}

// pegboard pictures the game, with the draft, the notes and the hint if it is being played.
func (b *gameScreen) pegboard(playing bool, submit func()) pegboard {
	g := b.game
	p := pegboard{theme: b.m.theme, game: g, rows: g.Rows(), focus: -1, scrolled: &b.scrolled}
	if playing {
		p.focus, p.draft, p.crossed = len(g.Clues), b.draft, b.notes.crossed
		b.hints.showOn(&p)
		p.pickRow, p.submit = func(row int) { b.recall(len(g.Clues) - row) }, submit
	}
	if b.notes.editing {
		p.draftMode = holding
	}
	return p
}

// question asks for a guess, or for what interrupts it: notes, or whether to give up despite a warning.
func (b *gameScreen) question(warning string, width int) section {
	m, rules := b.m, b.game.Rules
	switch {
	case b.confirmingGiveUp:
		return section{stack(wrap(warning, width, plain), wrap("Give up (Y/N)?", width, m.Bold)), vital}
	case b.notes.editing:
		help := fmt.Sprintf("Notes: type a %s to cross it out. Space holds a peg in the row for your next guess.", rules.Noun())
		return section{wrap(help, width, m.Bold), vital}
	default:
		return section{balance(words.GuessQuestion(rules, m.exitKeyName()), width, plain), vital}
	}
}

func (b *gameScreen) sections(width int, pegs size) []section {
	notices := []section{{wrap(strings.Join(b.notices, " "), width, plain), wanted}, {wrap(b.m.Warning, width, b.m.Bad), wanted}}
	if b.game.Over() {
		return append(b.resultSections(width), notices...)
	}
	return slices.Concat(b.playSections(width, pegs), notices, []section{{b.legend(width), nice}})
}

func (b *gameScreen) playSections(width int, pegs size) []section {
	m, g := b.m, b.game
	if pegs != large || g.Rules.Colors*pegs.width() >= width {
		pegs = small
	}
	status, hints := section{m.status(width), vital}, b.hints.sections(m.theme, width)
	question, task := b.question(words.Prompts(g).Warning, width), section{wrap(words.Task(g), width, m.Bold), wanted}
	if !b.confirmingGiveUp && !b.notes.editing && (status.height() > 0 || len(hints) > 0) {
		question.priority, task.priority = nice, nice
	}
	return append([]section{
		{b.lives(width), vital}, task, {b.drawPalette(pegs, width), wanted}, question, status,
		{wrap(words.HintWarning(g), width, m.Faint), wanted},
	}, hints...)
}

func (b *gameScreen) lives(width int) block {
	m, g := b.m, b.game
	if g.Kind.OneTry() {
		return block{}
	}
	line, left := text(m.Bold(words.Lives(g.State))), g.GuessesLeft()
	hearts := text("  " + m.Bad(strings.Repeat(m.Either("♥", "*"), left)) + m.Faint(strings.Repeat(m.noKey(), g.Rules.MaxGuesses-left)))
	stake := text(m.Faint(fmt.Sprintf("  for %d points", g.AtStake())))
	if left := g.CodesLeft(); left != nil {
		stake = text("  " + words.Codes(left[len(g.Clues)]) + " left")
	}
	if line.width()+hearts.width() <= width {
		line = beside(line, hearts)
	}
	if line.width()+stake.width() <= width && !g.Over() {
		line = beside(line, stake)
	}
	return line
}

// legend teaches the key pegs, and whatever is unusual in the rules.
func (b *gameScreen) legend(width int) block {
	m, rules := b.m, b.game.Rules
	lines := []string{m.exactKey() + " Exact. " + words.ExactMeans(rules), m.nearKey() + " Near. " + words.NearMeans(rules)}
	if rules.Positions {
		lines = words.AnswerLabels(rules)
	}
	if !rules.Repeats {
		lines = append(lines, words.Repeats(rules))
	}
	if rules.Hard {
		lines = append(lines, words.HardRule)
	}
	return wrap(strings.Join(lines, "\n"), width, m.Faint)
}
