package wire

import (
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Player is anonymous.
type Player struct {
	ID string `json:"id" example:"7"`
}

// A Key signs a player in.
type Key struct {
	Key string `json:"key" example:"mfrggzdfmztwq2lknnwg23tpobyxe43u" doc:"Send it as Authorization: Bearer KEY"`
}

// A KeyChoice is the key that a caller wants in place of theirs.
type KeyChoice struct {
	Key string `json:"key,omitempty" example:"nbswy3dpeb3w64tmmqqho2lunaqgc3tz" doc:"32 to 64 letters and digits, drawn at random"`
}

// A Merge names the player whose games are to become the caller's.
type Merge struct {
	Key string `json:"key" example:"nbswy3dpeb3w64tmmqqho2lunaqgc3tz" doc:"The other player's key"`
}

// A NewPlayer is a player with their first key.
type NewPlayer struct {
	Player
	Key
}

// Stats sum up a player's ranked games for life.
type Stats struct {
	Games          int     `json:"games" example:"3" doc:"in_progress + won + lost"`
	InProgress     int     `json:"in_progress" example:"1"`
	Won            int     `json:"won" example:"1"`
	Lost           int     `json:"lost" example:"1"`
	Points         int     `json:"points" example:"70"`
	BestScore      int     `json:"best_score" example:"70"`
	AverageScore   float64 `json:"average_score" example:"35" doc:"Over finished games"`
	AverageGuesses float64 `json:"average_guesses" example:"4" doc:"Over wins"`
	Streak         int     `json:"streak" example:"1" doc:"Wins in a row, up to the last game finished"`
	BestStreak     int     `json:"best_streak" example:"1"`
	DailyStreak    int     `json:"daily_streak" example:"0" doc:"Dailies won on dates in a row"`
	Hinted         int     `json:"hinted" example:"0" doc:"Finished games with a hint"`
	Distribution   []int   `json:"distribution" example:"[0,0,0,1,0,0,0,0,0,0]" doc:"Wins in 1 guess, in 2, and so on"`
}

// NewStats puts statistics on the wire.
func NewStats(s play.Stats) Stats {
	return Stats{
		Games: s.Games(), InProgress: s.InProgress, Won: s.Won(), Lost: s.Lost,
		Points: s.Points, BestScore: s.BestScore, AverageScore: s.AverageScore(), AverageGuesses: s.AverageGuesses(),
		Streak: s.Streak, BestStreak: s.BestStreak, DailyStreak: s.DailyStreak, Hinted: s.Hinted,
		Distribution: append([]int{}, s.Distribution...),
	}
}
