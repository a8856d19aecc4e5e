package wire

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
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
func ReadExport(r io.Reader) (play.Import, error) {
	source := &errorKeeper{r: r}
	reader := exportReader{Decoder: newRecordDecoder(transform.NewReader(source, unicode.BOMOverride(transform.Nop)))}
	err := reader.read()
	if source.err != nil {
		return play.Import{}, source.err
	}
	if err != nil {
		return play.Import{}, play.InvalidRequest.Because("Nothing was added from that file, because %s", play.Printable(explainJSON(err)))
	}
	return reader.file, nil
}

// An errorKeeper remembers how a reader failed, to tell that from a fault in what it read.
type errorKeeper struct {
	r   io.Reader
	err error
}

func (k *errorKeeper) Read(p []byte) (int, error) {
	n, err := k.r.Read(p)
	if err != nil && err != io.EOF {
		k.err = err
	}
	return n, err
}

// newRecordDecoder gives a decoder that fails on a value, or a run of blank space, of over maxRecord bytes.
func newRecordDecoder(r io.Reader) *json.Decoder {
	limiter := &recordLimiter{r: r}
	limiter.decoder = json.NewDecoder(limiter)
	return limiter.decoder
}

// A recordLimiter stops a decoder from reading far beyond what it has decoded.
type recordLimiter struct {
	r       io.Reader
	decoder *json.Decoder
	read    int64
}

func (l *recordLimiter) Read(p []byte) (int, error) {
	if l.read-l.decoder.InputOffset() > maxRecord {
		return 0, errRecordTooLong
	}
	n, err := l.r.Read(p)
	l.read += int64(n)
	return n, err
}

// explainJSON ends a sentence with the cause of an error, in a player's words where it is the decoder's.
func explainJSON(err error) string {
	var (
		syntax    *json.SyntaxError
		wrongType *json.UnmarshalTypeError
		badTime   *time.ParseError
	)
	if damaged, ok := errors.AsType[damagedPart](err); ok {
		return damaged.name + " is damaged: " + explainJSON(damaged.cause)
	}
	if refusal, refused := game.Refused(err); refused {
		return refusal.Message
	}
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return "it is cut short."
	case errors.As(err, &syntax):
		return fmt.Sprintf("it is not valid JSON (%v).", syntax)
	case errors.As(err, &wrongType) && wrongType.Field != "":
		return fmt.Sprintf("its %q has the wrong kind of value.", wrongType.Field)
	case errors.As(err, &wrongType):
		return "it has a value of the wrong kind."
	case errors.As(err, &badTime):
		return fmt.Sprintf("%.40q is not a time.", badTime.Value)
	default:
		return err.Error() + "."
	}
}

// A damagedPart is the error for one game of an export, or one of its other fields.
type damagedPart struct {
	name  string
	cause error
}

func (d damagedPart) Error() string { return d.name + ": " + d.cause.Error() }

type exportReader struct {
	*json.Decoder
	file play.Import
}

