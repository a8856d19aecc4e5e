package tui

import (
	"context"
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A page is a screen to read, which scrolls if it is long.
type page struct {
	m     *model
	title string
	body  func(width int) block
	first int  // the first line in view
	long  bool // when last drawn, it did not fit
}

func (p *page) keys() []key {
	does := ""
	if p.long {
		does = "scroll"
	}
	return p.m.scrollKeys(does, func(by int) { p.first = max(0, p.first+by) })
}

func (p *page) draw(width, height int) block {
	return p.m.frame(p.title, width, height, func(height int) block {
		body := p.body(width)
		if p.long = body.height() > height; p.long {
			height--
		}
		p.first = clamp(p.first, 0, body.height()-height)
		view := body.cut(p.first, height)
		if below := body.height() - p.first - height; below > 0 {
			view = stack(view, text(p.m.Faint(fmt.Sprintf("%s %d more", p.m.Either("▾", "v"), below))))
		}
		return view
	})
}

func (m *model) openHelp() {
	rules := m.current.game.Rules
	exit := [2]string{"0, Ctrl-C", "leave at once; the game is kept for next time"}
	if rules.ZeroIsSymbol() {
		exit[0] = "Ctrl-C"
	}
	keys := [][2]string{
		{rules.Symbols(), "place a peg; or click the palette, or paste a code"},
		{"Enter", "play the row; a mistyped or repeated guess costs nothing"},
		{"Left, Right", "move along the row; Backspace takes a peg out, and Esc all"},
		{"Up, Down", "copy an earlier guess to edit; or click it"},
		{"PgUp, PgDn", "scroll a long board; or use the wheel"},
		{"?", "a hint: the codes left, then a fact, then the best guess. It costs no life, but marks the game as hinted"},
		{"!", "give up: end this game as a loss, and see the code"},
		{"Tab", "the menu: new game, daily, past games, statistics, challenges"},
		exit,
	}
	m.open(&page{m: m, title: "keys and rules", body: func(width int) block {
		const column = 13
		var table block
		for _, k := range keys {
			table = stack(table, beside(text(m.Bold(padded(k[0], column))), wrap(k[1], width-column, plain)))
		}
		about := text(report.Rules(m.narrowed(width), rules))
		if m.Unicode && !rules.Positions {
			about = stack(about, wrap("On the board, X is "+m.exactKey()+" and N is "+m.nearKey()+".", width, plain))
		}
		return spaced(about, table)
	}})
}

// A statsPage shows the player's statistics.
type statsPage struct {
	page
	tallies lookup[[]report.Tally]
}

func (m *model) openStats() {
	s := &statsPage{}
	s.page = page{m: m, title: "statistics", body: func(width int) block {
		if !s.tallies.ready {
			return s.tallies.placeholder(m.theme, "Counting...", width)
		}
		return text(report.Tallies(m.narrowed(width), s.tallies.value, ""))
	}}
	s.fetch()
	m.open(s)
}

func (s *statsPage) fetch() {
	player := s.m.Player
	s.tallies.start(s.m, func(ctx context.Context) ([]report.Tally, error) { return report.Gather(ctx, player, "") }, nil)
}

func (s *statsPage) keys() []key { return append(s.page.keys(), s.tallies.retryKey(s.fetch)...) }
func (s *statsPage) close()      { s.tallies.cancel() }

// A copyPage is a page of text to pass on. It leaves the mouse to the terminal, so that the text can be selected.
type copyPage struct{ page }

// openCopyPage also asks the terminal to copy the text. Not all do, and none says whether it did.
func (m *model) openCopyPage(title, about, clip string) {
	m.schedule(tea.SetClipboard(clip))
	m.open(&copyPage{page{m: m, title: title, body: func(width int) block {
		return spaced(
			wrap(about, width, plain), wrap(clip, width, plain),
			wrap("This is now on the clipboard, if your terminal allows that. If not, select it with the mouse.", width, m.Faint),
		)
	}}})
}

func (m *model) openShare(g play.Game) {
	m.openCopyPage("share", "", strings.TrimSpace(report.Share(m.theme.Painter, g, m.Player.Site())))
}
