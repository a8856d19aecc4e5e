package play

// Holdings count what a player has, so that they can see what a merge would move.
type Holdings struct {
	Finished     int // games in the statistics, expired ones too
	Points       int
	OnlyPractice bool // there are finished games, though none in the statistics
	InProgress   int
	Challenges   int // that the player set
	Lessons      int // done
}
