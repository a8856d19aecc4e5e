// This file is the text and the keys of the game screen once the game is over.

package tui

import (
	"context"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// fetchResult asks for what follows a finished game. The result does not wait for it.
func (b *gameScreen) fetchResult() {
	b.fetchReview()
	if player, g := b.m.Player, b.game; g.Kind.HasStandings() {
		b.standings.start(b.m, func(ctx context.Context) (play.Standings, error) { return player.Standings(ctx, g.ID) }, nil)
	}
}

func (b *gameScreen) fetchReview() {
	player, id := b.m.Player, b.game.ID
	b.review.start(b.m, func(ctx context.Context) (play.Review, error) { return player.Review(ctx, id) }, nil)
}

// hasSolution is [report.HasSolution], unless the solution has come and has no steps.
func (b *gameScreen) hasSolution() bool {
	return report.HasSolution(b.game) && (!b.review.ready || len(b.review.value.Solution) > 0)
}

func (b *gameScreen) resultKeys() []key {
	m, g := b.m, b.game
	keys := []key{
		{names: "y", label: "Y", does: strings.ToLower(words.NextLabel(g)), do: func() { m.startGame(g.Next()) }},
		{names: "n q", do: m.leave},
		{names: "up", do: func() { b.scroll(-1) }}, {names: "down", do: func() { b.scroll(1) }},
	}
	if !g.Kind.OneTry() || g.Kind.Judged() { // a puzzle has no guesses to review, so its ? is the solution too
		keys = append(keys, key{names: "?", label: "?", does: "review", do: func() { m.openReview(g) }})
	}
	if b.hasSolution() {
		keys = append(keys, key{names: "w ?", label: "W", does: "work it out", do: func() { m.openSolution(g) }})
	}
	if !g.Kind.OneTry() {
		keys = append(keys, key{names: "s", label: "S", does: "share", do: func() { m.openShare(g) }})
	}
	return append(keys, m.helpKey())
}

func (b *gameScreen) resultSections(width int) []section {
	m, g := b.m, b.game
	offer := "Press ? to go over this game with the coach."
	switch {
	case b.hasSolution():
		offer = "Press W to see how to work the code out."
	case g.Kind.Judged():
		offer = "Press ? to see why."
	}
	return []section{
		{b.lives(width), vital}, {b.banner(width), nice}, {b.result(width), vital}, {b.debrief(width), wanted},
		{b.drawStandings(width), wanted}, {b.nextDaily(width), useful},
		{balance(offer, width, m.Faint), useful},
		{balance(words.AgainQuestion(g), width, m.Bold), vital}, {m.status(width), vital},
	}
}

// brokenClue marks the first clue of a puzzle that its wrong answer does not fit, and that answer.
func (b *gameScreen) brokenClue() play.Step {
	g := b.game
	if !g.Kind.OneTry() || g.Kind.Judged() || g.OwnGuesses() == 0 || g.Status() == game.Won {
		return play.Step{}
	}
	return play.Step{Rows: []int{g.Rules.FirstBroken(g.Clues[g.Given].Guess, g.Clues), g.Given}}
}

// banner is the result in large letters.
func (b *gameScreen) banner(width int) block {
	lines, paint := "█ █ █▀█ █ █   █   █ █ █▄ █\n▀█▀ █ █ █ █   █ █ █ █ █▀██\n ▀  ▀▀▀ ▀▀▀   ▀▀▀▀▀ ▀ ▀  ▀", b.m.Good
	if b.game.Status() == game.Lost {
		lines, paint = "█ █ █▀█ █ █   █   █▀█ █▀▀ █▀▀\n▀█▀ █ █ █ █   █   █ █ ▀▀█ █▀▀\n ▀  ▀▀▀ ▀▀▀   ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀", b.m.Bad
	}
	banner := text(lines)
	if !b.m.Unicode || b.game.Kind.OneTry() || banner.width() > width {
		return block{}
	}
	for i, line := range banner.lines {
		banner.lines[i] = paint(line)
	}
	return banner
}

func (b *gameScreen) result(width int) block {
	m, g := b.m, b.game
	secret := wrap("The code was "+g.Secret.Spaced(), width, plain)
	switch won := g.Status() == game.Won; {
	case g.Kind.Judged():
		return wrap(words.OneTryResult(g, b.review.value), width, m.Bold)
	case g.Kind.OneTry() && won:
		return wrap(words.OneTryResult(g, b.review.value), width, func(line string) string { return m.Bold(m.Good(line)) })
	case g.Kind.OneTry():
		return stack(wrap(words.OneTryResult(g, b.review.value), width, m.Bold), secret)
	case won:
		return text(m.Bold(words.Score(g.State)) + m.Faint("  in "+words.Guesses(len(g.Clues))))
	default:
		return stack(secret, text(m.Bold(words.Score(g.State))))
	}
}

// debrief is the skill and the lesson. After an ordinary game it is an extra, so nothing stands in for it.
func (b *gameScreen) debrief(width int) block {
	switch {
	case b.review.ready:
		return wrap(strings.Join(words.Debrief(b.game, b.review.value), "\n"), width, plain)
	case b.game.Kind.OneTry():
		return b.review.placeholder(b.m.theme, coachThinking, width)
	default:
		return block{}
	}
}

func (b *gameScreen) drawStandings(width int) block {
	switch {
	case !b.standings.ready:
		return b.standings.placeholder(b.m.theme, "Fetching the standings...", width)
	case b.standings.value.Solo:
		return block{}
	default:
		return text(report.Standings(b.m.narrowed(width), b.game, b.standings.value))
	}
}

func (b *gameScreen) nextDaily(width int) block {
	if b.game.Kind != game.Daily {
		return block{}
	}
	return wrap(report.NextDaily(b.game, b.m.Now()), width, plain)
}
