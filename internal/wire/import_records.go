package wire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// stored gives a time as a store holds it.
func stored(t time.Time) time.Time { return t.UTC().Truncate(time.Millisecond) }

func knownHabit(habit string) bool { return slices.Contains(coach.Habits(), coach.Habit(habit)) }

func (r *exportReader) addGame(listed ExportedGame) error {
	if listed.Status == game.InProgress {
		r.file.InProgress++
		return nil
	}
	replayed, err := listed.replay()
	if err != nil {
		return err
	}
	replayed.GaveUp = !replayed.Over()
	g := listed.Details()
	g.State, g.Secret, g.Stopped = replayed.State, replayed.Secret, g.Stopped && replayed.GaveUp
	g.CreatedAt, g.UpdatedAt = stored(g.CreatedAt), stored(g.UpdatedAt)
	if !knownHabit(g.Habit) {
		g.Habit = ""
	}
	if _, fits := link.Source(g); !fits {
		g.Token = ""
	}
	if listed.Practice && g.Kind.Counts() {
		g.Kind = game.Practice
	}
	result := history.NewResult(g)
	switch {
	case g.Status() != listed.Status:
		return fmt.Errorf("its status is %.20q, but its guesses say that it was %s", listed.Status, g.Status())
	case g.Given < 0 || g.Given > len(g.Clues) || g.Given > 0 && g.Kind.Counts():
		return fmt.Errorf("it cannot have started with %s", words.Guesses(g.Given))
	case result.Check() != nil:
		return result.Check()
	case listed.Result != nil:
		result = history.Result(*listed.Result)
		result.ID, result.CreatedAt = g.ID, g.CreatedAt
	default:
		result.Fingerprint = r.freeFingerprint(result)
	}
	return r.add(result, &g)
}

// freeFingerprint gives games that are alike in everything but their ids consecutive fingerprints.
func (r *exportReader) freeFingerprint(result history.Result) int64 {
	for key := [2]int64{result.CreatedAt.UnixMilli(), result.Fingerprint}; ; key[1]++ {
		if id, taken := r.ids[key]; !taken || id == result.ID {
			r.ids[key] = result.ID
			return key[1]
		}
	}
}

func (r *exportReader) addExpired(listed ExpiredGame) error {
	if listed.Kind == "" && listed.Category == "" { // an earlier release wrote it, and said nothing of the game
		return nil
	}
	return r.add(history.Result(listed).Completed(), nil)
}

func (r *exportReader) add(result history.Result, g *play.Game) error {
	result.CreatedAt, result.FinishedAt = stored(result.CreatedAt), stored(result.FinishedAt)
	r.file.Records = append(r.file.Records, history.Record{Result: result, Game: g})
	return result.Check()
}

func (r *exportReader) addAttempt(a history.Attempt) error {
	kind, date := game.Daily, cmp.Or(a.Daily, a.PastDaily)
	if date == "" || a.Status == game.InProgress {
		return nil
	}
	if a.Daily == "" {
		kind = game.PastDaily
	}
	day := history.NewCalendarResult(kind, date, a.Status, a.Guesses)
	if day.Check() != nil || day.Status() != a.Status || a.Guesses > play.DailyRules().MaxGuesses {
		return errors.New("no daily has such a date and result")
	}
	r.dailies = append(r.dailies, day)
	return nil
}

func (r *exportReader) addGrade(g Grade) error {
	g.Faults = slices.DeleteFunc(g.Faults, func(f history.Fault) bool { return !knownHabit(f.Habit) || f.Loss < 0 || f.Loss > 100 })
	if g.Skill < 0 || g.Skill > 100 || len(g.Faults) > game.MaxGuesses {
		return errors.New("no game has such a grade")
	}
	r.grades[g.ID] = g
	return nil
}

func (r *exportReader) addMistake(m Mistake) error {
	if len(r.mistakes) < history.MaxMistakes && history.Storable(m.MadeAt) && (m.Habit == "" || knownHabit(m.Habit)) {
		r.mistakes = append(r.mistakes, m)
	}
	return nil
}

// join gives the results their grades, and works out from the other lists what an earlier release did not write.
func (r *exportReader) join() error {
	type day struct {
		kind  game.Kind
		date  play.Date
		wonIn int
	}
	days, secrets := map[day]bool{}, map[time.Time]game.Code{}
	for i := range r.file.Records {
		record := &r.file.Records[i]
		if grade, found := r.grades[record.ID]; found && grade.Category == record.Category {
			record.Grade = &grade.Grade
			if record.Fingerprint == history.NoFingerprint && history.Storable(grade.FinishedAt) {
				record.FinishedAt = stored(grade.FinishedAt)
			}
		}
		if record.Category != "" && record.IsGame() {
			r.file.Expired--
		}
		if record.Game != nil {
			secrets[record.Game.UpdatedAt] = record.Game.Secret
		}
		days[day{record.Kind, record.Date, record.WonIn}] = true
	}
	r.file.Expired = max(0, r.file.Expired)
	for _, daily := range r.dailies {
		if !days[day{daily.Kind, daily.Date, daily.WonIn}] {
			r.file.Records = append(r.file.Records, history.Record{Result: daily})
		}
	}
	for i, m := range r.mistakes {
		listed := Game{Rules: m.Rules, Guesses: m.Guesses}
		listed.Secret = cmp.Or(m.Secret, secrets[stored(m.MadeAt)])
		position, err := listed.replay()
		if err == nil && !position.Over() {
			r.file.Mistakes = append(r.file.Mistakes, history.NewMistake(position, m.Habit, stored(m.MadeAt)))
		} else if m.Secret != "" {
			return damaged(fmt.Sprintf("mistake number %d in its list", i+1), cmp.Or(err, errors.New("its game is over")))
		}
	}
	return nil
}

// replay plays a game's guesses again, and checks that they give the feedback that it claims. Its score is never read.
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
	return replayed, nil
}
