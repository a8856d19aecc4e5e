// This file is the screen of past games.

package tui

import (
	"context"

	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A gameList is the player's games, fetched a page at a time as the player goes down it.
type gameList struct {
	m *model
	list
	games []play.Game
	table block  // a header, and a line for each game
	next  string // the cursor of the page that is not here yet
	page  lookup[play.Page]
}

func (m *model) openGames() {
	s := &gameList{m: m}
	m.open(s)
	s.fetch()
}

func (s *gameList) fetch() {
	query := play.Query{Limit: play.MaxLimit, Cursor: s.next}
	s.page.start(s.m, func(ctx context.Context) (play.Page, error) { return s.m.Player.Games(ctx, query) }, func() {
		s.games, s.next = append(s.games, s.page.value.Games...), s.page.value.Next
		s.table = text(report.Games(s.m.theme.Painter, s.games))
	})
}

func (s *gameList) step(by int) {
	s.move(by, len(s.games))
	if s.next != "" && !s.page.waiting() && s.chosen >= len(s.games)-maxHeight {
		s.fetch()
	}
}

func (s *gameList) choose() {
	g := s.games[s.chosen]
	if e := words.Result(g); e.Scored && e.CanReview {
		s.m.openReview(g)
		return
	}
	s.m.openGame(func(ctx context.Context) (play.Game, bool, error) {
		g, err := s.m.Player.Game(ctx, g.ID)
		return g, false, err
	})
}

func (s *gameList) keys() []key {
	if len(s.games) == 0 {
		return s.page.retryKey()
	}
	keys, g := s.m.scrollKeys("choose", s.step), s.games[s.chosen]
	e, enter := words.Result(g), key{names: "enter", does: "open", do: s.choose}
	switch {
	case !g.Over():
		enter.does = "resume"
	case e.Scored && e.CanReview:
		enter.names, enter.does = "enter ?", "review"
	}
	return append(keys, enter, s.m.shareKey(g, play.Review{}))
}

func (s *gameList) draw(width, height int) block {
	m := s.m
	return m.frame("past games", width, height, func(height int) block {
		placeholder := s.page.placeholder(m.theme, "Fetching your games...", width)
		if len(s.games) == 0 {
			return placeholder
		}
		line := func(i int) block {
			if i == s.chosen {
				return text(m.badge(padded(ansi.Strip(s.table.lines[i+1]), ansi.StringWidth(s.table.lines[0]))))
			}
			return text(m.unbadged(s.table.lines[i+1]))
		}
		header := text(m.pointer(false) + m.unbadged(s.table.lines[0]))
		return stack(header, s.list.draw(m.theme, len(s.games), height-1-placeholder.height(), line, s.choose), placeholder)
	})
}
