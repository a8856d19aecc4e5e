package wire

import (
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
)

// Rules is a board.
type Rules struct {
	Name       string `json:"name" example:"classic" doc:"The preset's name, or custom"`
	Preset     string `json:"preset" example:"classic" doc:"Posted as rules with the other fields, it gives the same board"`
	Pegs       int    `json:"pegs" example:"4"`
	Colors     int    `json:"colors" example:"6"`
	Symbols    string `json:"symbols" example:"ABCDEF"`
	MaxGuesses int    `json:"max_guesses" example:"10"`
	Repeats    bool   `json:"repeats" example:"true"`
	Positions  bool   `json:"positions" example:"false"`
	Hard       bool   `json:"hard" example:"false"`
}

// NewRules puts a board on the wire.
func NewRules(r game.Rules) Rules {
	return Rules{r.Name(), r.Preset, r.Pegs, r.Colors, r.Symbols(), r.MaxGuesses, r.Repeats, r.Positions, r.Hard}
}

// Parse gives the board, or refuses one that cannot be played.
func (r Rules) Parse() (game.Rules, error) {
	return game.Options{
		Preset: r.Preset, Pegs: &r.Pegs, Colors: &r.Colors, MaxGuesses: &r.MaxGuesses,
		Repeats: &r.Repeats, Positions: &r.Positions, Hard: &r.Hard,
	}.Rules()
}

// A Guess is a row of the board.
type Guess struct {
	Code     game.Code `json:"code" example:"ACDF"`
	Exact    int       `json:"exact" example:"1" doc:"Right colours in the right place"`
	Near     int       `json:"near" example:"2" doc:"Right colours in a wrong place"`
	Revealed game.Code `json:"revealed,omitempty" example:"A___" doc:"The exact places, where the rules show them"`
}

// A Game spells out what follows from its state.
type Game struct {
	ID          string      `json:"id" example:"42"`
	Rules       Rules       `json:"rules"`
	Status      game.Status `json:"status" enum:"in_progress,won,lost"`
	Guesses     []Guess     `json:"guesses"`
	GuessesLeft int         `json:"guesses_left" example:"9" doc:"The guesses that remain"`
	Score       int         `json:"score" example:"0"`
	Practice    bool        `json:"practice" doc:"Its secret was chosen, so it never counts in statistics"`
	Rung        int         `json:"rung,omitempty" doc:"The number of the ladder's rung that it is played on"`
	Tries       []Try       `json:"tries,omitempty" doc:"The games that its link held, the sender's last, once it is over"`
	play.Game
}

// A Try is someone's game in a link.
type Try struct {
	Name    string  `json:"name,omitempty"`
	Guesses []Guess `json:"guesses"`
	Hinted  bool    `json:"hinted"`
}

// A Link carries a game in its address.
type Link struct {
	Token string `json:"token"`
	URL   string `json:"url"`
}

// NewGuesses puts clues on the wire.
func NewGuesses(rules game.Rules, clues []game.Clue) []Guess {
	return each(clues, func(clue game.Clue) Guess {
		guess := Guess{Code: clue.Guess, Exact: clue.Exact, Near: clue.Near}
		if rules.Positions {
			guess.Revealed = clue.Revealed()
		}
		return guess
	})
}

// NewGame puts a game on the wire.
func NewGame(g play.Game) Game {
	source, _ := link.Source(g)
	tries := each(source.Tries, func(try link.Try) Try { return Try{try.Name, NewGuesses(g.Rules, try.Clues), try.Hinted} })
	return Game{g.ID, NewRules(g.Rules), g.Status(), NewGuesses(g.Rules, g.Clues), g.GuessesLeft(), g.Score(), !g.Kind.Counts(), g.Rung().Number, tries, g}
}

// Details gives all of the game but its state, which a reader must check for itself.
func (g Game) Details() play.Game {
	details := g.Game
	details.ID, details.Kind = g.ID, g.kind()
	details.RoundTitle, _ = play.ParseTitle(g.RoundTitle) // the game can do without one that is too long
	details.PlayerName, _ = play.ParseName(g.PlayerName)
	return details
}

// kind gives the game's kind. Where its writer names none that this release knows, the older fields tell.
func (g Game) kind() game.Kind {
	switch {
	case g.Kind.Known():
		return g.Kind
	case g.ChallengeID != "":
		return game.Challenge
	case g.Practice:
		return game.Practice
	case g.Date != "":
		return game.Daily
	default:
		return game.Ranked
	}
}

// A Rung is one of the ladder's, as it stands for a player.
type Rung struct {
	Rung  int   `json:"rung" example:"1"`
	Rules Rules `json:"rules"`
	Won   bool  `json:"won" doc:"By a game with no hint"`
}

// NewRung puts a rung on the wire.
func NewRung(r play.Rung) Rung { return Rung{r.Number, NewRules(r.Rules), r.Won} }

// A GameList is a page of games, newest first.
type GameList struct {
	Items      []Game `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" doc:"Absent on the last page"`
}

// NewGameList puts a page on the wire.
func NewGameList(page play.Page) GameList {
	return GameList{each(page.Games, NewGame), page.Next}
}

// An Entry is a guess as it was typed.
type Entry struct {
	Code string `json:"code" example:"ACDF" doc:"Case, spaces and punctuation do not matter"`
}
