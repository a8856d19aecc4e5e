package wire

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
)

// An Export is all that is kept of a player. It describes what [WriteExport] writes and [ReadExport] reads.
type Export struct {
	Stats        Stats             `json:"stats" doc:"Over the four presets"`
	StatsByRules map[string]Stats  `json:"stats_by_rules" doc:"For each preset, and for custom"`
	Games        []ExportedGame    `json:"games"`
	Challenges   []Challenge       `json:"challenges"`
	Attempts     []history.Attempt `json:"attempts" doc:"Tries at dailies and challenges, which outlast their games"`
	ExpiredGames []ExpiredGame     `json:"expired_games" required:"false" doc:"The results whose games are not in games"`
	Grades       []Grade           `json:"grades" required:"false"`
	Mistakes     []Mistake         `json:"mistakes" required:"false" doc:"Positions that wait to be served back"`
	history.Course
}

// An ExportedGame is a game of an export.
type ExportedGame struct {
	Game
	Result *ExpiredGame `json:"result,omitempty" doc:"What will stay of it, where that is more than the game itself tells"`
}

// An ExpiredGame is what stays of a finished game for life.
type ExpiredGame history.Result

// A Grade is the grade of one of an export's results.
type Grade struct {
	ID         string    `json:"id" example:"42" doc:"The game, which may have expired"`
	Category   string    `json:"rules" example:"classic"`
	FinishedAt time.Time `json:"finished_at"`
	history.Grade
}

// A Mistake is a position in which the player guessed badly.
type Mistake struct {
	Rules   Rules     `json:"rules"`
	Guesses []Guess   `json:"guesses"`
	Secret  game.Code `json:"secret,omitempty" example:"ABCD"`
	Habit   string    `json:"habit"`
	MadeAt  time.Time `json:"made_at"`
}

func newExportedGame(r history.Record) ExportedGame {
	exported := ExportedGame{Game: NewGame(*r.Game)}
	r.Grade = nil // the grades have a list
	if r.Kind != "" && r.Result != history.NewResult(*r.Game) {
		exported.Result = new(ExpiredGame(r.Result))
	}
	return exported
}

// WriteExport writes an [Export] with one record to a line, holding no more than a page of records at a time.
// After an error, what it has written is not valid JSON.
func WriteExport(w io.Writer, e history.Export, site string) error {
	byRules := map[string]Stats{}
	for _, name := range play.Categories() {
		byRules[name] = NewStats(e.Stats[name])
	}
	out := &jsonWriter{Writer: bufio.NewWriterSize(w, 32<<10)}
	out.write("{\n\"stats\": ", NewStats(e.Stats[history.AllPresets]))
	out.write(",\n\"stats_by_rules\": ", byRules)
	if len(e.Lessons) > 0 {
		out.write(",\n\"lessons\": ", e.Lessons)
	}
	if len(e.LessonsBegun) > 0 {
		out.write(",\n\"lessons_begun\": ", e.LessonsBegun)
	}
	if e.CheckGuesses {
		out.write(",\n\"check_guesses\": ", true)
	}
	writeList(out, "games", e.Games, newExportedGame)
	writeList(out, "challenges", values(e.Challenges), func(c play.Challenge) Challenge { return NewChallenge(c, site) })
	writeList(out, "attempts", values(e.Attempts), func(a history.Attempt) history.Attempt { return a })
	writeList(out, "expired_games", e.Expired, func(r history.Result) history.Result { return r })
	writeList(out, "grades", e.Graded, func(r history.Result) Grade {
		return Grade{r.ID, r.Category, r.FinishedAt, history.Grade{Skill: r.Grade.Skill, Faults: notNil(r.Grade.Faults)}}
	})
	writeList(out, "mistakes", values(e.Mistakes), func(m history.Mistake) Mistake {
		return Mistake{NewRules(m.Rules), NewGuesses(m.Rules, m.Clues), m.Secret, m.Habit, m.MadeAt}
	})
	if out.err != nil {
		return out.err
	}
	fmt.Fprint(out, "\n}\n")
	return out.Flush()
}

// A jsonWriter writes JSON in pieces, and keeps its first error.
type jsonWriter struct {
	*bufio.Writer
	err error
}

func (out *jsonWriter) write(prefix string, value any) {
	encoded, err := json.Marshal(value)
	_, writeErr := fmt.Fprintf(out, "%s%s", prefix, encoded)
	out.err = cmp.Or(out.err, err, writeErr)
}

func writeList[T, W any](out *jsonWriter, name string, items iter.Seq2[T, error], convert func(T) W) {
	fmt.Fprintf(out, ",\n%q: [", name)
	separator := "\n"
	for item, err := range items {
		if out.err = cmp.Or(out.err, err); out.err != nil {
			return
		}
		out.write(separator, convert(item))
		separator = ",\n"
	}
	fmt.Fprint(out, "]")
}

func values[T any](items []T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for _, item := range items {
			if !yield(item, nil) {
				return
			}
		}
	}
}
