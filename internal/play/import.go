package play

import "codebreaker.example/codebreaker.git/internal/game"

// TooLarge refuses a file that is over a server's limit.
const TooLarge game.Reason = "file-too-large"

// NotImported counts what an export tells of but cannot bring along.
type NotImported struct {
	InProgress int // games, whose secrets an export lacks
	Expired    int // games that an earlier release had in its statistics only
	Challenges int
}

// An ImportResult tells what became of an export that was imported.
type ImportResult struct {
	Added       int
	AlreadyHere int // the player had played or imported them before
	Dailies     int // the file's days that are now in the calendar
	Lessons     int // the file's lessons, which are now done
	NotImported
}
