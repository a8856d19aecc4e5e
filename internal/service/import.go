package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"reflect"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

const (
	// maxImported is the most games that a server's player may import, since each leaves a row for life.
	maxImported = 100_000
	// largeImport is the bytes from which a file needs one of a few slots, since its games are held in memory.
	largeImport = 1 << 20
	// importBatch is how many games are added in one transaction, which a guess may have to wait for.
	importBatch = 100
)

// An Upload is an export on its way in.
type Upload struct {
	File io.Reader
	Read func(io.Reader) (history.Import, error)
	// After, if set, is the player's [Account.Revision] when they were offered the upload.
	// The file's games that were imported since count as added, so that a form sent twice tells what it did the first time.
	After *int
}

// Revision counts the changes to the player's results.
func (a *Account) Revision(ctx context.Context) (int, error) {
	return a.service.store.View(ctx).Revision(a.id)
}

// Import gives the player the union of an export's history and their own.
// It reads the file when its turn comes, and adds nothing if that fails. An import that is cut short can be repeated.
func (a *Account) Import(ctx context.Context, upload Upload) (play.ImportResult, error) {
	release, err := a.service.imports.acquire(ctx, a)
	if err != nil {
		return play.ImportResult{}, err
	}
	defer release()

	start, _ := io.ReadAll(io.LimitReader(upload.File, largeImport)) // upload.Read meets any error again
	if len(start) == largeImport {
		release, err := a.service.largeImports.acquire(ctx, a)
		if err != nil {
			return play.ImportResult{}, err
		}
		defer release()
	}
	file, err := upload.Read(io.MultiReader(bytes.NewReader(start), upload.File))
	if err != nil {
		return play.ImportResult{}, err
	}

	result := play.ImportResult{NotImported: file.NotImported}
	records, err := a.planImport(ctx, file, upload.After, &result)
	if err != nil {
		return result, err
	}
	for batch := range slices.Chunk(records, importBatch) {
		if err := a.importRecords(ctx, batch, &result); err != nil {
			return result, cutShort(result, err)
		}
	}
	err = a.update(ctx, func(tx store.Tx, _ time.Time) (err error) {
		result.Lessons, err = a.finishUnion(tx, file.Course, file.Mistakes)
		return err
	})
	return result, cutShort(result, err)
}

// finishUnion ends an import or a merge, once the results are in. It counts the lessons done that it was given.
func (a *Account) finishUnion(tx store.Tx, c history.Course, mistakes []history.Mistake) (int, error) {
	lessons, err := a.addCourse(tx, c)
	return lessons, cmp.Or(err, tx.AddMistakes(a.id, mistakes), tx.DropAnsweredTries(a.id))
}

// cutShort makes an error say how far its import got, if it added anything.
func cutShort(result play.ImportResult, err error) error {
	if err == nil || result.Added == 0 || errors.Is(err, play.UnknownKey) {
		return err
	}
	return errors.Join(play.Busy.Because("%s", words.ImportCutShort(result)), err)
}

// planImport picks the records of a file that would change the player's history, in the order that their games began, and admits them.
// It counts each game as being here already, until it is added.
func (a *Account) planImport(ctx context.Context, file history.Import, after *int, result *play.ImportResult) ([]history.Record, error) {
	slices.SortStableFunc(file.Records, func(a, b history.Record) int {
		return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(parseID(a.ID), parseID(b.ID)))
	})
	v, now := a.view(ctx)
	_, latest := play.OpenDates(now)
	var changes []history.Record
	adding, days := 0, map[play.Date]bool{}
	for _, r := range file.Records {
		if r.Date > latest { // a clock that was fast must not use up a daily that is still to come
			if !r.IsGame() {
				continue
			}
			r.Date = ""
		}
		if r.Date != "" && r.Kind != game.DailyPuzzle {
			days[r.Date] = true
		}
		stored, combined, err := v.Copy(a.id, r.Result)
		switch {
		case errors.Is(err, store.ErrMissing):
			changes, adding = append(changes, r), adding+1
		case err != nil:
			return nil, err
		case file.FirstRelease && stored.Imported == 0 && stored.Game == parseID(r.ID):
			// This store wrote the file, so it has counted the games before this one, though those that expired then left no record.
			changes = slices.DeleteFunc(changes, func(earlier history.Record) bool { return earlier.Game != nil })
			adding, file.FirstRelease = len(changes), false
		case !reflect.DeepEqual(stored, combined) || stored.Game == 0 && r.Game != nil:
			changes = append(changes, r)
		}
		if r.IsGame() && after != nil && stored.Imported > *after {
			result.Added++
		} else if r.IsGame() {
			result.AlreadyHere++
		}
	}
	result.Dailies = len(days)
	return changes, a.admitImport(ctx, adding)
}

// importRecords adds some records in one transaction, and counts the games that no other import has added meanwhile.
func (a *Account) importRecords(ctx context.Context, records []history.Record, result *play.ImportResult) error {
	var games int
	err := a.bulkUpdate(ctx, func(tx store.Tx, now time.Time) error {
		games = 0
		revision, err := tx.Revise(a.id, time.Time{})
		if err != nil {
			return err
		}
		for _, r := range records {
			added, err := tx.ImportResult(store.Result{Result: r.Result, Player: a.id, Imported: revision}, a.importedGame(r, now))
			if err != nil {
				return err
			}
			if added && r.IsGame() {
				games++
			}
		}
		return nil
	})
	if err == nil {
		result.Added, result.AlreadyHere = result.Added+games, result.AlreadyHere-games
	}
	return err
}

// importedGame gives a game as this store will hold it, or nil for none.
// A daily or a challenge becomes an ordinary game, since its code and its standings belong to another store. Its result tells what it was.
func (a *Account) importedGame(r history.Record, now time.Time) *store.Game {
	g := r.Game
	if g == nil {
		return nil
	}
	stored := store.Game{Game: *g, Secret: g.Secret, Player: a.id}
	stored.ExpiresAt = a.expiry(now)
	switch {
	case g.Kind.Counts():
		stored.Kind = game.Ranked
	case g.Kind.HasStandings(), g.Kind == game.PastDaily:
		stored.Kind = game.Practice
	case g.Kind == game.DailyPuzzle && r.Date == "":
		stored.Kind = game.Puzzle
	case g.Kind == game.DailyPuzzle: // it is the same in every store
		stored.Competition = store.DatedCompetition(g.Kind, r.Date)
	}
	return &stored
}

// admitImport counts new games against the limits of the player and of their address, or refuses them.
func (a *Account) admitImport(ctx context.Context, adding int) error {
	if err := a.checkImportLimit(a.service.store.View(ctx), adding); err != nil {
		return err
	}
	if a.hasKey() && !a.service.importedGames.AllowN(Address(ctx), a.service.Now(), adding) {
		return play.TooManyTries.Because("Nothing was added, because your network has sent too many games today. Try again tomorrow.")
	}
	return nil
}

// checkImportLimit refuses imported games that would take a server's player past maxImported.
func (a *Account) checkImportLimit(v store.View, adding int) error {
	if !a.hasKey() || adding == 0 {
		return nil
	}
	imported, err := v.CountImported(a.id)
	if err == nil && imported+adding > maxImported {
		return play.TooMany.Because("Nothing was added, because one player may import %s games in all, and that would make %s.",
			words.Number(maxImported), words.Number(imported+adding))
	}
	return err
}
