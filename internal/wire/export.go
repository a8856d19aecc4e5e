package wire

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// An Export is all that is kept of a player. It describes what [WriteExport] writes and [ReadExport] reads.
type Export struct {
	Stats        Stats            `json:"stats" doc:"Over the four presets"`
	StatsByRules map[string]Stats `json:"stats_by_rules" doc:"For each preset, and for custom"`
	Games        []Game           `json:"games" nullable:"false"`
	Challenges   []Challenge      `json:"challenges" nullable:"false"`
	Attempts     []Attempt        `json:"attempts" nullable:"false" doc:"Tries at dailies and challenges, which outlast their games"`
	ExpiredGames []ExpiredGame    `json:"expired_games" required:"false" nullable:"false" doc:"What stays of finished games, so that none is imported twice"`
	Grades       []Grade          `json:"grades" required:"false" nullable:"false"`
	Mistakes     []Mistake        `json:"mistakes" required:"false" nullable:"false" doc:"Positions that wait to be served back"`
	Lessons      []string         `json:"lessons,omitempty" nullable:"false" doc:"The lessons of the course that are done"`
	CheckGuesses bool             `json:"check_guesses,omitempty" doc:"The player has each guess checked against the clues"`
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

// An ExpiredGame is what stays of a finished game after it has expired.
type ExpiredGame struct {
	ID        string    `json:"id" example:"42"`
	CreatedAt time.Time `json:"created_at"`
	Category  string    `json:"rules,omitempty" example:"classic" doc:"The statistics in which it counted, if that is known"`
	WonIn     int       `json:"won_in,omitempty" example:"4"`
	Score     int       `json:"score,omitempty" example:"70"`
	Hinted    bool      `json:"hinted,omitempty"`
}

// A Grade is the coach's opinion of a finished game.
type Grade struct {
	ID         string    `json:"id" example:"42" doc:"The game, which may have expired"`
	Category   string    `json:"rules" example:"classic"`
	Skill      float64   `json:"skill" example:"87.5"`
	FinishedAt time.Time `json:"finished_at"`
	Faults     []Fault   `json:"faults" nullable:"false"`
}

// A Fault is a guess that showed a habit.
type Fault struct {
	Habit string  `json:"habit"`
	Loss  float64 `json:"loss" example:"25" doc:"The skill that it gave away"`
}

// A Mistake is a position in which the player guessed badly.
type Mistake struct {
	Rules   Rules     `json:"rules"`
	Guesses []Guess   `json:"guesses" nullable:"false"`
	Habit   string    `json:"habit"`
	MadeAt  time.Time `json:"made_at"`
}

// WriteExport writes an [Export] with one record to a line, holding no more than a page of records at a time.
// After an error, what it has written is not valid JSON.
func WriteExport(w io.Writer, e play.Export, site string) error {
	byRules := map[string]Stats{}
	for name, stats := range e.Stats {
		if name != "" {
			byRules[name] = NewStats(stats)
		}
	}
	out := &jsonWriter{w: bufio.NewWriterSize(w, 32<<10)}
	out.write("{\n\"stats\": ", NewStats(e.Stats[""]))
	out.write(",\n\"stats_by_rules\": ", byRules)
	if len(e.Lessons) > 0 {
		out.write(",\n\"lessons\": ", e.Lessons)
	}
	if e.CheckGuesses {
		out.write(",\n\"check_guesses\": ", true)
	}
	writeList(out, "games", e.Games, NewGame)
	writeList(out, "challenges", values(e.Challenges), func(c play.Challenge) Challenge { return NewChallenge(c, site) })
	writeList(out, "attempts", values(e.Attempts), func(a play.Attempt) Attempt { return Attempt(a) })
	writeList(out, "expired_games", e.ExpiredGames, func(g play.ExpiredGame) ExpiredGame { return ExpiredGame(g) })
	writeList(out, "grades", e.Grades, func(g play.Grade) Grade {
		return Grade{g.ID, g.Category, g.Skill, g.FinishedAt, each(g.Faults, func(f play.Fault) Fault { return Fault(f) })}
	})
	writeList(out, "mistakes", values(e.Mistakes), func(m play.Mistake) Mistake {
		return Mistake{NewRules(m.Rules), NewGuesses(m.Rules, m.Clues), m.Habit, m.MadeAt}
	})
	out.text("\n}\n")
	if out.err != nil {
		return out.err
	}
	return out.w.Flush()
}

// A jsonWriter writes JSON in pieces. It keeps its first error, and writes nothing after that.
type jsonWriter struct {
	w   *bufio.Writer
	err error
}

func (out *jsonWriter) text(text string) {
	if out.err == nil {
		_, out.err = out.w.WriteString(text)
	}
}

func (out *jsonWriter) write(prefix string, value any) {
	out.text(prefix)
	if out.err != nil {
		return
	}
	var encoded []byte
	encoded, out.err = json.Marshal(value)
	out.text(string(encoded))
}

func writeList[T, W any](out *jsonWriter, name string, items iter.Seq2[T, error], convert func(T) W) {
	out.text(",\n\"" + name + "\": [")
	separator := "\n"
	for item, err := range items {
		if out.err == nil {
			out.err = err
		}
		if out.err != nil {
			return
		}
		out.write(separator, convert(item))
		separator = ",\n"
	}
	out.text("]")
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
