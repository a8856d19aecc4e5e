package web

import (
	"errors"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A roundNote is what a game in a challenge or a round adds to its page.
type roundNote = string

// roundNote tells a player how their game appears to the maker of a round with names. It is empty for any other game.
func (v *visit) roundNote(g play.Game) (roundNote, error) {
	if g.ChallengeID == "" {
		return "", nil
	}
	participant, err := v.player.OwnParticipant(v.ctx, g)
	if errors.Is(err, play.NotFound) || err == nil && participant.Name == "" {
		return "", nil
	}
	return words.OwnParticipant(participant), err
}
