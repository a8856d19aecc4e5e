// This file is the screen that walks through a worked solution.

package tui

import (
	"slices"
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A solutionScreen walks through the worked solution of a finished game.
type solutionScreen struct {
	m      *model
	game   play.Game
	review lookup[play.Review]
	step   int // from 0; the conclusion comes after the last
}

func (m *model) openSolution(g play.Game) {
	s := &solutionScreen{m: m, game: g}
	m.open(s)
	s.review.start(m, m.reviewOf(g), nil)
}

func (s *solutionScreen) steps() []play.Part { return inParts(s.review.value.Solution) }

func (s *solutionScreen) move(by int) { s.step = clamp(s.step+by, 0, len(s.steps())) }

func (s *solutionScreen) keys() []key {
	m := s.m
	forward, back := key{names: "right enter space ? w >", do: func() { s.move(1) }}, key{names: "left <", do: func() { s.move(-1) }}
	if s.step < len(s.steps()) {
		forward.label, forward.does = m.Either("→", "Right"), "next step"
	}
	if s.step > 0 {
		back.label, back.does = m.Either("←", "Left"), "step back"
	}
	return slices.Concat(s.review.retryKey(), []key{forward, back, m.nextKey(words.Result(s.game))}, m.scrollKeys("", s.move))
}

// draw hides the secret, whose places fill in as the steps prove them.
func (s *solutionScreen) draw(width, height int) block {
	g, steps := s.game, s.steps()
	g.Secret = ""
	if g.Kind.OneTry() {
		g.Clues = g.Clues[:g.Given]
	}
	p := pegboard{theme: s.m.theme, game: g, rows: len(g.Clues), focus: -1, scrolled: new(0), proved: steps[:min(s.step+1, len(steps))]}
	if s.step < len(steps) {
		p.lit = steps[s.step]
	}
	return withPanel(p, s.m.heading(strings.ToLower(words.SolutionTitle)), s.sections, width, height)
}

func (s *solutionScreen) sections(width int, _ size) []section {
	m, steps := s.m, s.steps()
	sections := m.stepSections(steps, s.step, width)
	switch {
	case !s.review.ready:
		sections = append(sections, section{s.review.placeholder(m.theme, coachThinking, width), vital})
	case len(steps) == 0:
		sections = append(sections, section{wrap(words.NoSolution, width, plain), vital})
	case s.step == len(steps):
		sections = append(sections, section{wrap(words.ReviewConclusion(s.game, s.review.value), width, m.Bold), vital})
	}
	return append(sections, section{m.status(width), vital})
}
