package play

import "codebreaker.example/codebreaker.git/internal/game"

// TooLarge refuses a file that is over a server's limit.
const TooLarge game.Reason = "file-too-large"

// An Import is an export that has been read back and checked.
type Import struct {
	Games        []Game    // the finished ones, each replayed through its rules
	Dailies      []Attempt // the finished tries at dailies, on their day or as practice
	Lessons      []string  // the IDs of those done
	CheckGuesses bool
	// FirstRelease tells that it was written before any store could import or merge, so one player played all its games.
	FirstRelease bool
	NotImported
}

// NotImported counts what an export tells of but cannot bring along.
type NotImported struct {
	InProgress int // games, whose secrets an export lacks
	Expired    int // games that are in its statistics only
	Challenges int
}

// An ImportResult tells what became of an [Import].
type ImportResult struct {
	Added       int
	AlreadyHere int // the player had played or imported them before
	Dailies     int // the file's days that are now in the calendar
	Lessons     int // the file's lessons, which are now done
	NotImported
}
