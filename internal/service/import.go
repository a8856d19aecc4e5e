package service

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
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
	importBatch = 200
	// earliestDaily bounds the calendar that a file can bring. It is before the first daily, since a clock may have been slow.
	earliestDaily play.Date = "2025-01-01"
)

// An importedGame is a game from an export, as the store would hold it.
type importedGame struct {
	store.Game
	fingerprint store.Fingerprint
}

// An Upload is an export on its way in.
type Upload struct {
	File io.Reader
	Read func(io.Reader) (play.Import, error)
	// After, if set, is the id of the player's newest game when they were offered the upload, or "0".
	// The file's games that were imported since count as added, so that a form sent twice tells what it did the first time.
	After string
}

// Import adds those finished games of an export that the player has not played or imported before, with its dailies and lessons.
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
	if result.Added, err = a.importGames(ctx, file, upload.After); err != nil {
		return play.ImportResult{}, err
	}
	result.AlreadyHere = len(file.Games) - result.Added
	if result.Dailies, err = a.importDailies(ctx, file.Dailies); err != nil {
		return play.ImportResult{}, err
	}
	if result.Lessons, err = a.importLessons(ctx, file.Lessons); err == nil && file.CheckGuesses {
		err = a.SetCheck(ctx, true)
	}
	return result, err
}

// importGames adds a file's games, and counts them.
func (a *Account) importGames(ctx context.Context, file play.Import, after string) (total int, err error) {
	games := a.prepareImport(file.Games)
	fileTallies := tallyInOrderOfFinish(games)
	if total, err = a.countImportedAfter(ctx, games, after); err != nil {
		return 0, err
	}
	if games, err = a.withoutKnown(ctx, games, file.FirstRelease); err != nil {
		return 0, err
	}
	if err := a.admitImport(ctx, len(games)); err != nil {
		return 0, err
	}
	for batch := range slices.Chunk(games, importBatch) {
		var added int
		err := a.bulkUpdate(ctx, func(tx store.Tx, now time.Time) (err error) {
			added, err = a.addImported(tx, now, batch, fileTallies)
			return err
		})
		if err != nil {
			return 0, err
		}
		total += added
	}
	return total, nil
}

// countImportedAfter counts the games that [Upload.After] describes.
func (a *Account) countImportedAfter(ctx context.Context, games []importedGame, after string) (count int, err error) {
	if after == "" {
		return 0, nil
	}
	v, now := a.view(ctx)
	records, err := v.ImportedAfter(a.id, now, parseID(after))
	recent := gamesByRecord(records)
	for _, g := range games {
		if recent[recordKey{g.CreatedAt.UnixMilli(), g.fingerprint}] != 0 {
			count++
		}
	}
	return count, err
}

// importLessons notes lessons as done, and counts those that the course has.
func (a *Account) importLessons(ctx context.Context, ids []string) (int, error) {
	known := slices.DeleteFunc(course.Lessons(), func(l course.Lesson) bool { return !slices.Contains(ids, l.ID) })
	return len(known), a.FinishLessons(ctx, ids...)
}

// importDailies fills the days of the calendar that the player has not tried here. It counts the days given, new or not.
func (a *Account) importDailies(ctx context.Context, dailies []play.Attempt) (int, error) {
	_, latest := play.OpenDates(a.service.Now())
	attempts, days := map[store.Competition]store.Attempt{}, map[play.Date]bool{}
	for _, daily := range dailies {
		date, competition := daily.Daily, store.DailyCompetition(string(daily.Daily))
		if date == "" {
			date, competition = daily.PastDaily, store.PastDailyCompetition(string(daily.PastDaily))
		}
		if earliestDaily <= date && date <= latest {
			attempts[competition] = store.Attempt{Player: a.id, Competition: competition, Status: daily.Status, Guesses: daily.Guesses}
			days[date] = true
		}
	}
	for batch := range slices.Chunk(slices.Collect(maps.Values(attempts)), importBatch) {
		err := a.bulkUpdate(ctx, func(tx store.Tx, now time.Time) error {
			if err := a.closeExpired(tx, now); err != nil { // which gives back a try with no guess
				return err
			}
			return tx.ImportAttempts(batch)
		})
		if err != nil {
			return 0, err
		}
	}
	return len(days), nil
}

// admitImport counts new games against the limits of the player and of their address, or refuses them.
func (a *Account) admitImport(ctx context.Context, adding int) error {
	if err := a.checkImportLimit(a.service.store.View(ctx), adding); err != nil {
		return err
	}
	if a.hosted() && !a.service.importedGames.AllowN(Address(ctx), a.service.Now(), adding) {
		return play.TooManyTries.Because("Nothing was added, because your network has sent too many games today. Try again tomorrow.")
	}
	return nil
}

