package service

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// maxMerged is the most finished games and tries that a merge moves. It is one transaction, which a guess may have to wait for.
const maxMerged = 3_000

// Holdings counts what the player has.
func (a *Account) Holdings(ctx context.Context) (h play.Holdings, err error) {
	totals, totalsErr := a.Totals(ctx)
	v, now := a.view(ctx)
	h, err = a.limitedHoldings(v, now)
	for _, category := range []string{history.AllPresets, game.Custom} {
		h.Finished += totals.Stats[category].Finished()
		h.Points += totals.Stats[category].Points
	}
	hasResults, resultsErr := v.HasResults(a.id)
	progress, courseErr := a.course(v)
	h.OnlyPractice, h.Lessons = hasResults && h.Finished == 0, len(progress.Lessons)
	return h, errors.Join(totalsErr, err, resultsErr, courseErr)
}

// limitedHoldings counts those of the player's holdings that have a limit.
func (a *Account) limitedHoldings(v store.View, now time.Time) (play.Holdings, error) {
	unfinished, unfinishedErr := v.CountUnfinished(a.id, now)
	challenges, challengesErr := v.Challenges(a.id, now)
	return play.Holdings{InProgress: unfinished, Challenges: len(challenges)}, errors.Join(unfinishedErr, challengesErr)
}

// Merge gives the player all that belongs to the holder of another key, in one transaction. That key stops working.
// The player's own key changes nothing, and an unknown one is an [play.InvalidRequest].
func (a *Account) Merge(ctx context.Context, otherKey string) error {
	if err := a.checkHasKey(); err != nil {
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
	ours, ourErr := a.limitedHoldings(v, now)
	theirs, theirErr := other.limitedHoldings(v, now)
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
	attempts, err := tx.Attempts(other.id)
	for _, theirs := range attempts {
		if err == nil {
			err = a.dropSecondTry(tx, now, theirs)
		}
	}
	progress, courseErr := other.course(tx.View)
	mistakes, mistakesErr := tx.Mistakes(other.id)
	if err := cmp.Or(err, courseErr, mistakesErr, tx.MovePlayer(other.id, a.id)); err != nil {
		return err
	}
	if _, err := a.finishUnion(tx, progress, mistakes); err != nil {
		return err
	}
	return other.delete(tx, now, play.KeyMerged)
}

// dropSecondTry leaves one try in the standings of a competition that the player has tried too.
// It keeps the one that finished first, or else the one with more guesses, or else the one begun first.
func (a *Account) dropSecondTry(tx store.Tx, now time.Time, second store.Attempt) error {
	kept, err := tx.Attempt(a.id, second.Competition)
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	keptRank, keptErr := rank(tx.View, now, kept)
	secondRank, secondErr := rank(tx.View, now, second)
	if err := errors.Join(err, keptErr, secondErr); err != nil {
		return err
	}
	if cmp.Or(cmp.Compare(secondRank, keptRank), cmp.Compare(second.Game, kept.Game)) < 0 {
		second = kept
	}
	if err := tx.DropAttempt(second); err != nil || second.Status != game.InProgress {
		return err
	}
	return tx.DeleteGame(second.Game) // the other try shows its code, or would be helped by its clues
}

// rank is lower for the try that should stay.
func rank(v store.View, now time.Time, attempt store.Attempt) (int64, error) {
	if attempt.Status == game.InProgress {
		g, err := v.Game(attempt.Player, now, attempt.Game)
		return math.MaxInt64 - int64(len(g.Clues)), ignoreMissing(err)
	}
	r, err := v.ResultOf(attempt.Player, attempt.Game)
	return r.FinishedAt.UnixMilli(), ignoreMissing(err) // one with no result is older than any that has
}

func ignoreMissing(err error) error {
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	return err
}
