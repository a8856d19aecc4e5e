package play

import "codebreaker.example/codebreaker.git/internal/game"

// An Export is all that is kept of a player.
type Export struct {
	Stats      map[string]Stats // by the names that [Player.Stats] takes
	Games      []Game
	Challenges []Challenge
	Attempts   []Attempt
}

// An Attempt is what stays of a daily or a challenge after its game has expired.
type Attempt struct {
	Daily     Date
	Challenge string
	Status    game.Status
	Guesses   int // once it is over
}