// checkImportLimit refuses imported games that would take a server's player past maxImported.
func (a *Account) checkImportLimit(v store.View, adding int) error {
	if !a.hosted() || adding == 0 {
		return nil
	}
	imported, err := v.CountImported(a.id)
	if err == nil && imported+adding > maxImported {
		return play.TooMany.Because("Nothing was added, because one player may import %s games in all, and that would make %s.",
			words.Number(maxImported), words.Number(imported+adding))
	}
	return err
}

// prepareImport puts games in the order that they began, and leaves out any that is listed twice.
// A daily or a challenge becomes an ordinary game, since its code and its standings belong to another store.
func (a *Account) prepareImport(listed []play.Game) []importedGame {
	games := make([]importedGame, len(listed))
	for i, g := range listed {
		stored := store.Game{
			Game: game.Game{State: g.State, Secret: g.Secret}, ID: parseID(g.ID), Player: a.id,
			Kind: g.Kind, Given: g.Given, Hinted: g.Hinted, Puzzle: g.Puzzle, Habit: g.Habit, RoundTitle: g.RoundTitle, Stopped: g.Stopped,
			CreatedAt: g.CreatedAt, UpdatedAt: g.UpdatedAt,
		}
		if g.Kind.Counts() {
			stored.Kind = game.Ranked
		} else if g.Kind.HasStandings() || g.Date != "" {
			stored.Kind = game.Practice
		}
		games[i] = importedGame{stored, stored.Fingerprint()}
	}
	compare := func(a, b importedGame) int {
		return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(a.ID, b.ID), cmp.Compare(a.fingerprint, b.fingerprint))
	}
	slices.SortFunc(games, compare)
	games = slices.CompactFunc(games, func(a, b importedGame) bool { return compare(a, b) == 0 })

	alike := map[store.Fingerprint]store.Fingerprint{}
	for i, g := range games {
		games[i].fingerprint += alike[g.fingerprint]
		alike[g.fingerprint]++
	}
	return games
}

func tallyInOrderOfFinish(games []importedGame) tallySet {
	games = slices.Clone(games)
	slices.SortStableFunc(games, func(a, b importedGame) int { return a.UpdatedAt.Compare(b.UpdatedAt) })
	results := make([]store.Result, len(games))
	for i, g := range games {
		results[i] = g.Result()
	}
	return tallyResults(results)
}

// A recordKey is what a finished game is known by.
type recordKey struct {
	createdAt   int64
	fingerprint store.Fingerprint
}

func gamesByRecord(records []store.FinishRecord) map[recordKey]store.GameID {
	games := make(map[recordKey]store.GameID, len(records))
	for _, record := range records {
		games[recordKey{record.CreatedAt.UnixMilli(), record.Fingerprint}] = record.Game
	}
	return games
}

// withoutKnown leaves out the games that the player has played or imported before. They must be in the order that they began.
//
// A game that expired before the store kept records has none. It can only be in a file of the first release,
// whose games one player played: if one of them is on record under the same id, those before it were counted here too.
func (a *Account) withoutKnown(ctx context.Context, games []importedGame, firstRelease bool) ([]importedGame, error) {
	if len(games) == 0 {
		return nil, nil
	}
	records, err := a.service.store.View(ctx).FinishedBetween(a.id, games[0].CreatedAt, games[len(games)-1].CreatedAt)
	if err != nil {
		return nil, err
	}
	recorded := gamesByRecord(records)
	var firstOwn store.GameID
	for _, g := range games {
		if firstRelease && g.ID == recorded[recordKey{g.CreatedAt.UnixMilli(), store.NoFingerprint}] && g.ID != 0 {
			firstOwn = g.ID
			break
		}
	}
	return slices.DeleteFunc(games, func(g importedGame) bool {
		began := g.CreatedAt.UnixMilli()
		return g.ID < firstOwn || recorded[recordKey{began, g.fingerprint}] != 0 || recorded[recordKey{began, store.NoFingerprint}] != 0
	}), nil
}

// addImported stores and counts the games of a batch that no other import has added meanwhile.
// Their streaks are those of the whole file.
func (a *Account) addImported(tx store.Tx, now time.Time, batch []importedGame, fileTallies tallySet) (int, error) {
	var results []store.Result
	for _, g := range batch {
		g.ExpiresAt = a.expiry(now)
		added, err := tx.ImportGame(g.Game, g.fingerprint)
		if err != nil {
			return 0, err
		}
		if added {
			results = append(results, g.Result())
		}
	}
	batchTallies := tallyResults(results)
	for category, t := range batchTallies {
		t.Streak, t.BestStreak = fileTallies[category].Streak, fileTallies[category].BestStreak
		batchTallies[category] = t
	}
	tallies, err := loadTallies(tx.View, a.id)
	if err != nil {
		return 0, err
	}
	tallies.add(batchTallies)
	return len(results), tallies.save(tx, a.id)
}
