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
	// maxImported is the most games that a server's player may import, since each leaves a row for life.
	maxImported = 100_000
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
	release, err := a.service.imports.acquire(ctx, requester{Address(ctx), a.id})
	if err != nil {
		return play.ImportResult{}, err
	}
	defer release()

	file, err := read()
	if err != nil {
		return play.ImportResult{}, err
	}
	games := a.prepareImport(file.Games)
	fileTallies := tallyInOrderOfFinish(games)
	games, err = a.withoutKnown(ctx, games)
	if err == nil {
		err = a.checkImportLimit(ctx, len(games))
	}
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

// checkImportLimit refuses new games that would take a server's player past maxImported.
func (a *Account) checkImportLimit(ctx context.Context, adding int) error {
	if !a.hosted() || adding == 0 {
		return nil
	}
	imported, err := a.service.store.View(ctx).CountImported(a.id)
	if err == nil && imported+adding > maxImported {
		return play.TooMany.Because("Nothing was added from that file, because one player may import %s games in all, and it would make %s.",
			game.Number(maxImported), game.Number(imported+adding))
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
// A game that expired before the store kept records has none. But a file that has a game from the first records,
// under the same id, is the player's own, and so are the games in it before that one.
func (a *Account) withoutKnown(ctx context.Context, games []importedGame) ([]importedGame, error) {
	if len(games) == 0 {
		return nil, nil
	}
	records, err := a.service.store.View(ctx).FinishedBetween(a.id, games[0].CreatedAt, games[len(games)-1].CreatedAt)
	if err != nil {
		return nil, err
	}
	type recordKey struct {
		createdAt   int64
		fingerprint store.Fingerprint
	}
	recorded := make(map[recordKey]store.GameID, len(records))
	for _, record := range records {
		recorded[recordKey{record.CreatedAt.UnixMilli(), record.Fingerprint}] = record.Game
	}
	var firstOwn store.GameID
	for _, g := range games {
		if g.ID == recorded[recordKey{g.CreatedAt.UnixMilli(), store.NoFingerprint}] && g.ID != 0 {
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
