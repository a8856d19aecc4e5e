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
)

// kinds answers every question about a kind, so that a new kind is one more line here.
var kinds = map[Kind]struct {
	label                        string
	counts, hasStandings, oneTry bool
}{
	Ranked:    {counts: true},
	Practice:  {label: "practice"},
	Retry:     {label: "practice"},
	Daily:     {label: "daily", counts: true, hasStandings: true},
	Challenge: {label: "challenge", hasStandings: true},
	Round:     {label: "round", hasStandings: true},
	PastDaily: {label: "practice daily"},
	Puzzle:    {label: "puzzle", oneTry: true},
	Drill:     {label: "drill", oneTry: true},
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

// OneTry reports whether the game ends with the player's first guess.
func (k Kind) OneTry() bool { return kinds[k].oneTry }

// A PuzzleOrigin says how a game of the kind [Puzzle] was made, so that the next can be made likewise.
type PuzzleOrigin struct {
	Level       int
	LevelChosen bool // by the player, and not from how they have been doing
	BoardChosen bool // by the player, and not to suit the level
}
