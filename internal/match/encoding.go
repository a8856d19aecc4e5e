package match

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Store keeps one match between runs of a program.
type Store interface {
	// Load gives the zero Match if none is kept.
	Load() (Match, error)
	Save(m Match) error
}

// saved is the stored form of a match. Later releases must read it, so its fields may only be added to.
type saved struct {
	Players    [2]savedSide `json:"players"`
	Turns      int          `json:"turns"`
	Earlier    []int        `json:"earlier,omitempty"`
	Secret     game.Code    `json:"secret,omitempty"`
	HandedOver bool         `json:"handed_over,omitempty"`
	Guesses    []game.Code  `json:"guesses,omitempty"`
	GaveUp     bool         `json:"gave_up,omitempty"`
}

type savedSide struct {
	Name string `json:"name"`
	game.Options
}

// Encode writes the match, secret and all, as JSON that is small enough for a cookie.
func (m Match) Encode() []byte {
	s := saved{Turns: m.Turns, Earlier: m.earlier, Secret: m.game.Secret, HandedOver: m.handedOver, GaveUp: m.game.GaveUp}
	for i, p := range m.Players {
		s.Players[i] = savedSide{p.Name, p.Rules.Options()}
	}
	for _, clue := range m.game.Clues {
		s.Guesses = append(s.Guesses, clue.Guess)
	}
	data, _ := json.Marshal(s) // it holds nothing that JSON cannot
	return data
}

// Decode reads what [Match.Encode] wrote. It plays the turn again, so it gives only a match that could have been played.
func Decode(data []byte) (Match, error) {
	var s saved
	syntaxErr := json.Unmarshal(data, &s)
	m, err := s.replay()
	if err := cmp.Or(syntaxErr, err); err != nil {
		return Match{}, fmt.Errorf("the saved match is damaged: %w", err)
	}
	return m, nil
}

func (s saved) replay() (m Match, err error) {
	var players [2]Side
	for i, p := range s.Players {
		players[i].Name = p.Name
		players[i].Rules, err = p.Rules()
		if err != nil {
			return m, err
		}
	}
	m, err = New(players, s.Turns)
	if err != nil {
		return m, err
	}
	for _, points := range s.Earlier {
		if m.Turn() == m.Turns || points < 1 || points > UnbrokenPoints(m.Breaker().Rules) {
			return m, errors.New("its score is impossible")
		}
		m.earlier = append(m.earlier, points)
	}
	if s.Secret != "" {
		m, err = m.Set(string(s.Secret))
	}
	if err == nil && s.HandedOver {
		m, err = m.Continue()
	}
	for _, guess := range s.Guesses {
		if err == nil {
			m, err = m.Guess(string(guess))
		}
	}
	if err == nil && s.GaveUp {
		m, err = m.GiveUp()
	}
	return m, err
}
