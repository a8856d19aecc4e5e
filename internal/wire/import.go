package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// An ImportResult tells what became of the games of an export.
type ImportResult struct {
	Added   int      `json:"added" example:"41"`
	Skipped int      `json:"skipped" example:"2" doc:"Games that were the player's already, or are in progress"`
	Notes   []string `json:"notes" nullable:"false" doc:"What was added and what could not come along, in sentences"`
}

// NewImportResult puts the result of an import on the wire.
func NewImportResult(r play.ImportResult) ImportResult {
	return ImportResult{Added: r.Added, Skipped: r.AlreadyHere + r.InProgress, Notes: words.Imported(r)}
}

// maxRecord bounds the bytes of one game or other record of an export, since decoding multiplies them. A real one has under 4 KiB.
const maxRecord = 64 << 10

var (
	errNotExport     = errors.New("it is not a Codebreaker export")
	errRecordTooLong = fmt.Errorf("it has a part of over %d KiB, which no export has", maxRecord>>10)
)

// ReadExport reads an [Export] of any release, one game at a time, and replays each finished game through its rules.
// A fault in the file is a [play.InvalidRequest] refusal. An error of the reader's own is returned as it is.
func ReadExport(r io.Reader) (history.Import, error) {
	source := &recordLimiter{r: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
	source.decoder = json.NewDecoder(source)
	reader := exportReader{Decoder: source.decoder}
	err := reader.read()
	if source.err != nil {
		return history.Import{}, source.err
	}
	if err != nil {
		return history.Import{}, play.InvalidRequest.Because("Nothing was added from that file, because %s", play.Printable(explainJSON(err)))
	}
	return reader.file, nil
}

// A recordLimiter makes its decoder fail on a value, or a run of blank space, of over maxRecord bytes.
type recordLimiter struct {
	r       io.Reader
	decoder *json.Decoder
	read    int64
	err     error // of r itself, which is no fault in what it gave
}

func (l *recordLimiter) Read(p []byte) (int, error) {
	if l.read-l.decoder.InputOffset() > maxRecord {
		return 0, errRecordTooLong
	}
	n, err := l.r.Read(p)
	l.read += int64(n)
	if err != nil && err != io.EOF {
		l.err = err
	}
	return n, err
}

// explainJSON ends a sentence with the cause of an error, in a player's words where it is the decoder's.
func explainJSON(err error) string {
	var (
		syntax    *json.SyntaxError
		wrongType *json.UnmarshalTypeError
		badTime   *time.ParseError
	)
	if refusal, refused := game.Refused(err); refused {
		return refusal.Message
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "it is cut short."
	case errors.As(err, &syntax):
		return fmt.Sprintf("it is not valid JSON (%v).", syntax)
	case errors.As(err, &wrongType) && wrongType.Field != "":
		return fmt.Sprintf("its %q has the wrong kind of value.", strings.TrimPrefix(wrongType.Field, "Game."))
	case errors.As(err, &wrongType):
		return "it has a value of the wrong kind."
	case errors.As(err, &badTime):
		return fmt.Sprintf("%.40q is not a time.", badTime.Value)
	default:
		return err.Error() + "."
	}
}

// damaged gives the error for one game of an export, or one of its other fields.
func damaged(part string, cause error) error {
	return play.InvalidRequest.Because("%s is damaged: %s", part, explainJSON(cause))
}

// An exportReader reads the parts of an export, which may come in any order.
type exportReader struct {
	*json.Decoder
	file     history.Import
	ids      map[[2]int64]string // of the games so far, by when they began and their fingerprints
	dailies  []history.Result    // what the list of attempts says
	grades   map[string]Grade    // by id
	mistakes []Mistake
}

func (r *exportReader) read() error {
	if first, _ := r.Token(); first != json.Delim('{') { // an error gives no token
		return errNotExport
	}
	var (
		presets  Stats
		byRules  struct{ Custom Stats }
		hasGames bool
	)
	r.file.FirstRelease, r.ids, r.grades = true, map[[2]int64]string{}, map[string]Grade{}
	for r.More() {
		name, err := r.Token()
		if err != nil {
			return err
		}
		switch name {
		case "games":
			hasGames, err = true, readList(r, "game", r.addGame)
		case "expired_games":
			r.file.FirstRelease, err = false, readList(r, "expired game", r.addExpired)
		case "attempts":
			err = readList(r, "daily", r.addAttempt)
		case "grades":
			err = readList(r, "grade", r.addGrade)
		case "mistakes":
			err = readList(r, "mistake", r.addMistake)
		case "stats":
			err = r.Decode(&presets)
		case "stats_by_rules":
			err = r.Decode(&byRules)
		case "challenges":
			r.file.Challenges, err = r.skip()
		case "lessons":
			err = r.Decode(&r.file.Lessons)
		case "lessons_begun":
			err = r.Decode(&r.file.LessonsBegun)
		case "check_guesses":
			err = r.Decode(&r.file.CheckGuesses)
		default:
			_, err = r.skip()
		}
		if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType {
			return damaged(fmt.Sprintf("its %q", name), err)
		}
		if err != nil {
			return err
		}
	}
	if _, err := r.Token(); err != nil { // the closing brace
		return err
	}
	if !hasGames {
		return errNotExport
	}
	if _, err := r.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more in it after the end of the export")
	}
	r.file.Expired = presets.Won + presets.Lost + byRules.Custom.Won + byRules.Custom.Lost
	return r.join()
}

// skip passes over a value. It takes a list or an object one record at a time, and counts them.
func (r *exportReader) skip() (records int, err error) {
	first, err := r.Token()
	if _, nested := first.(json.Delim); !nested {
		return 0, err
	}
	for record := new(json.RawMessage); r.More(); records++ {
		if first == json.Delim('{') {
			if _, err := r.Token(); err != nil { // the record's name
				return 0, err
			}
		}
		if err := r.Decode(record); err != nil {
			return 0, err
		}
	}
	_, err = r.Token() // the closing bracket or brace
	return records, err
}

// readList decodes the records of a list one at a time. Its error names the one that is damaged.
func readList[T any](r *exportReader, what string, add func(T) error) error {
	if first, err := r.Token(); first != json.Delim('[') {
		if first != nil {
			return errNotExport
		}
		return err // null is an empty list
	}
	for place := 1; r.More(); place++ {
		var listed T
		err := r.Decode(&listed)
		if err == nil {
			err = add(listed)
		}
		if g, _ := any(listed).(ExportedGame); err != nil && g.ID != "" {
			return damaged(fmt.Sprintf("game %.20s (number %d in its list)", g.ID, place), err)
		}
		if err != nil {
			return damaged(fmt.Sprintf("%s number %d in its list", what, place), err)
		}
	}
	_, err := r.Token() // the closing bracket
	return err
}
