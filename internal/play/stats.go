package play

// Stats sum up a player's ranked games for life.
type Stats struct {
	InProgress   int
	Lost         int
	Distribution []int // wins in 1 guess, in 2, ...
	Points       int
	BestScore    int
	Streak       int // wins in a row, up to the last game finished
	BestStreak   int
	DailyStreak  int // dailies won on dates in a row
	Hinted       int // games with a hint, finished or not
}

// Won counts the wins.
func (s Stats) Won() (won int) {
	for _, wins := range s.Distribution {
		won += wins
	}
	return won
}

// Games counts the games, finished or not.
func (s Stats) Games() int { return s.InProgress + s.Won() + s.Lost }

// WinRate is the share of finished games that were won.
func (s Stats) WinRate() float64 { return mean(s.Won(), s.Won()+s.Lost) }

// AverageScore is over finished games.
func (s Stats) AverageScore() float64 { return mean(s.Points, s.Won()+s.Lost) }

// AverageGuesses is over wins.
func (s Stats) AverageGuesses() float64 {
	guesses := 0
	for i, wins := range s.Distribution {
		guesses += (i + 1) * wins
	}
	return mean(guesses, s.Won())
}

func mean(sum, count int) float64 { return float64(sum) / float64(max(count, 1)) }
