// This file is the screen on which two players play a match.

package tui

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A matchScreen shows each phase of a match.
type matchScreen struct {
	m       *model
	match   match.Match
	usual   game.Rules  // the board that a new match is offered first
	turn    *gameScreen // lends its draft, notes and drawing; its own moves, which go to the player, are never used
	peeking bool        // the maker's code is uncovered
	notice  string      // it goes with the next move
	warning string      // why the match is not being saved
}

// PlayMatch resumes a match if it is unfinished, and otherwise asks who is playing. The session needs no player.
func (s Session) PlayMatch(ctx context.Context, last match.Match, usual game.Rules) error {
	return s.run(ctx, func(m *model) { m.showMatch(last, usual) })
}

// openMatch offers a match on the board of the game in view, unless there is one to resume.
func (m *model) openMatch() {
	last, err := m.Matches.Load()
	m.showMatch(last, m.usualRules)
	m.refusal = err
}

func (m *model) showMatch(last match.Match, usual game.Rules) {
	s := &matchScreen{m: m, usual: usual}
	if last.Unfinished() {
		s.show(last)
		s.notice = words.MatchResumed(last)
		m.open(s)
		return
	}
	m.open(newMatchForm(m, last, usual, func(started match.Match) {
		m.back()
		m.open(s)
		s.advance(started, nil)
	}))
}

// A matchMenu is a menu that Tab closes onto its match, and not onto any game beneath that.
type matchMenu struct{ *menu }

func (s matchMenu) keys() []key { return append(s.menu.keys(), key{names: "tab", do: s.m.back}) }

func (s *matchScreen) openMenu() {
	m := s.m
	items := []item{
		{"P", "Play on", "go back to the match", m.back},
		{"N", "New match", "change the players or their boards", func() { m.back(); s.openForm() }},
	}
	if m.canGoBack() {
		items = append(items, item{"M", "Main menu", "the match is kept for next time", func() { m.closeAll(); m.openMenu() }})
	}
	items = append(items, item{"X", "Exit", "the match is kept for next time", m.leave})
	m.open(matchMenu{&menu{m: m, title: "match menu", groups: []menuGroup{{"", items}}}})
}

func (s *matchScreen) openForm() {
	s.m.open(newMatchForm(s.m, s.match, s.usual, func(started match.Match) {
		s.m.back()
		s.advance(started, nil)
	}))
}

// advance takes the result of a move: it shows the refusal, or saves and shows the match.
func (s *matchScreen) advance(next match.Match, refusal error) {
	s.m.refusal = refusal
	if refusal != nil {
		return
	}
	s.warning = ""
	if err := s.m.Matches.Save(next); err != nil {
		s.warning = words.MatchNotSaved(err)
	}
	s.show(next)
}

// show moves on to a position. The breaker's notes carry over within a turn.
func (s *matchScreen) show(next match.Match) {
	turn := s.m.newGameScreen(next.Game())
	if next.Phase() == match.Breaking && s.match.Phase() == match.Breaking {
		s.turn.draft.clear()
		turn.draft, turn.notes.crossed = s.turn.draft, s.turn.notes.crossed
	}
	s.match, s.turn, s.peeking, s.notice = next, turn, false, ""
}

func (s *matchScreen) entering() bool {
	return s.match.Phase() == match.Setting || s.match.Phase() == match.Breaking
}

func (s *matchScreen) takesZero() bool { return s.turn.game.Rules.ZeroIsSymbol() }

func (s *matchScreen) write(entry string) {
	if s.entering() {
		s.turn.write(entry)
	}
}

func (s *matchScreen) guess() { s.advance(s.match.Guess(s.turn.draft.submit())) }

func (s *matchScreen) keys() []key {
	turn := s.turn
	enter := func(does string, do func()) []key { return []key{{names: "enter", does: does, do: do}} }
	carryOn := func() { s.advance(s.match.Continue()) }
	var keys []key
	switch phase := s.match.Phase(); {
	case turn.confirmingGiveUp:
		return turn.confirmKeys(func() { s.advance(s.match.GiveUp()) })
	case turn.notes.editing:
		return turn.noteKeys()
	case phase == match.Setting:
		keys = slices.Concat(turn.draft.keys(), enter("set it", func() { s.advance(s.match.Set(turn.draft.submit())) }),
			[]key{{names: "?", does: "peek", do: func() { s.peeking = !s.peeking }}})
	case phase == match.HandOver:
		keys = enter("start", carryOn)
	case phase == match.Breaking:
		keys = slices.Concat(turn.draft.keys(), enter("guess", s.guess), turn.turnKeys(), turn.recallKeys())
	case phase == match.TurnOver:
		keys = enter("go on", carryOn)
	default: // not Enter, which a winning guess may have been followed by
		keys = []key{{names: "y", does: "rematch", do: func() { s.advance(s.match.Rematch(), nil) }}}
	}
	return slices.Concat(keys, turn.scrollKeys(), []key{{names: "tab", does: "menu", do: s.openMenu}})
}

func (s *matchScreen) draw(width, height int) block {
	if s.match.Phase() == match.Setting {
		body := func(height int) block { return arrange(height, s.settingSections(width)...) }
		return s.m.frame(words.MatchTurn(s.match), width, height, body)
	}
	return withPanel(s.turn.pegboard(s.match.Phase() == match.Breaking, s.guess), s.m.heading(words.MatchTurn(s.match)), s.sections, width, height)
}

// news is what every phase has to say: the score, whose move it is, and any notice.
func (s *matchScreen) news(width int) []section {
	m := s.m
	return []section{
		{wrap(s.notice, width, plain), wanted}, {wrap("Score: "+words.MatchScore(s.match), width, plain), vital},
		{wrap(words.MatchHeadline(s.match), width, m.Bold), vital}, {wrap(words.MatchDetail(s.match), width, plain), wanted},
		{wrap(s.warning, width, m.Bad), wanted},
	}
}

func (s *matchScreen) sections(width int, _ size) []section {
	m, sections := s.m, s.news(width)
	if s.match.Phase() != match.Breaking {
		return sections
	}
	return append(sections,
		section{s.turn.drawPalette(small, width), wanted}, s.turn.question(words.MatchGiveUp(s.match), width),
		section{m.status(width), vital}, section{s.turn.legend(width), useful})
}

func (s *matchScreen) settingSections(width int) []section {
	mode := covered
	if s.peeking {
		mode = editing
	}
	return append(s.news(width),
		section{s.m.drawLoneDraft(s.turn.draft, small, mode), vital}, section{s.turn.drawPalette(small, width), wanted},
		section{wrap(words.Repeats(s.turn.game.Rules), width, s.m.Faint), nice})
}
