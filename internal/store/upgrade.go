package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
)

// resultsFormat is the first format in which a history is a set of results.
const resultsFormat = 4

// upgradeToResults ends the fourth migration. It uses the store's own queries, so it runs after the last migration's SQL.
func upgradeToResults(ctx context.Context, db Querier, from int) (err error) {
	conn := &PreparedConn{DB: db}
	tx := Tx{View{ctx: ctx, conn: conn}}
	var players []PlayerID
	if from > 0 {
		players, err = all(tx.View, scanValue[PlayerID], `SELECT player FROM tallies UNION SELECT player FROM finished_games
			UNION SELECT player FROM attempts WHERE game = 0`)
	}
	for _, player := range players {
		if err == nil {
			err = tx.upgradePlayer(player)
		}
	}
	if err := errors.Join(err, conn.Close()); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `DROP TABLE tallies; DROP TABLE finished_games; DROP TABLE grades;
		ALTER TABLE mistakes DROP COLUMN judged; ALTER TABLE mistakes DROP COLUMN retired_at;
		DELETE FROM attempts WHERE game = 0 OR competition LIKE 'past-daily/%'`)
	return err
}

func (tx Tx) upgradePlayer(player PlayerID) error {
	results, err := tx.oldResults(player)
	if err != nil {
		return err
	}
	slices.SortFunc(results, func(a, b Result) int { return cmp.Or(a.FinishedAt.Compare(b.FinishedAt), cmp.Compare(a.Game, b.Game)) })
	var totals history.Totals
	last := history.Result{FinishedAt: longAgo}
	for i := range results {
		if results[i].FinishedAt.Equal(last.FinishedAt) {
			results[i].Order = last.Order + 1
		}
		last = results[i].Result
		totals.Add(last)
	}
	balance, err := tx.balance(player, totals, last)
	for _, r := range results {
		r.InBalance = r.InBalance || len(balance) > 0 && r.Category != ""
		if r.Player = player; err == nil {
			err = tx.insertResult(r)
		}
	}
	for _, r := range balance {
		if err == nil {
			err = tx.insertResult(Result{Result: r, Player: player})
		}
	}
	return err
}

// oldResults gathers the pieces that format 3 kept of a player's finished games.
func (tx Tx) oldResults(player PlayerID) (results []Result, err error) {
	byGame := map[GameID]Result{}
	each := func(query string, read func(Scanner) error) {
		if err == nil {
			err = tx.each(read, query, player)
		}
	}
	each(`SELECT game, created_at, fingerprint, CAST(imported AS INTEGER), category, won_in, score, hinted FROM finished_games WHERE player = $1`,
		func(rows Scanner) error {
			var r Result
			err := rows.Scan(&r.Game, instant{&r.CreatedAt}, &r.Fingerprint, &r.Imported, &r.Category, &r.WonIn, &r.Score, &r.Hinted)
			r.InBalance = r.Fingerprint == history.NoFingerprint
			r.Result = r.Completed()
			byGame[r.Game] = r
			return err
		})
	each(selectGames+`WHERE player = $1 AND status <> 'in_progress'`, func(rows Scanner) error {
		if g, err := scanGame(rows); err == nil { // a damaged game must not keep the store from opening
			r, old := g.Result(), byGame[g.ID]
			if old.Fingerprint != history.NoFingerprint {
				r.Fingerprint, r.Imported, r.Category = old.Fingerprint, old.Imported, old.Category
			}
			byGame[g.ID] = r
		}
		return nil
	})
	each(`SELECT game, category, finished_at, skill, faults FROM grades WHERE player = $1`, func(rows Scanner) error {
		graded := Result{Result: history.Result{Kind: game.Ranked, InBalance: true, Grade: &history.Grade{}}}
		err := rows.Scan(&graded.Game, &graded.Category, instant{&graded.FinishedAt}, &graded.Grade.Skill, asJSON{&graded.Grade.Faults})
		graded.CreatedAt = graded.FinishedAt
		if r, found := byGame[graded.Game]; found {
			r.Category, r.FinishedAt, r.Grade = graded.Category, graded.FinishedAt, graded.Grade
			graded = r
		}
		byGame[graded.Game] = graded
		return err
	})
	each(`SELECT drill, rules || '/' || secret || '/' || guesses, retired_at FROM mistakes WHERE player = $1 AND judged`, func(rows Scanner) error {
		drill := Result{Result: history.Result{Kind: game.Drill, Judged: true}}
		err := rows.Scan(&drill.Game, &drill.Mistake, instant{&drill.FinishedAt})
		drill.Passed = !drill.FinishedAt.IsZero()
		if r, found := byGame[drill.Game]; found {
			r.Result = r.Combine(drill.Result)
			byGame[r.Game] = r
		}
		return err
	})
	each(selectAttempts+`WHERE player = $1 AND status <> 'in_progress' AND competition NOT LIKE 'challenge/%'`, func(rows Scanner) error {
		a, err := scanAttempt(rows)
		kind, date := game.PastDaily, a.Competition.Date()
		if a.Competition == DatedCompetition(game.Daily, date) {
			kind = game.Daily
		}
		day := history.NewCalendarResult(kind, date, a.Status, a.Guesses)
		if r, found := byGame[a.Game]; found {
			r.Kind, r.Date, r.Guesses, r.WonIn = kind, date, day.Guesses, day.WonIn
			byGame[a.Game] = r
		} else {
			results = append(results, Result{Result: day})
		}
		return err
	})
	return slices.AppendSeq(results, maps.Values(byGame)), err
}

