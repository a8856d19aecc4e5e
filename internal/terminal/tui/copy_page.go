// This file is the page that puts a result or a link on the clipboard.

package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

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

// shareKey shares a finished game, with its skill if its review has come. There is none for a game that cannot be shared.
func (m *model) shareKey(g play.Game, review play.Review) key {
	if !g.Shareable() {
		return key{}
	}
	return key{names: "s", does: "share", do: func() {
		m.openCopyPage("share", "", strings.TrimSpace(report.Share(m.theme.Painter, g, review, m.Player.Site())))
	}}
}