func (r *exportReader) read() error {
	if !r.expect('{') {
		return errNotExport
	}
	var (
		presets  Stats
		byRules  struct{ Custom Stats }
		hasGames bool
	)
	r.file.FirstRelease = true
	for r.More() {
		name, err := r.Token()
		if err != nil {
			return err
		}
		switch name {
		case "games":
			hasGames, err = true, r.readGames()
		case "stats":
			err = r.Decode(&presets)
		case "stats_by_rules":
			err = r.Decode(&byRules)
		case "challenges":
			r.file.Challenges, err = r.skip()
		case "attempts":
			err = r.readAttempts()
		case "lessons":
			err = r.Decode(&r.file.Lessons)
		case "check_guesses":
			err = r.Decode(&r.file.CheckGuesses)
		case "expired_games":
			r.file.FirstRelease = false
			_, err = r.skip()
		default:
			_, err = r.skip()
		}
		if _, wrongType := errors.AsType[*json.UnmarshalTypeError](err); wrongType {
			return damagedPart{fmt.Sprintf("its %q", name), err}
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

	expired := presets.Won + presets.Lost + byRules.Custom.Won + byRules.Custom.Lost
	for _, g := range r.file.Games {
		if g.Kind.Counts() {
			expired--
		}
	}
	r.file.Expired = max(0, expired)
	return nil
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

func (r *exportReader) expect(delimiter json.Delim) bool {
	token, _ := r.Token() // an error gives no token
	return token == delimiter
}

func (r *exportReader) readGames() error {
	if !r.expect('[') {
		return errNotExport
	}
	for place := 1; r.More(); place++ {
		var listed Game
		err := r.Decode(&listed)
		if err == nil {
			err = r.add(listed)
		}
		if err == nil {
			continue
		}
		if listed.ID == "" {
			return damagedPart{fmt.Sprintf("game number %d in its list", place), err}
		}
		return damagedPart{fmt.Sprintf("game %.20s (number %d in its list)", listed.ID, place), err}
	}
	_, err := r.Token() // the closing bracket
	return err
}

// readAttempts keeps the finished tries at dailies.
func (r *exportReader) readAttempts() error {
	if first, err := r.Token(); first != json.Delim('[') {
		if first != nil {
			return errNotExport
		}
		return err // null is an empty list
	}
	for r.More() {
		var a Attempt
		if err := r.Decode(&a); err != nil {
			return err
		}
		date := cmp.Or(a.Daily, a.PastDaily)
		if date == "" || a.Status == game.InProgress {
			continue
		}
		ended := a.Status == game.Won && a.Guesses > 0 || a.Status == game.Lost && a.Guesses >= 0
		if !date.Valid() || !ended || a.Guesses > play.DailyRules().MaxGuesses {
			return damagedPart{fmt.Sprintf("the daily of %.20q", date), errors.New("no daily has such a date and result")}
		}
		r.file.Dailies = append(r.file.Dailies, play.Attempt(a))
	}
	_, err := r.Token() // the closing bracket
	return err
}

func (r *exportReader) add(listed Game) error {
	if listed.Status == game.InProgress {
		r.file.InProgress++
		return nil
	}
	replayed, err := listed.replay()
	if err != nil {
		return err
	}
	g := play.Game{
		State: replayed.State, Secret: replayed.Secret, ID: listed.ID, Kind: listed.ParseKind(), Given: listed.Given,
		Date: listed.Daily, Puzzle: listed.ParsePuzzle(), Hinted: listed.Hinted, Stopped: listed.Stopped && replayed.GaveUp,
		CreatedAt: listed.CreatedAt.Truncate(time.Millisecond), UpdatedAt: listed.UpdatedAt.Truncate(time.Millisecond),
	}
	g.RoundTitle, _ = play.ParseTitle(listed.Title) // the game can do without one that is too long
	if slices.Contains(coach.Habits(), coach.Habit(listed.Habit)) {
		g.Habit = listed.Habit
	}
	if listed.Practice && g.Kind.Counts() {
		g.Kind = game.Practice
	}
	switch {
	case !isStorable(g.CreatedAt) || !isStorable(g.UpdatedAt):
		return errors.New("it does not say when it was played")
	case g.Given < 0 || g.Given > len(g.Clues) || g.Given > 0 && g.Kind.Counts():
		return fmt.Errorf("it cannot have started with %s", words.Guesses(g.Given))
	case g.Puzzle.Level < 0 || g.Puzzle.Level > deduce.MaxLevel:
		return fmt.Errorf("it cannot be a puzzle of level %d", g.Puzzle.Level)
	}
	r.file.Games = append(r.file.Games, g)
	return nil
}

// isStorable reports whether a store can hold a time, and JSON give it back.
func isStorable(t time.Time) bool { return t.Unix() > 0 && t.UTC().Year() <= 9999 }

// replay plays a finished game's guesses again, and checks that they give the feedback and the end that it claims.
// Its score is never read.
func (g Game) replay() (game.Game, error) {
	rules, err := g.Rules.Parse()
	if err != nil {
		return game.Game{}, err
	}
	secret, err := rules.ParseCode(string(g.Secret))
	if err != nil {
		return game.Game{}, fmt.Errorf("its secret, %.20q, is not a code on its board", g.Secret)
	}
	replayed := game.New(rules, secret)
	for i, guess := range g.Guesses {
		replayed.Rules.Hard = rules.Hard && i >= g.Given // a puzzle's clues need not fit each other
		replayed, err = replayed.Guess(string(guess.Code))
		if err != nil {
			return game.Game{}, play.InvalidRequest.Because("guess %d could not have been played. %v", i+1, err)
		}
		if clue := replayed.Clues[i]; clue.Exact != guess.Exact || clue.Near != guess.Near {
			return game.Game{}, fmt.Errorf("the feedback on guess %d does not fit its secret", i+1)
		}
	}
	replayed.Rules = rules
	replayed.GaveUp = !replayed.Over()
	if replayed.Status() != g.Status {
		return game.Game{}, fmt.Errorf("its status is %.20q, but its guesses say that it was %s", g.Status, replayed.Status())
	}
	return replayed, nil
}
