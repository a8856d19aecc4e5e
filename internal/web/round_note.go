package web

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A roundNote is what a game in a challenge or a round adds to its page. It is zero for any other game.
type roundNote struct {
	play.Participation
	Game     play.Game
	News     string
	Joinable bool      // someone else on this device can join
	Next     *joinForm // of the round that follows
	Live     bool      // there may be more news
}

func (v *visit) roundNote(g play.Game) (roundNote, error) {
	if g.ChallengeID == "" {
		return roundNote{}, nil
	}
	p, err := v.player.Participation(v.ctx, g)
	if err != nil {
		return roundNote{}, err
	}
	note := roundNote{Participation: p, Game: g, News: words.Participation(p, g, v.now())}
	if p.Number == 0 || g.Kind != game.Round {
		return note, nil
	}
	note.Live = !p.Challenge.Expired(v.now())
	note.Joinable = g.Over() && !p.Removed && p.Challenge.Open(v.now())
	note.Next, err = v.nextRoundForm(p.Challenge, p.Name)
	return note, err
}

// showRoundNote gives a game's note alone, which its page asks for every few seconds.
func (v *visit) showRoundNote() error {
	g, err := v.game()
	if err != nil {
		return err
	}
	note, err := v.roundNote(g)
	if err != nil {
		return err
	}
	return v.show("round-note", note)
}
