package wire

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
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
	return Options{
		Rules: r.Preset, Pegs: &r.Pegs, Colors: &r.Colors, MaxGuesses: &r.MaxGuesses,
		Repeats: &r.Repeats, Positions: &r.Positions, Hard: &r.Hard,
	}.Board()
}

// RulesList is the presets.
type RulesList struct {
	Items []Rules `json:"items" nullable:"false"`
}

// A Guess is a row of the board.
type Guess struct {
	Code     game.Code `json:"code" example:"ACDF"`
	Exact    int       `json:"exact" example:"1" doc:"Right colours in the right place"`
	Near     int       `json:"near" example:"2" doc:"Right colours in a wrong place"`
	Revealed game.Code `json:"revealed,omitempty" example:"A___" doc:"The exact places, where the rules show them"`
}

// A Game is all that a player may know of one.
type Game struct {
	ID          string        `json:"id" example:"42"`
	Rules       Rules         `json:"rules"`
	Status      game.Status   `json:"status" enum:"in_progress,won,lost"`
	Guesses     []Guess       `json:"guesses" nullable:"false"`
	GuessesLeft int           `json:"guesses_left" example:"9" doc:"The guesses that remain"`
	Score       int           `json:"score" example:"0"`
	Kind        game.Kind     `json:"kind" required:"false" example:"ranked" doc:"How it came about, such as ranked, practice, retry, daily, past-daily, challenge, round, puzzle or drill. More may be added"`
	Given       int           `json:"given,omitempty" doc:"How many of its guesses it started with"`
	Practice    bool          `json:"practice" doc:"Its secret was chosen, so it never counts in statistics"`
	Hinted      bool          `json:"hinted"`
	NoHints     bool          `json:"no_hints,omitempty" doc:"Its round allows no hints"`
	Title       string        `json:"title,omitempty" doc:"That of its round"`
	Stopped     bool          `json:"stopped,omitempty" doc:"It was lost because the maker of its round ended it"`
	Daily       play.Date     `json:"daily,omitempty" example:"2027-01-31"`
	Challenge   string        `json:"challenge,omitempty"`
	Puzzle      *PuzzleOrigin `json:"puzzle,omitempty" doc:"Its given guesses leave one code, and there is one try to name it"`
	Habit       string        `json:"habit,omitempty" doc:"The habit that a drill was asked for"`
	Secret      game.Code     `json:"secret,omitempty" example:"ABCD" doc:"Only once the game is over"`
	CreatedAt   time.Time     `json:"created_at"`
	UpdatedAt   time.Time     `json:"updated_at" doc:"The last move"`
	ExpiresAt   time.Time     `json:"expires_at,omitzero"`
}

// A PuzzleOrigin says how a puzzle was made.
type PuzzleOrigin struct {
	Level       int  `json:"level" example:"2"`
	LevelChosen bool `json:"level_chosen,omitempty" doc:"The level was asked for"`
	BoardChosen bool `json:"board_chosen,omitempty" doc:"The board was asked for"`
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
	var puzzle *PuzzleOrigin
	if g.Puzzle.Level > 0 {
		puzzle = new(PuzzleOrigin(g.Puzzle))
	}
	return Game{
		ID: g.ID, Rules: NewRules(g.Rules), Status: g.Status(), Guesses: NewGuesses(g.Rules, g.Clues), GuessesLeft: g.GuessesLeft(), Score: g.Score(),
		Kind: g.Kind, Given: g.Given, Practice: !g.Kind.Counts(), Hinted: g.Hinted, Daily: g.Date, Challenge: g.ChallengeID, Secret: g.Secret,
		CreatedAt: g.CreatedAt, UpdatedAt: g.UpdatedAt, Puzzle: puzzle, Habit: g.Habit, NoHints: g.NoHints, ExpiresAt: g.ExpiresAt,
		Title: g.RoundTitle, Stopped: g.Stopped,
	}
}

// ParsePuzzle gives the origin of a puzzle, or the zero one for another game.
func (g Game) ParsePuzzle() game.PuzzleOrigin {
	if g.Puzzle == nil {
		return game.PuzzleOrigin{}
	}
	return game.PuzzleOrigin(*g.Puzzle)
}

// ParseKind gives the game's kind. Where its writer names none that this release knows, the older fields tell.
func (g Game) ParseKind() game.Kind {
	switch {
	case g.Kind.Known():
		return g.Kind
	case g.Challenge != "":
		return game.Challenge
	case g.Practice:
		return game.Practice
	case g.Daily != "":
		return game.Daily
	default:
		return game.Ranked
	}
}

// A GameList is a page of games, newest first.
type GameList struct {
	Items      []Game `json:"items" nullable:"false"`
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

// NewRulesList puts boards on the wire.
func NewRulesList(boards []game.Rules) RulesList { return RulesList{each(boards, NewRules)} }
