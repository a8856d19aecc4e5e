package game

// A Kind says how a game came about, and so what it counts for. Its text is stable: stores and the API hold it.
type Kind string

// The kinds of game.
const (
	Ranked    Kind = "ranked"     // a random secret
	Practice  Kind = "practice"   // a secret or a seed that the player chose
	Retry     Kind = "retry"      // a position of a finished game, with a new secret
	Daily     Kind = "daily"      // the same secret for everyone on a date
	Challenge Kind = "challenge"  // a secret that another player set
	Round     Kind = "round"      // a challenge with options for a class
	PastDaily Kind = "past-daily" // the secret of a daily that is over, as practice
	Puzzle    Kind = "puzzle"     // clues that leave one code, and one try to name it
	Drill     Kind = "drill"      // a position in which the player once guessed badly, shuffled

	DailyPuzzle Kind = "daily-puzzle" // the same puzzle for everyone on a date
	Link        Kind = "link"         // a code that came in a link
	LinkPuzzle  Kind = "link-puzzle"  // a puzzle that came in a link
	Ladder      Kind = "ladder"       // a rung, against a codemaker that has chosen no code
	LadderRetry Kind = "ladder-retry" // a position of a finished rung, against the same codemaker
)

// A Goal is what the player of a game is asked to do.
type Goal int

// The goals.
const (
	BreakCode Goal = iota // within the board's guesses
	NameCode              // in one try, from clues that leave only it
	GuessWell             // in one try, as the coach judges it
)

// kinds answers every question about a kind, so that a new kind is one more line here.
var kinds = map[Kind]struct {
	label                             string
	goal                              Goal
	counts, hasStandings, keepsStreak bool
	onLadder                          bool
}{
	Ranked:    {counts: true},
	Practice:  {label: "practice"},
	Retry:     {label: "practice"},
	Daily:     {label: "daily", counts: true, hasStandings: true, keepsStreak: true},
	Challenge: {label: "challenge", hasStandings: true},
	Round:     {label: "round", hasStandings: true},
	PastDaily: {label: "practice daily"},
	Puzzle:    {label: "puzzle", goal: NameCode},
	Drill:     {label: "drill", goal: GuessWell},

	DailyPuzzle: {label: "daily puzzle", goal: NameCode},
	Link:        {label: "game from a link"},
	LinkPuzzle:  {label: "puzzle", goal: NameCode},
	Ladder:      {label: "ladder", onLadder: true},
	LadderRetry: {label: "ladder practice", onLadder: true},
}

// Known reports whether this release has the kind.
func (k Kind) Known() bool {
	_, known := kinds[k]
	return known
}

// Label is what a player calls the kind. It is empty for an ordinary game.
func (k Kind) Label() string { return kinds[k].label }

// Counts reports whether games of the kind count in statistics.
func (k Kind) Counts() bool { return kinds[k].counts }

// HasStandings reports whether others play the same secret, with one try each.
func (k Kind) HasStandings() bool { return kinds[k].hasStandings }

// KeepsStreak reports whether games of the kind make up the daily streak.
func (k Kind) KeepsStreak() bool { return kinds[k].keepsStreak }

// OnLadder reports whether the codemaker has chosen no code. A game's secret is then just one of those that fit its clues.
func (k Kind) OnLadder() bool { return kinds[k].onLadder }

// Ordinary reports whether the kind is the one that a player gets without asking, and that is resumed without asking.
func (k Kind) Ordinary() bool { return k == Ranked }

// Goal is what the player is asked to do.
func (k Kind) Goal() Goal { return kinds[k].goal }

// OneTry reports whether the game ends with the player's first guess.
func (k Kind) OneTry() bool { return k.Goal() != BreakCode }

// A PuzzleOrigin says how a game of the kind [Puzzle] was made, so that the next can be made likewise.
type PuzzleOrigin struct {
	Level       int  `json:"level" example:"2"`
	LevelChosen bool `json:"level_chosen,omitempty" doc:"The level was asked for"`
	BoardChosen bool `json:"board_chosen,omitempty" doc:"The board was asked for"`
}
