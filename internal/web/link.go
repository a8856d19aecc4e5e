package web

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A linkPage is the page that a link opens. Only its Comparison shows the code.
type linkPage struct {
	link.Link
	Path       string
	Heading    string
	From       string     // the sender's name, if they gave one
	Address    string     // to send, if the visitor has just made the link
	Last       *play.Game // that of the last pupil on this device
	Comparison *comparison
	Refusal    error
}

func (v *visit) showLink() error { return v.showLinkRefused(nil) }

func (v *visit) showLinkRefused(refusal error) error {
	l, err := link.Parse(link.Path + v.r.PathValue("token"))
	if err != nil {
		return err
	}
	page := linkPage{Link: l, Path: link.Path + l.Token(), Heading: words.LinkHeading(l), Refusal: refusal}
	if len(l.Tries) > 0 {
		page.From = l.Tries[len(l.Tries)-1].Name
	}
	if v.player != nil {
		if page.Last, err = v.player.LinkGame(v.ctx, l); err != nil {
			return err
		}
	}
	switch last := page.Last; {
	case v.r.Form.Has("made") && v.reachable():
		page.Heading, page.Address = "Your link is ready", v.origin()+page.Path
	case last != nil && !l.Class && (!last.Over() || last.Token == l.Token()):
		return v.goTo(last.Path())
	case l.Reply && (last == nil && v.r.Form.Has("show") || last != nil && last.Over()):
		if page.Comparison, err = v.compare(l, ownTry(l, last), true); err != nil {
			return err
		}
	}
	return v.showRefused("link", page, refusal)
}

// ownTry gives the index of the try in a reply that is a game of the visitor's, or -1. Two tries may have the same guesses.
func ownTry(l link.Link, g *play.Game) int {
	i := 0
	if g != nil && g.Token != "" {
		i = len(l.Tries) - 1
	}
	if g == nil || l.Class || !slices.Equal(l.Tries[i].Clues, g.Clues) {
		return -1
	}
	return i
}

func (v *visit) startLink() error {
	err := v.start(play.Setup{Link: link.Path + v.r.PathValue("token"), Name: v.field("pupil")})
	if refused(err) {
		return v.showLinkRefused(err)
	}
	return err
}

// handOver gives the next pupil on a device a game of their own. It goes by the last one's game, whose page may not hold the link.
func (v *visit) handOver(g play.Game) error {
	next, err := v.player.HandOver(v.ctx, g.ID, v.field("pupil"))
	if err != nil {
		return v.showPegboard(g, err)
	}
	return v.goTo(next.Path())
}

// reachable reports whether others can open the site, which they cannot under "codebreaker web".
func (v *visit) reachable() bool { return !v.local() || v.site.config.Base.offline() }
