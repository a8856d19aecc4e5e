// This file is the form that sets a challenge, shows its invitation and lists the earlier ones.

package tui

import (
	"context"
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A challengeForm sets a code under the rules of the game on the board, and lists the challenges set before.
type challengeForm struct {
	page
	entry *gameScreen // lends its draft and palette
	set   lookup[[]play.Challenge]
}

func (m *model) openChallenges() {
	f := &challengeForm{entry: m.newGameScreen(play.Game{State: game.State{Rules: m.usualRules}})}
	f.page = page{m: m, title: "challenge a friend", body: f.body}
	m.open(f)
	f.set.start(m, m.Player.Challenges, nil)
}

func (f *challengeForm) write(entry string) { f.entry.write(entry) }

func (f *challengeForm) keys() []key {
	return slices.Concat(f.entry.draft.keys(), []key{{names: "enter", does: "set the code", do: f.submit}}, f.page.keys())
}

func (f *challengeForm) submit() {
	setup := play.ChallengeSetup{Rules: f.entry.draft.rules, Secret: new(f.entry.draft.submit())}
	f.m.makeMove("the challenge may not have been set", func(ctx context.Context) (reply, error) {
		challenge, err := f.m.Player.SetChallenge(ctx, setup)
		return func() { f.showInvitation(challenge) }, err
	})
}

func (f *challengeForm) showInvitation(challenge play.Challenge) {
	f.entry.draft.clear()
	f.set.again()
	about, invitation := report.Invitation(challenge, f.m.Player.Site())
	f.m.openCopyPage("challenge", about, invitation)
}

func (f *challengeForm) body(width int) block {
	m, rules := f.m, f.entry.draft.rules
	set := f.set.placeholder(m.theme, "Fetching your challenges...", width)
	if len(f.set.value) > 0 {
		set = text(report.Challenges(m.theme.Painter, f.set.value))
	}
	s := small
	if m.halfBlocks() && rules.Pegs*large.width() < width {
		s = large
	}
	return spaced(
		wrap("Choose a "+rules.Title()+" code for others to break. Each plays it once.", width, plain),
		m.drawLoneDraft(f.entry.draft, s, editing), f.entry.drawPalette(small, width), set,
		wrap("For a round with names, and for results, see codebreaker help challenge.", width, m.Faint),
	)
}
