package play

import (
	"context"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Setup describes a game to start. With none of the choices made, it is a ranked game with a random secret.
type Setup struct {
	// Rules are ignored where [Setup.HasOwnRules]. A puzzle may leave them zero, for a board that suits its level.
	Rules game.Rules `json:"-"`

	// At most one of these may be chosen.
	Secret    *string `json:"secret,omitempty" doc:"Makes it a practice game with this secret"`
	Seed      *string `json:"seed,omitempty" doc:"Makes it a practice game; the same seed and rules always give the same secret"`
	Daily     Date    `json:"daily,omitempty" minLength:"1" doc:"The daily of a date such as 2027-01-31, which must be today somewhere on Earth"`
	Challenge string  `json:"challenge,omitempty" minLength:"1" doc:"A challenge's id or join code"`
	Link      string  `json:"link,omitempty" minLength:"1" doc:"A link's token, or an address that has one"`
	Retry     *Retry  `json:"retry,omitempty" doc:"A practice game from a position of a finished one"`
	Puzzle    *Puzzle `json:"puzzle,omitempty" doc:"Clues that leave one code, and one try to name it"`
	Drill     *Drill  `json:"drill,omitempty" doc:"One of the player's own mistakes, shuffled. It ends after one guess, which its review judges"`
	Ladder    *Ladder `json:"ladder,omitempty" doc:"A rung, against a codemaker that has chosen no code. With reuse, any try at it that is in progress"`

	Practice bool   `json:"practice,omitempty" doc:"With daily: play it as practice. The date must then be over everywhere on Earth"`
	Name     string `json:"name,omitempty" doc:"With challenge or link: the player's name, where its maker asks for names"`

	Reuse bool `json:"reuse,omitempty" doc:"Answer 200 with any such game that has no guess of the player's yet, so that it is safe to send again"`
}

// HasOwnRules reports whether the game's board follows from what is chosen.
func (s Setup) HasOwnRules() bool {
	return s.Daily != "" || s.Challenge != "" || s.Link != "" || s.Retry != nil || s.Drill != nil || s.Ladder != nil || s.dailyPuzzle()
}

func (s Setup) dailyPuzzle() bool { return s.Puzzle != nil && s.Puzzle.Date != "" }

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
		{s.Link != "", game.Practice},
		{s.Retry != nil, game.Retry},
		{s.Puzzle != nil && !s.dailyPuzzle(), game.Puzzle},
		{s.dailyPuzzle(), game.DailyPuzzle},
		{s.Drill != nil, game.Drill},
		{s.Ladder != nil, game.Ladder},
	} {
		if !choice.made {
			continue
		}
		if kind != game.Ranked {
			return "", InvalidRequest.Because("A game has one secret: choose only one of secret, seed, daily, challenge, link, retry, puzzle, drill and ladder.")
		}
		kind = choice.kind
	}
	switch {
	case s.Practice && s.Daily == "":
		return "", InvalidRequest.Because("Practice goes with the date of an earlier daily. For other practice, choose a secret or a seed.")
	case s.dailyPuzzle() && s.Puzzle.Level != 0:
		return "", InvalidRequest.Because("A daily puzzle has its own level, so send none with it.")
	case s.Name != "" && s.Challenge == "" && s.Link == "":
		return "", InvalidRequest.Because("A name goes with a challenge or a link, and with no other game.")
	}
	return kind, nil
}

// A Retry is a practice game from a position of a finished one. Its secret is
// drawn afresh from the codes that fit there, since the player has seen the old one.
type Retry struct {
	Game string `json:"game" example:"42" doc:"The game's id"`
	From int    `json:"from" example:"3" doc:"The guess to make again, counted from 1"`
}

// A Puzzle asks for clues that leave one code.
type Puzzle struct {
	Level int  `json:"level,omitempty" minimum:"1" maximum:"5" doc:"By default, one that suits how the player has been doing"`
	Date  Date `json:"date,omitempty" minLength:"1" doc:"The daily puzzle of a date, such as 2027-01-31. It has its own level and rules, and one try"`
}

// A Drill asks for one of the player's own mistakes back, with its colours and places shuffled.
// [Player.Start] gives a [NotFound] refusal if none is waiting.
// After its habit, it prefers the board last played.
type Drill struct {
	Habit string `json:"habit,omitempty" doc:"Prefer a mistake that shows this habit, as progress names it"`
}

// ResumeOrStart picks up the ordinary game in progress under the rules that was played last, or else starts a fresh one.
func ResumeOrStart(ctx context.Context, p Player, rules game.Rules) (g Game, fresh bool, err error) {
	for g, err := range (Query{Status: game.InProgress, LastPlayed: true, Limit: MaxLimit}).All(ctx, p) {
		if err != nil || g.Rules == rules && g.Kind.Ordinary() {
			return g, false, err
		}
	}
	return p.Start(ctx, Setup{Rules: rules})
}
