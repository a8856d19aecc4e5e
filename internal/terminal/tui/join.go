// This file is the form that joins a round by its code.

package tui

import (
	"context"
	"errors"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A joinForm asks for a join code, and then for a name if the round wants one.
type joinForm struct {
	m     *model
	code  string // once the round has asked for a name
	terms string // what its maker will see
	field textField
}

func (m *model) openJoin() {
	if m.Player.Site() == "" {
		m.open(&page{m: m, title: "join a round", body: func(width int) block { return wrap(words.JoinCommand, width, plain) }})
		return
	}
	m.open(&joinForm{m: m})
}

func (f *joinForm) takesZero() bool    { return true }
func (f *joinForm) write(entry string) { f.field.write(entry) }

func (f *joinForm) keys() []key {
	return append(f.field.keys(), key{names: "enter", does: "join", do: f.submit})
}

func (f *joinForm) submit() {
	m, setup := f.m, play.Setup{Challenge: f.code, Name: f.field.String()}
	if f.code == "" {
		setup = play.Setup{Challenge: f.field.String()}
	}
	if setup.Challenge == "" {
		return
	}
	m.makeMove("the round could not be joined", func(ctx context.Context) (reply, error) {
		g, fresh, err := m.Player.Start(ctx, setup)
		if errors.Is(err, play.NameNeeded) {
			return func() { *f = joinForm{m: m, code: setup.Challenge, terms: play.Printable(err.Error())} }, nil
		}
		return func() { m.setGame(g, fresh) }, err
	})
}

func (f *joinForm) draw(width, height int) block {
	m := f.m
	about, label := "Type the join code of a round at "+m.Player.Site()+", or paste its link.", "Join code: "
	if f.code != "" {
		about, label = f.terms, "Your name: "
	}
	return m.frame("join a round", width, height, func(int) block {
		return spaced(wrap(about, width, plain), beside(text(m.Bold(label)), f.field.draw(m.theme, width-len(label), "", true)))
	})
}
