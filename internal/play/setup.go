package play

import (
	"context"
	"errors"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Setup describes a game to start. With none of the choices made, it is a ranked game with a random secret.
type Setup struct {
	// Rules are ignored where [Setup.HasOwnRules]. A puzzle may leave them zero, for a board that suits its level.
	Rules game.Rules

	// At most one of these may be chosen.
	Secret    *string // as it was typed
	Seed      *string
	Daily     Date
	Challenge string // its id
	Retry     *Retry
	Puzzle    *Puzzle
	Drill     *Drill

	Practice bool   // with Daily: play an earlier daily as practice
	Name     string // with Challenge: what its maker will know the player as

	// Reuse asks for a game in progress that is just what the setup describes, and has no guess of
	// the player's yet, in place of a new one. Sending such a setup twice starts one game.
	Reuse bool
}

// HasOwnRules reports whether the game's board follows from what is chosen.
func (s Setup) HasOwnRules() bool {
	return s.Daily != "" || s.Challenge != "" || s.Retry != nil || s.Drill != nil
}

// Kind is the kind of game that the setup asks for. It refuses a setup that makes more than one choice.
func (s Setup) Kind() (game.Kind, error) {
	kind := game.Ranked
	for _, choice := range []struct {
		made bool
		kind game.Kind
	}{
		{s.Secret != nil, game.Practice},
		{s.Seed != nil, game.Practice},
		{s.Daily != "" && !s.Practice, game.Daily},
		{s.Daily != "" && s.Practice, game.PastDaily},
		{s.Challenge != "", game.Challenge},
		{s.Retry != nil, game.Retry},
		{s.Puzzle != nil, game.Puzzle},
		{s.Drill != nil, game.Drill},
	} {
		if !choice.made {
			continue
		}
		if kind != game.Ranked {
			return "", InvalidRequest.Because("A game has one secret: choose only one of secret, seed, daily, challenge, retry, puzzle and drill.")
		}
		kind = choice.kind
	}
	switch {
	case s.Practice && s.Daily == "":
		return "", InvalidRequest.Because("Practice goes with the date of an earlier daily. For other practice, choose a secret or a seed.")
	case s.Name != "" && s.Challenge == "":
		return "", InvalidRequest.Because("A name goes with a challenge, and with no other game.")
	}
	return kind, nil
}

// A Retry is a practice game from a position of a finished one. Its secret is
// drawn afresh from the codes that fit there, since the player has seen the old one.
type Retry struct {
	Game string
	From int // the guess to make again, counted from 1
}

// A Puzzle asks for clues that leave one code.
type Puzzle struct {
	Level int // 1 to 5, or zero for one that suits how the player has been doing
}

// A Drill asks for one of the player's own mistakes back, with its colours and places shuffled.
// [Player.Start] gives a [NotFound] refusal if none is waiting.
type Drill struct {
	Habit string // a mistake that shows this habit is preferred, and then one on the board last played; any where empty
}

// ResumeOrStart picks up the game that [Player.Resumable] finds, or else starts a fresh one.
func ResumeOrStart(ctx context.Context, p Player, rules game.Rules) (g Game, fresh bool, err error) {
	g, err = p.Resumable(ctx, rules)
	if errors.Is(err, NotFound) {
		return p.Start(ctx, Setup{Rules: rules})
	}
	return g, false, err
}
