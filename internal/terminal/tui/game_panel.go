package tui

import (
	"fmt"
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// The panel is the text that goes with the pegboard: beside it, or in a narrow window under it.
const (
	gutter    = 3
	minPanel  = 28
	goodPanel = 42 // the longest question on one line
)

// A section is a part of the panel. Where there is no room for all, those of least need go first.
type section struct {
	block
	need int
}

const (
	nice = iota
	useful
	wanted
	vital
)

// arrange sets sections out within a height, apart from each other if there is room.
func arrange(height int, sections ...section) block {
	for {
		blocks, least := make([]block, len(sections)), 0
		for i, s := range sections {
			if blocks[i] = s.block; s.need < sections[least].need {
				least = i
			}
		}
		if all := spaced(blocks...); all.height() <= height {
			return all
		}
		if all := stack(blocks...); sections[least].need == vital || sections[least].need == wanted && all.height() <= height {
			return all.cut(0, min(height, all.height()))
		}
		sections = slices.Delete(sections, least, least+1)
	}
}

func (b *gameScreen) draw(width, height int) block {
	g := b.game
	p := pegboard{
		theme: b.m.theme, game: g, rows: g.Rules.MaxGuesses, focus: -1,
		pickRow: func(row int) { b.recall(len(g.Clues) - row) }, submit: b.guess,
	}
	if !g.Over() {
		p.focus, p.draft = len(g.Clues), b.draft
	}
	p.fit(width-gutter-goodPanel, height)
	if room := width - p.width() - gutter; room >= minPanel {
		b.bringIntoView(&p)
		// The board may grow during a game, but nothing moves up for it.
		top := max(0, min(height-p.height(), height-p.top()-p.rows*max(int(p.size), int(medium)))/2)
		panel := arrange(height-top-1, append([]section{{b.heading(room), vital}}, b.sections(room, p.size)...)...)
		return beside(p.draw(), gap(gutter), stack(gap(0), panel)).cut(-top, max(height, p.height()))
	}
	const panelLines = 6
	p.fit(0, height-1-panelLines)
	b.bringIntoView(&p)
	return stack(b.heading(width), p.draw(), arrange(height-1-p.height(), b.sections(width, small)...))
}

// bringIntoView shows the row in play with the one after it, unless the player has scrolled away.
func (b *gameScreen) bringIntoView(p *pegboard) {
	p.scrollTo(len(b.game.Clues) + 1)
	first := clamp(p.first+b.scrolled, 0, p.rows-p.shown)
	b.scrolled, p.first = first-p.first, first
}

func (b *gameScreen) heading(width int) block {
	heading := b.m.heading(b.game.Title())
	if hinted := beside(heading, text(b.m.Faint(", hinted"))); b.game.Hinted && hinted.width() <= width {
		heading = hinted
	}
	return heading.within(width)
}

func (b *gameScreen) sections(width int, s size) []section {
	m, g := b.m, b.game
	lives := section{b.lives(width), vital}
	question := section{balance(b.question(), width, m.Bold), vital}
	status := section{m.status(width), vital}
	notes := section{wrap(strings.Join(b.notes, " "), width, plain), wanted}
	warning := section{wrap(m.Warning, width, m.Bad), wanted}
	if g.Over() {
		return []section{
			lives, {b.banner(width), nice}, {b.result(width), wanted}, question, status, notes, warning,
			{b.drawStandings(width), wanted}, {b.nextDaily(width), useful},
			{balance("Press ? to go over this game with the coach.", width, m.Faint), nice},
		}
	}
	if !b.confirmingGiveUp {
		question.block = balance(b.question(), width, plain)
		if status.height() > 0 || b.asked > 0 {
			question.need = useful
		}
	}
	if s != large || g.Rules.Colors*s.width() >= width {
		s = small
	}
	sections := []section{lives, {m.withRim(m.palette(g.Rules, s, width, b.write)), wanted}, question, status}
	sections = append(sections, b.hints(width)...)
	return append(sections, notes, warning, section{b.legend(width), nice})
}

func (b *gameScreen) lives(width int) block {
	m, g := b.m, b.game
	line := text(m.Bold(fmt.Sprintf("Lives: %d", g.GuessesLeft())))
	hearts := text("  " + m.Bad(strings.Repeat(m.Either("♥", "*"), g.GuessesLeft())) + m.Faint(strings.Repeat(m.noKey(), g.Rules.MaxGuesses-g.GuessesLeft())))
	stake := text(m.Faint(fmt.Sprintf("  for %d points", g.AtStake())))
	if line.width()+hearts.width() <= width {
		line = beside(line, hearts)
	}
	if line.width()+stake.width() <= width && !g.Over() {
		line = beside(line, stake)
	}
	return line
}

// hints are the steps that have been asked for.
func (b *gameScreen) hints(width int) []section {
	m, advice := b.m, b.advice.value
	sections := []section{{b.advice.placeholder(m.theme, "The coach is thinking...", width), vital}}
	told := min(b.asked, len(advice.Hints))
	for i, step := range advice.Hints[:told] {
		tag := fmt.Sprintf("Hint %d of %d:", i+1, len(advice.Hints))
		hint := wrap(tag+" "+step.Text, width, plain)
		hint.lines[0] = strings.Replace(hint.lines[0], tag, m.Good(tag), 1)
		need := useful
		if i == told-1 {
			need = vital
		}
		sections = append(sections, section{hint, need})
	}
	return sections
}

// legend teaches the key pegs, and whatever is unusual in the rules.
func (b *gameScreen) legend(width int) block {
	m, rules := b.m, b.game.Rules
	symbol := "symbol"
	if rules.ColorNames() != nil {
		symbol = "colour"
	}
	lines := []string{ // the coach and the refusals call the key pegs X and N
		m.Either("● ", "") + "X: right " + symbol + ", right place",
		m.Either("○ ", "") + "N: right " + symbol + ", wrong place",
	}
	if rules.Positions {
		lines = []string{"Code: the places that match", "Clues: right " + symbol + ", wrong place"}
	}
	if !rules.Repeats {
		lines = append(lines, "No "+symbol+" repeats.")
	}
	if rules.Hard {
		lines = append(lines, "Each guess must fit every clue so far.")
	}
	if b.game.Kind.HasStandings() && !b.game.Hinted {
		lines = append(lines, "A hint takes you out of the standings.")
	}
	return wrap(strings.Join(lines, "\n"), width, m.Faint)
}

// banner is the result in large letters.
func (b *gameScreen) banner(width int) block {
	lines, paint := "█ █ █▀█ █ █   █   █ █ █▄ █\n▀█▀ █ █ █ █   █ █ █ █ █▀██\n ▀  ▀▀▀ ▀▀▀   ▀▀▀▀▀ ▀ ▀  ▀", b.m.Good
	if b.game.Status() == game.Lost {
		lines, paint = "█ █ █▀█ █ █   █   █▀█ █▀▀ █▀▀\n▀█▀ █ █ █ █   █   █ █ ▀▀█ █▀▀\n ▀  ▀▀▀ ▀▀▀   ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀", b.m.Bad
	}
	banner := text(lines)
	if !b.m.Unicode || banner.width() > width {
		return block{}
	}
	for i, line := range banner.lines {
		banner.lines[i] = paint(line)
	}
	return banner
}

func (b *gameScreen) result(width int) block {
	if g := b.game; g.Status() == game.Won {
		return text(b.m.Bold(fmt.Sprintf("Score: %d", g.Score())) + b.m.Faint("  in "+words.Count(len(g.Clues), "guess", "guesses")))
	}
	return wrap("The code was "+b.game.Secret.Spaced(), width, plain)
}

func (b *gameScreen) drawStandings(width int) block {
	if !b.standings.ready {
		return b.standings.placeholder(b.m.theme, "Fetching the standings...", width)
	}
	return text(report.Standings(b.m.narrowed(width), b.game, b.standings.value))
}

func (b *gameScreen) nextDaily(width int) block {
	if b.game.Kind != game.Daily {
		return block{}
	}
	return wrap(report.NextDaily(b.game, b.m.Now()), width, plain)
}
