package service

import (
	"cmp"
	"context"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

const (
	// maxImports is how many imports a service runs at once, since each holds its games in memory.
	maxImports = 4
	// importWait is how long one more waits for its turn.
	importWait = 10 * time.Second
	// importBatch is how many games are added in one transaction, which a guess may have to wait for.
	importBatch = 200
)

// An importedGame is a game from an export, as the store would hold it.
type importedGame struct {
	store.Game
	fingerprint store.Fingerprint
}

// Import adds those finished games of an export that the player has not played or imported before.
// It calls read when its turn comes, and adds nothing if that fails. An import that is cut short can be repeated.
func (a *Account) Import(ctx context.Context, read func() (play.Import, error)) (play.ImportResult, error) {
	waiting, cancel := context.WithTimeout(ctx, importWait)
	defer cancel()
	if err := a.service.imports.Acquire(waiting, 1); err != nil {
		return play.ImportResult{}, cmp.Or(ctx.Err(), play.Busy.Because("The server is busy with other files. Try again in a minute."))
	}
	defer a.service.imports.Release(1)

	file, err := read()
	if err != nil {
		return play.ImportResult{}, err
	}
	games := a.prepareImport(file.Games)
	fileTallies := tallyInOrderOfFinish(games)
	games, err = a.withoutKnown(ctx, games)
	if err != nil {
		return play.ImportResult{}, err
	}
	result := play.ImportResult{NotImported: file.NotImported}
	for batch := range slices.Chunk(games, importBatch) {
		var added int
		err := a.update(ctx, func(tx store.Tx, now time.Time) (err error) {
			added, err = a.addImported(tx, now, batch, fileTallies)
			return err
		})
		if err != nil {
			return play.ImportResult{}, err
		}
		result.Added += added
	}
	result.AlreadyHere = len(file.Games) - result.Added
	return result, nil
}

// prepareImport puts games in the order that they began, and leaves out any that is listed twice.
// A daily or a challenge becomes an ordinary game, since its code and its standings belong to another store.
func (a *Account) prepareImport(listed []play.Game) []importedGame {
	games := make([]importedGame, len(listed))
	for i, g := range listed {
		stored := store.Game{
			Game: game.Game{State: g.State, Secret: g.Secret}, ID: parseID(g.ID), Player: a.id,
			Kind: g.Kind, Given: g.Given, Hinted: g.Hinted, Puzzle: g.Puzzle, CreatedAt: g.CreatedAt, UpdatedAt: g.UpdatedAt,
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

// withoutKnown leaves out the games that the player has played or imported before. They must be in the order that they began.
//
// A game that expired before the store kept notes has none. But a file that has a game from the first notes,
// under the same id, is the player's own, and so are the games in it before that one.
func (a *Account) withoutKnown(ctx context.Context, games []importedGame) ([]importedGame, error) {
	if len(games) == 0 {
		return nil, nil
	}
	notes, err := a.service.store.View(ctx).FinishedBetween(a.id, games[0].CreatedAt, games[len(games)-1].CreatedAt)
	if err != nil {
		return nil, err
	}
	type noteKey struct {
		createdAt   int64
		fingerprint store.Fingerprint
	}
	noted := make(map[noteKey]store.GameID, len(notes))
	for _, note := range notes {
		noted[noteKey{note.CreatedAt.UnixMilli(), note.Fingerprint}] = note.Game
	}
	var firstOwn store.GameID
	for _, g := range games {
		if g.ID == noted[noteKey{g.CreatedAt.UnixMilli(), store.NoFingerprint}] && g.ID != 0 {
			firstOwn = g.ID
			break
		}
	}
	return slices.DeleteFunc(games, func(g importedGame) bool {
		began := g.CreatedAt.UnixMilli()
		return g.ID < firstOwn || noted[noteKey{began, g.fingerprint}] != 0 || noted[noteKey{began, store.NoFingerprint}] != 0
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
