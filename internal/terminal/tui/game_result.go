// This file is the text and the keys of the game screen once the game is over.

package tui

import (
	"context"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// fetchResult asks for what follows a finished game. The result does not wait for it.
func (b *gameScreen) fetchResult() {
	m, g := b.m, b.game
	b.review.start(m, m.reviewOf(g), nil)
	if g.Kind.HasStandings() {
		b.standings.start(m, func(ctx context.Context) (play.Standings, error) { return m.Player.Standings(ctx, g.ID) }, nil)
	}
	if g.Kind.KeepsStreak() {
		b.streak.start(m, func(ctx context.Context) (play.Streak, error) { return play.NewStreak(ctx, m.Player, m.Now()) }, nil)
	}
}

// ending is the game's, with what the coach says once that has come.
func (b *gameScreen) ending() play.Ending {
	e := words.Ending(b.game, b.review.value)
	e.HasSolution = e.HasSolution && (!b.review.ready || len(b.review.value.Solution) > 0)
	return e
}

func (m *model) nextKey(e play.Ending) key {
	return key{names: "y", does: strings.ToLower(e.NextLabel), do: func() { m.startGame(e.Next) }}
}

func (b *gameScreen) resultKeys() []key {
	m, g, e := b.m, b.game, b.ending()
	keys := []key{
		m.nextKey(e), {names: "n q", do: m.leave},
		{names: "up", do: func() { b.scroll(-1) }}, {names: "down", do: func() { b.scroll(1) }},
	}
	if e.CanReview {
		keys = append(keys, key{names: "?", does: "review", do: func() { m.openReview(g) }})
	}
	if e.HasSolution { // with no review, ? is the solution too
		keys = append(keys, key{names: "w ?", does: "work it out", do: func() { m.openSolution(g) }})
	}
	return append(keys, m.shareKey(g, b.review.value), m.helpKey())
}

func (b *gameScreen) resultSections(width int) []section {
	m, e := b.m, b.ending()
	var offer string
	switch {
	case e.HasSolution:
		offer = "Press W to see how to work the code out."
	case e.CanReview:
		offer = "Press ? to go over this game with the coach."
	}
	return []section{
		{b.lives(width), vital}, {b.banner(e, width), nice}, {b.result(e, width), vital}, {b.debrief(e, width), wanted},
		{b.drawStandings(width), wanted}, {b.nextDaily(width), useful},
		{balance(offer, width, m.Faint), useful},
		{balance(words.AgainQuestion(e), width, m.Bold), vital}, {m.status(width), vital},
	}
}

// banner is the result in large letters.
func (b *gameScreen) banner(e play.Ending, width int) block {
	lines, paint := "█ █ █▀█ █ █   █   █ █ █▄ █\n▀█▀ █ █ █ █   █ █ █ █ █▀██\n ▀  ▀▀▀ ▀▀▀   ▀▀▀▀▀ ▀ ▀  ▀", b.m.Good
	if e.Lost {
		lines, paint = "█ █ █▀█ █ █   █   █▀█ █▀▀ █▀▀\n▀█▀ █ █ █ █   █   █ █ ▀▀█ █▀▀\n ▀  ▀▀▀ ▀▀▀   ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀", b.m.Bad
	}
	banner := text(lines)
	if !b.m.Unicode || !e.Scored || banner.width() > width {
		return block{}
	}
	for i, line := range banner.lines {
		banner.lines[i] = paint(line)
	}
	return banner
}

func (b *gameScreen) result(e play.Ending, width int) block {
	m, g := b.m, b.game
	var secret block
	if e.Lost && e.Secret != "" {
		secret = wrap("The code was "+e.Secret.Spaced(), width, plain)
	}
	switch {
	case e.Points != "" && e.Won:
		return text(m.Bold(words.Score(g)) + m.Faint("  in "+words.Guesses(len(g.Clues))))
	case e.Scored:
		return stack(secret, text(m.Bold(words.Score(g))))
	case e.Won:
		return wrap(e.Headline, width, func(line string) string { return m.Bold(m.Good(line)) })
	default:
		return stack(wrap(e.Headline, width, m.Bold), secret)
	}
}

// debrief is the skill and the takeaway. After an ordinary game it is an extra, so nothing stands in for it.
func (b *gameScreen) debrief(e play.Ending, width int) block {
	switch {
	case b.review.ready:
		return wrap(words.Debrief(e), width, plain)
	case !e.Scored:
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
	if !b.streak.ready {
		return block{}
	}
	return wrap(words.NextDaily(b.streak.value, b.m.Now()), width, plain)
}
