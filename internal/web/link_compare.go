package web

import (
	"errors"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A comparison is the tries of a link, side by side.
type comparison struct {
	Code    code
	Sides   []side
	Luck    string
	Another string // the page on which to set a code in return, if there is one
}

// A side is one try of a [comparison].
type side struct {
	Name, Outcome, Skill string
	Hinted               bool
	Rows                 []row
}

// compare draws a link's tries, of which that at own is the visitor's. Skill and luck need graded, and a coach that is not busy.
func (v *visit) compare(l link.Link, own int, graded bool) (*comparison, error) {
	c := &comparison{Code: drawCode(l.Rules, l.Secret)}
	var names []string
	var reviews []coach.Review
	for i, try := range l.Tries {
		g, review := l.Played(try), coach.Review{}
		if graded && g.Coached() && !g.Kind.OneTry() {
			var err error
			if review, err = v.site.service.Grade(v.ctx, g); err != nil && !errors.Is(err, play.Busy) {
				return nil, err
			}
		}
		names, reviews = append(names, words.TryName(l, i, own)), append(reviews, review)
		c.Sides = append(c.Sides, side{names[i], words.Outcome(g), words.GameSkill(g, review), g.Hinted, drawRows(g.Rules, g.Clues)[g.Given:]})
	}
	c.Luck = words.Luckier(names, reviews, own)
	if v.reachable() && !l.Class {
		c.Another = composePath
		if l.Level == 0 {
			c.Another += "?" + rulesQuery(l.Rules).Encode()
		}
	}
	return c, nil
}
