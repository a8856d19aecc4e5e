// Package history defines a player's history: a set of results, wherever they were played.
//
// Every figure is a function of that set, taken in order of finish. An import and a merge are both its union,
// in which [Result.Combine] makes one result of two copies.
package history

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Result is what a finished game of any kind leaves for life. CreatedAt and Fingerprint identify it in every store.
// One from before format 4 may lack what was not kept then.
type Result struct {
	ID          string    `json:"id" example:"42" doc:"The game, which may have expired"`
	CreatedAt   time.Time `json:"created_at"`
	Fingerprint int64     `json:"fingerprint,omitempty" doc:"With created_at, it identifies the result in every store"`
	FinishedAt  time.Time `json:"finished_at,omitzero"`
	Order       int       `json:"order,omitempty" doc:"Its place among those that finished in the same millisecond"`

	Kind     game.Kind `json:"kind,omitempty" example:"ranked" doc:"That of the game, or balance for streaks that an upgrade carried over"`
	Category string    `json:"rules,omitempty" example:"classic" doc:"The statistics in which it counted, if that is known"`
	Board    Board     `json:"board,omitempty" example:"classic 4 6 10 repeats"`
	Level    int       `json:"level,omitempty" doc:"That of a puzzle"`
	Date     play.Date `json:"date,omitempty" example:"2027-01-31" doc:"That of a daily"`
	Mistake  string    `json:"mistake,omitempty" doc:"The position that a drill served back"`

	Guesses int  `json:"guesses,omitempty" example:"4"`
	WonIn   int  `json:"won_in,omitempty" example:"4"`
	Score   int  `json:"score,omitempty" example:"70"`
	Hinted  bool `json:"hinted,omitempty"`
	GaveUp  bool `json:"gave_up,omitempty"`
	Checked bool `json:"checked,omitempty" doc:"Check my guess stopped a guess"`

	Judged bool   `json:"judged,omitempty" doc:"The coach has judged it as a drill, or for the course"`
	Passed bool   `json:"passed,omitempty" doc:"It retired its mistake, or counted for the course"`
	Grade  *Grade `json:"-"`

	InBalance  bool `json:"in_balance,omitempty" doc:"A balance holds its part in any streak"`
	Streak     int  `json:"streak,omitempty" doc:"That of a balance"`
	BestStreak int  `json:"best_streak,omitempty" doc:"That of a balance"`
}

// Balance is the kind of a result that is no game. It holds the streaks and the best score of one category as they stood
// at the upgrade to format 4, which makes it only where a player's results would not give the same.
const Balance game.Kind = "balance"

// NoFingerprint is that of a result which is known by the moment that it began alone.
const NoFingerprint = 0

// A Grade is the coach's opinion of a finished game.
type Grade struct {
	Skill  float64 `json:"skill" example:"87.5"`
	Faults []Fault `json:"faults"`
}

// A Fault is a guess that showed a habit.
type Fault struct {
	Habit string  `json:"habit"`
	Loss  float64 `json:"loss" example:"25" doc:"The skill that it gave away"`
}

// NewResult sums up a finished game. Games that are alike in everything, to the millisecond, must take consecutive fingerprints.
func NewResult(g play.Game) Result {
	r := Result{
		ID: g.ID, CreatedAt: g.CreatedAt, FinishedAt: g.UpdatedAt,
		Fingerprint: Fingerprint(g.CreatedAt.UnixMilli(), g.UpdatedAt.UnixMilli(), g.Secret, FormatGuesses(g.Clues)),
		Kind:        g.Kind, Board: BoardOf(g.Rules), Level: g.Puzzle.Level, Date: g.Date,
		Guesses: len(g.Clues), Score: g.Score(), Hinted: g.Hinted, GaveUp: g.GaveUp,
	}
	if g.Kind.Counts() {
		r.Category = g.Rules.Name()
	}
	if g.Status() == game.Won {
		r.WonIn = r.Guesses
	}
	return r
}

