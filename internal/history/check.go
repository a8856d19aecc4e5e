package history

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

var (
	kindPattern    = regexp.MustCompile(`^[a-z-]{1,32}$`) // a later release may have more kinds
	mistakePattern = regexp.MustCompile(`^[\w /]{0,400}$`)
)

// Check refuses a result from outside that no game could have left.
func (r Result) Check() error {
	const maxStreak = 1 << 24
	scoreFits := r.Score <= 100 && (r.WonIn > 0 || r.Score == 0 || r.Kind == Balance)
	rules := game.Rules{MaxGuesses: game.MaxGuesses}
	if i := slices.Index(game.PresetNames(), r.Category); i >= 0 {
		rules = game.Presets()[i]
	}
	if r.Board != "" {
		var err error
		if rules, err = r.Board.Rules(); err != nil || r.Category != "" && r.Category != rules.Name() {
			return fmt.Errorf("it cannot have been played on the board %.60q", r.Board)
		}
	}
	if rules.Pegs > 0 && r.WonIn > 0 && !r.placeholder() {
		scoreFits = r.Score == rules.Score(r.WonIn)
	}
	switch {
	case !Storable(r.CreatedAt) || !Storable(r.FinishedAt) || r.Date != "" && !r.Date.Valid():
		return errors.New("it does not say when it was played")
	case !kindPattern.MatchString(string(r.Kind)) || !mistakePattern.MatchString(r.Mistake):
		return errors.New("no game is of its kind")
	case r.Category != "" && !slices.Contains(play.Categories(), r.Category):
		return fmt.Errorf("there are no statistics for %.20q", r.Category)
	case r.Level < 0 || r.Level > deduce.MaxLevel:
		return fmt.Errorf("it cannot be a puzzle of level %d", r.Level)
	case min(r.Guesses, r.WonIn, r.Score, r.Order, r.Streak) < 0 || max(r.Guesses, r.WonIn) > rules.MaxGuesses || !scoreFits,
		r.Streak > r.BestStreak || max(r.BestStreak, r.Order) > maxStreak || r.Fingerprint < 0 || r.Fingerprint > 1<<50:
		return errors.New("no game ends with such figures")
	}
	return nil
}

// Storable reports whether a store can hold a time, and JSON give it back.
func Storable(t time.Time) bool { return t.Unix() > 0 && t.UTC().Year() <= 9999 }