// longAgo is the time of the games that were counted with no record.
var longAgo = time.Unix(1, 0).UTC()

// balance gives what a player's totals lack of the tallies that format 3 kept: a result for each game that has no record,
// and then the streaks, as of the last result. It is empty if they lack nothing. A backup of the store gives the same.
func (tx Tx) balance(player PlayerID, totals history.Totals, last history.Result) ([]history.Result, error) {
	var games, streaks []history.Result
	differs := false
	err := tx.each(func(rows Scanner) error {
		var (
			old      play.Stats
			category string
		)
		err := rows.Scan(&category, &old.Lost, asJSON{&old.Distribution}, &old.Points, &old.BestScore, &old.Streak, &old.BestStreak, &old.Hinted)
		now := totals.Stats[category]
		differs = differs || old.Streak != now.Streak || old.BestStreak != now.BestStreak || old.BestScore != now.BestScore
		if category != history.AllPresets {
			games = append(games, unrecorded(player, category, old, now)...)
		}
		streaks = append(streaks, history.Result{
			CreatedAt: longAgo, Fingerprint: history.Fingerprint(category, old.Streak, old.BestStreak, old.BestScore, last.FinishedAt.UnixMilli()),
			FinishedAt: last.FinishedAt, Order: last.Order + 1,
			Kind: history.Balance, Category: category, Score: old.BestScore, Streak: old.Streak, BestStreak: old.BestStreak,
		})
		return err
	}, `SELECT replace(category, 'presets', ''), lost, distribution, points, best_score, streak, best_streak, hinted
		FROM tallies WHERE player = $1`, player)
	if len(games) == 0 && !differs {
		return nil, err
	}
	return append(games, streaks...), err
}

// unrecorded makes a result for each game that is in the old figures of a category, and not in those of its results.
func unrecorded(player PlayerID, category string, old, now play.Stats) (games []history.Result) {
	now = now.Padded(len(old.Distribution))
	var wonIn []int
	for i, wins := range old.Distribution {
		wonIn = append(wonIn, slices.Repeat([]int{i + 1}, max(0, wins-now.Distribution[i]))...)
	}
	wins, points, hinted := len(wonIn), max(0, old.Points-now.Points), old.Hinted-now.Hinted
	wonIn = append(wonIn, make([]int, max(0, old.Lost-now.Lost))...)
	fingerprint := history.Fingerprint(player, category, wonIn, points, hinted)
	preset := slices.Index(game.PresetNames(), category)
	for i, guesses := range wonIn {
		r := history.Result{
			CreatedAt: longAgo.Add(time.Duration(i) * time.Millisecond), Fingerprint: fingerprint,
			Category: category, WonIn: guesses, Hinted: i < hinted, InBalance: true,
		}
		if guesses > 0 && preset >= 0 {
			r.Score = game.Presets()[preset].Score(guesses)
		} else if guesses > 0 { // custom boards score differently, so their points are shared out
			r.Score = (points + i) / wins
		}
		games = append(games, r.Completed())
	}
	return games
}
