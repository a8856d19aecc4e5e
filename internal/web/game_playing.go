package web

import (
	"net/http"

	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Playing answers 200 if the local player is in the middle of a match or of the game that they played last, and otherwise 204.
func (s *Site) Playing() http.Handler {
	return s.handler(func(v *visit) error {
		newest, err := v.player.Games(v.ctx, play.Query{})
		if err != nil {
			return err
		}
		var last play.Game
		for _, g := range newest.Games {
			if g.UpdatedAt.After(last.UpdatedAt) {
				last = g
			}
		}
		m, hasMatch := v.savedMatch()
		inMatch, inGame := hasMatch && m.Phase() != match.Over, last.ID != "" && !last.Over()
		if !inMatch && !inGame {
			v.w.WriteHeader(http.StatusNoContent)
		}
		return nil
	})
}