// NewCalendarResult stands for a try at a daily of which only the calendar tells. It counts in no statistics.
func NewCalendarResult(kind game.Kind, date play.Date, status game.Status, guesses int) Result {
	day, _ := time.Parse(time.DateOnly, string(date)) // [Result.Check] refuses what is no date
	r := Result{CreatedAt: day, FinishedAt: day, Fingerprint: Fingerprint(kind, status, guesses), Kind: kind, Date: date, Guesses: guesses}
	if status == game.Won {
		r.WonIn = guesses
	}
	return r
}

// Completed fills in the best that is known of what a record from before format 4 lacks.
func (r Result) Completed() Result {
	if r.FinishedAt.IsZero() {
		r.FinishedAt = r.CreatedAt
	}
	if r.Kind == "" && r.Category != "" {
		r.Kind = game.Ranked
	}
	r.Kind, r.Guesses = cmp.Or(r.Kind, game.Practice), cmp.Or(r.Guesses, r.WonIn)
	return r
}

// Fingerprint hashes some values to 48 bits, and never to [NoFingerprint]. It is stored, so its formula must never change.
func Fingerprint(values ...any) int64 {
	sum := sha256.Sum256([]byte(strings.TrimSuffix(fmt.Sprintln(values...), "\n")))
	return int64(binary.BigEndian.Uint64(sum[:])>>16) + 1
}

// FormatGuesses gives the guesses of some clues, with spaces between them.
func FormatGuesses(clues []game.Clue) string {
	guesses := make([]string, len(clues))
	for i, clue := range clues {
		guesses[i] = string(clue.Guess)
	}
	return strings.Join(guesses, " ")
}

// Status tells whether the game was won or lost.
func (r Result) Status() game.Status {
	if r.WonIn > 0 {
		return game.Won
	}
	return game.Lost
}

// IsGame reports whether the result stands for a game, and not for a balance or a day of the calendar.
func (r Result) IsGame() bool {
	return r.Kind != Balance && !r.placeholder() && (r.Date == "" || r.Board != "" || r.Category != "")
}

// placeholder reports whether the result only keeps a game of format 1 from being imported, since the upgrade has counted that game.
func (r Result) placeholder() bool { return r.InBalance && r.Fingerprint == NoFingerprint }

// Combine makes one result of two copies, in either order. What one of them knows beats its absence in the other.
func (r Result) Combine(o Result) Result {
	if r.placeholder() || o.placeholder() { // its balance comes with it, and counts the game
		r.Fingerprint, o.Fingerprint = NoFingerprint, NoFingerprint
	}
	if o.FinishedAt.After(r.FinishedAt) {
		r.FinishedAt = o.FinishedAt
	}
	// An import used to turn other kinds into these.
	vague := []game.Kind{game.Ranked, game.Practice}
	if cmp.Or(slices.Index(vague, r.Kind)-slices.Index(vague, o.Kind), cmp.Compare(o.Kind, r.Kind)) > 0 {
		r.Kind = o.Kind
	}
	if r.Grade == nil || o.Grade != nil && o.Grade.Skill > r.Grade.Skill {
		r.Grade = o.Grade
	}
	r.Fingerprint, r.Order = max(r.Fingerprint, o.Fingerprint), max(r.Order, o.Order)
	r.Category, r.Board, r.Level = max(r.Category, o.Category), max(r.Board, o.Board), max(r.Level, o.Level)
	r.Date, r.Mistake = max(r.Date, o.Date), max(r.Mistake, o.Mistake)
	r.Guesses, r.WonIn, r.Score = max(r.Guesses, o.Guesses), max(r.WonIn, o.WonIn), max(r.Score, o.Score)
	r.Hinted, r.GaveUp, r.Checked = r.Hinted || o.Hinted, r.GaveUp || o.GaveUp, r.Checked || o.Checked
	r.Judged, r.Passed, r.InBalance = r.Judged || o.Judged, r.Passed || o.Passed, r.InBalance || o.InBalance
	return r
}
