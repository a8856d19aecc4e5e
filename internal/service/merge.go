package service

import (
	"context"
	"errors"
	"math"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// maxMerged is the most finished games and tries that a merge moves. It is one transaction, which a guess may have to wait for.
const maxMerged = 3_000

// Holdings counts what the player has. Its cost does not grow with their history.
func (a *Account) Holdings(ctx context.Context) (play.Holdings, error) {
	v, now := a.view(ctx)
	h, err := a.holdings(v, now)
	if err == nil && h.Finished == 0 { // an import may have brought a calendar alone
		h.Dailies, err = v.CountImportedAttempts(a.id)
	}
	lessons, lessonsErr := a.Lessons(ctx)
	h.Lessons = len(lessons)
	return h, errors.Join(err, lessonsErr)
}

func (a *Account) holdings(v store.View, now time.Time) (play.Holdings, error) {
	tallies, talliesErr := loadTallies(v, a.id)
	finished, finishedErr := v.Games(a.id, now, store.Listing{Status: store.Finished, Limit: 1})
	unfinished, unfinishedErr := v.CountUnfinished(a.id, now)
	challenges, challengesErr := v.Challenges(a.id, now)
	h := play.Holdings{InProgress: unfinished, Challenges: len(challenges)}
	for _, t := range []store.Tally{tallies[allPresets], tallies[game.Custom]} {
		h.Finished += t.Won() + t.Lost
		h.Points += t.Points
	}
	h.OnlyPractice = h.Finished == 0 && len(finished) > 0
	return h, errors.Join(talliesErr, finishedErr, unfinishedErr, challengesErr)
}

// Merge gives the player all that belongs to the holder of another key, in one transaction. That key stops working.
// The player's own key changes nothing, and an unknown one is an [play.InvalidRequest].
func (a *Account) Merge(ctx context.Context, otherKey string) error {
	if err := a.checkHosted(); err != nil {
		return err
	}
	findOther := func(v store.View) (*Account, error) {
		other, err := playerByKey(v, otherKey)
		if errors.Is(err, play.UnknownKey) { // that reason would mean the caller's own key
			err = play.InvalidRequest.Because("%v", err)
		}
		return &Account{a.service, other.ID}, err
	}
	other, err := findOther(a.service.store.View(ctx))
	if err != nil || other.id == a.id {
		return err
	}
	if err := a.checkMergeLimits(ctx, other); err != nil {
		return err
	}
	lower := &Account{a.service, min(a.id, other.id)}
	return lower.bulkUpdate(ctx, func(tx store.Tx, now time.Time) error {
		// Either player may have gone while this waited for their lock.
		if _, err := tx.LockPlayer(other.id); err != nil {
			return err
		}
		if _, err := findOther(tx.View); err != nil {
			return err
		}
		exists, err := tx.LockPlayer(a.id)
		if err != nil {
			return err
		}
		if !exists {
			return errUnknownKey("")
		}
		return a.mergeLocked(tx, now, other)
	})
}

// checkMergeLimits only reads, so a merge that is refused delays nobody.
func (a *Account) checkMergeLimits(ctx context.Context, other *Account) error {
	v, now := a.view(ctx)
	history, historyErr := v.CountHistory(other.id, maxMerged)
	imported, importedErr := v.CountImported(other.id)
	if err := errors.Join(historyErr, importedErr); err != nil {
		return err
	}
	if history > maxMerged {
		return play.TooMany.Because("Those games cannot be brought along, because there are more than %s. "+
			"Download them, and upload the file once you have signed in.", words.Number(maxMerged))
	}
	if err := a.checkImportLimit(v, imported); err != nil {
		return err
	}
	return a.checkRoomFor(v, now, other)
}

// checkRoomFor refuses another player's games in progress and challenges if they would take this one past a limit.
func (a *Account) checkRoomFor(v store.View, now time.Time, other *Account) error {
	ours, ourErr := a.holdings(v, now)
	theirs, theirErr := other.holdings(v, now)
	if ours.InProgress+theirs.InProgress > MaxUnfinished || ours.Challenges+theirs.Challenges > MaxChallenges {
		return play.TooMany.Because("One player may have %d games in progress and %d challenges, and together you would have more. "+
			"Finish or delete some first.", MaxUnfinished, MaxChallenges)
	}
	return errors.Join(ourErr, theirErr)
}

func (a *Account) mergeLocked(tx store.Tx, now time.Time, other *Account) error {
	if err := a.checkRoomFor(tx.View, now, other); err != nil { // either may have started more meanwhile
		return err
	}
	for _, player := range []*Account{a, other} {
		if err := player.closeExpired(tx, now); err != nil {
			return err
		}
	}
	countedTwice, err := a.dropDuplicates(tx, now, other)
	if err != nil {
		return err
	}
	tallies, ourErr := loadTallies(tx.View, a.id)
	theirs, theirErr := loadTallies(tx.View, other.id)
	if err := errors.Join(ourErr, theirErr); err != nil {
		return err
	}
	tallies.add(theirs)
	tallies.subtract(tallyResults(countedTwice))
	if err := tallies.save(tx, a.id); err != nil {
		return err
	}
	if err := tx.MovePlayer(other.id, a.id); err != nil {
		return err
	}
	return other.delete(tx, now, play.KeyMerged)
}

// dropDuplicates leaves one of each game that both players have through an import, and one try at each competition
// that both tried. It returns the results that are left to take out of the tallies.
func (a *Account) dropDuplicates(tx store.Tx, now time.Time, other *Account) ([]store.Result, error) {
	dropped, err := tx.DropCopies(other.id, a.id)
	if err != nil {
		return nil, err
	}
	attempts, err := tx.Attempts(other.id)
	if err != nil {
		return nil, err
	}
	for _, theirs := range attempts {
		ours, err := tx.Attempt(a.id, theirs.Competition)
		if errors.Is(err, store.ErrMissing) {
			continue
		}
		if err != nil {
			return nil, err
		}
		second, err := dropSecondTry(tx, now, ours, theirs)
		if err != nil {
			return nil, err
		}
		if second.Competition.Daily() != "" && second.Status != game.InProgress && !second.Imported() {
			dropped = append(dropped, dailyResult(second))
		}
	}
	return dropped, nil
}

// dropSecondTry keeps one of two tries, and returns the other. It keeps the one that got further here, or else the one begun first.
func dropSecondTry(tx store.Tx, now time.Time, a, b store.Attempt) (store.Attempt, error) {
	aGot, aErr := howFar(tx.View, now, a)
	bGot, bErr := howFar(tx.View, now, b)
	if err := errors.Join(aErr, bErr); err != nil {
		return store.Attempt{}, err
	}
	kept, second := a, b
	if bGot > aGot || bGot == aGot && b.Game < a.Game {
		kept, second = b, a
	}
	if second.Imported() {
		return second, tx.DeleteAttempt(second.Player, second.Competition)
	}
	if err := tx.DropAttempt(second); err != nil || kept.Status != game.InProgress {
		return second, err
	}
	return second, tx.DeleteGame(second.Game) // as practice, it would give away the code of the try that is still open
}

// howFar is the number of guesses in a try in progress, more than any such number for a finished one, and less for an imported one.
func howFar(v store.View, now time.Time, attempt store.Attempt) (int, error) {
	if attempt.Imported() {
		return -1, nil
	}
	if attempt.Status != game.InProgress {
		return math.MaxInt, nil
	}
	g, err := v.Game(attempt.Player, now, attempt.Game)
	if errors.Is(err, store.ErrMissing) { // it expired with no guess
		return 0, nil
	}
	return len(g.Clues), err
}

// dailyResult is what a finished daily added to the tallies. The attempt tells, even once the game has expired.
func dailyResult(attempt store.Attempt) store.Result {
	rules := game.Classic()
	result := store.Result{Category: rules.Name(), Hinted: !attempt.Counted}
	if attempt.Status == game.Won {
		result.WonIn, result.Score = attempt.Guesses, rules.Score(attempt.Guesses)
	}
	return result
}
