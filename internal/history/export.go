package history

import (
	"fmt"
	"iter"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// An Export is all that is kept of a player.
// The lists that grow with every game are read from the store a page at a time, as they are ranged over.
type Export struct {
	Course
	Stats      map[string]play.Stats // by category
	Challenges []play.Challenge
	Attempts   []Attempt
	Mistakes   []Mistake
	Games      iter.Seq2[Record, error]
	Expired    iter.Seq2[Result, error] // those whose games are not among Games
	Graded     iter.Seq2[Result, error]
	Close      func() // must be called once the lists have been read
}

// An Import is an export that has been read back and checked.
type Import struct {
	Course
	Records  []Record // each game has been replayed through its rules
	Mistakes []Mistake
	// FirstRelease tells that it was written before any store could import or merge, so one player played all its games.
	FirstRelease bool
	play.NotImported
}

// A Record is a game with its result. A game in progress has a zero result, and the game of an expired one is nil.
type Record struct {
	Result
	Game *play.Game
}

// Course is how far a player has got with the course.
type Course struct {
	Lessons      []string             `json:"lessons,omitempty" doc:"The lessons of the course that are done"`
	LessonsBegun map[string]time.Time `json:"lessons_begun,omitempty" doc:"Since when games count for a lesson that is not done"`
	CheckGuesses bool                 `json:"check_guesses,omitempty" doc:"The player has each guess checked against the clues"`
}

// An Attempt is a player's one try at a daily or a challenge.
type Attempt struct {
	Daily     play.Date   `json:"daily,omitempty" example:"2027-01-31"`
	PastDaily play.Date   `json:"past_daily,omitempty" example:"2027-01-30" doc:"A daily that was played as practice after its day"`
	Challenge string      `json:"challenge,omitempty"`
	Name      string      `json:"name,omitempty" doc:"The name given to the challenge's maker"`
	Status    game.Status `json:"status" enum:"in_progress,won,lost"`
	Guesses   int         `json:"guesses" example:"5" doc:"Once it is over"`
}

// A Mistake is a position in which a player guessed badly. It outlasts its game, and waits until a later drill of it has passed.
type Mistake struct {
	game.Game // as it stood before the guess
	Habit     string
	MadeAt    time.Time
}

// MaxMistakes is how many of a player's mistakes are kept: the newest.
const MaxMistakes = 100

// NewMistake gives the mistake that was made in a position.
func NewMistake(position game.Game, habit string, at time.Time) Mistake {
	if len(position.Clues) == 0 {
		position.Secret = position.Rules.CodeAt(0) // a board has one opening position, whatever its secret
	}
	return Mistake{position, habit, at}
}

// Position names the mistake in [Result.Mistake].
func (m Mistake) Position() string {
	return fmt.Sprintf("%s/%s/%s", BoardOf(m.Rules), m.Secret, FormatGuesses(m.Clues))
}
