package play

import (
	"iter"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
)

// An Export is all that is kept of a player.
// The lists that grow with every game are read from the store a page at a time, as they are ranged over.
type Export struct {
	Stats        map[string]Stats // by the names that [Player.Stats] takes
	Challenges   []Challenge
	Attempts     []Attempt
	Mistakes     []Mistake
	Lessons      []string // the IDs of those done
	CheckGuesses bool
	Games        iter.Seq2[Game, error]
	ExpiredGames iter.Seq2[ExpiredGame, error]
	Grades       iter.Seq2[Grade, error]
	Close        func() // must be called once the lists have been read
}

// An Attempt is what stays of a daily or a challenge after its game has expired.
type Attempt struct {
	Daily     Date
	PastDaily Date // a daily that was played as practice after its day
	Challenge string
	Name      string // that the player gave to the challenge's maker
	Status    game.Status
	Guesses   int // once it is over
}

// An ExpiredGame is what stays of a finished game after it has expired.
type ExpiredGame struct {
	ID        string
	CreatedAt time.Time
	Category  string // in which it counted; empty if it counted in none, or if that is not known
	WonIn     int    // zero for a loss
	Score     int
	Hinted    bool
}

// A Grade is the coach's opinion of a finished game.
type Grade struct {
	GradedGame
	Category string
	Faults   []Fault
}

// A Fault is a guess that showed a habit.
type Fault struct {
	Habit string
	Loss  float64 // the skill that it gave away, out of 100
}

// A Mistake is a position in which the player guessed badly, kept to be served back.
type Mistake struct {
	game.State
	Habit  string
	MadeAt time.Time
}
