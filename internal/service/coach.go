package service

import (
	"context"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
	"codebreaker.example/codebreaker.git/internal/words"
)

// Hint implements [play.Player]. It is no move, so it does not put off the game's expiry.
func (a *Account) Hint(ctx context.Context, id string) (play.Advice, error) {
	seen, err := a.Game(ctx, id)
	if err != nil {
		return play.Advice{}, err
	}
	if seen.NoHints {
		return play.Advice{}, play.NoHints.Because(words.HintsOff)
	}
	advice, err := a.advise(ctx, seen)
	if err != nil || seen.Hinted {
		return advice, err
	}
	err = a.update(ctx, func(tx store.Tx, now time.Time) error {
		g, err := a.find(tx.View, now, id)
		if err != nil {
			return err
		}
		if err := g.CheckInProgress(); err != nil {
			return err
		}
		g.Hinted = true
		return tx.SaveGame(g)
	})
	if err != nil {
		return play.Advice{}, err
	}
	return advice, nil
}

func hint(ctx context.Context, g play.Game) (play.Advice, error) {
	if g.Kind.Goal() != game.NameCode || g.Over() {
		advice, err := coach.Hint(ctx, g.State)
		if g.Kind.OnLadder() {
			return words.RungAdvice(g, advice), err
		}
		return words.Advice(g.Rules, g.Clues, advice), err
	}
	advice, err := coach.Explain(ctx, g.Rules, g.Clues)
	advice.Chance = 1 // one code is left
	return words.PuzzleAdvice(g.Rules, g.Clues, advice), err
}

// Review implements [play.Player].
func (a *Account) Review(ctx context.Context, id string) (play.Review, error) {
	g, err := a.revealed(ctx, id)
	if err != nil {
		return play.Review{}, err
	}
	recent, err := a.service.store.View(ctx).Grades(a.id, g.Rules.Name(), recentGames)
	if err != nil {
		return play.Review{}, err
	}
	r, err := withCoach(ctx, a, func(ctx context.Context) (play.Review, error) { return review(ctx, g, breaksClues(recent)) })
	if err != nil {
		return play.Review{}, err
	}
	if g.Outcome() == play.Solved {
		totals, err := a.Totals(ctx)
		if level := g.Puzzle.Level; totals.LastPuzzle == history.NewResult(g).Fingerprint {
			r.Takeaway = words.PuzzleRemark(level, totals.Puzzles[level].Solved, totals.Run, totals.BestRun)
		}
		return r, err
	}
	if g.Outcome() == play.Answered {
		waiting, err := a.waitingMistakes(ctx)
		r.LastDrill = len(practiceAt(waiting, g.Habit, g.Rules)) == 0
		return r, err
	}
	_ = a.recordReview(ctx, id, r.Review) // a full disk should not hide a review, and the next look tries again
	return r, nil
}

func review(ctx context.Context, g play.Game, breaksClues bool) (play.Review, error) {
	if g.Kind.Goal() == game.NameCode {
		solution, err := deduce.Explain(ctx, g.Rules, g.Clues[:g.Given])
		return words.PuzzleReview(g, solution), err
	}
	if g.Kind.OnLadder() {
		review, err := coach.AnalyzeRung(ctx, g.State, g.Given)
		return words.RungReview(g, review), err
	}
	review, err := coach.Analyze(ctx, g.State, g.Given, breaksClues)
	return words.Review(g, review), err
}

func (a *Account) finished(ctx context.Context, id string) (play.Game, error) {
	g, err := a.Game(ctx, id)
	if err == nil && !g.Over() {
		err = play.NotOver.Because("That game is still in progress. Finish it or give it up first.")
	}
	return g, err
}

// revealed finds a finished game whose code its player may know, and so work out by a review or a retry.
func (a *Account) revealed(ctx context.Context, id string) (play.Game, error) {
	g, err := a.finished(ctx, id)
	if err == nil && g.Secret == "" {
		err = play.NotOver.Because("That game's round is still open, so its code stays hidden for now.")
	}
	return g, err
}

// Explain is [coach.Explain] under the service's limit on analysis. It needs no player.
func (s *Service) Explain(ctx context.Context, rules game.Rules, clues []game.Clue) (play.Advice, error) {
	return withCoach(ctx, s.anonymous(), func(ctx context.Context) (play.Advice, error) {
		advice, err := coach.Explain(ctx, rules, clues)
		return words.Advice(rules, clues, advice), err
	})
}

// A gameAdvice is the advice on one position of one game.
type gameAdvice struct {
	gameID string
	turn   int
	advice play.Advice
}

// advise works out a game's hints. It remembers the latest, since a page asks again for each one that is read.
func (a *Account) advise(ctx context.Context, g play.Game) (play.Advice, error) {
	if last := a.service.lastHint.Load(); last != nil && last.gameID == g.ID && last.turn == len(g.Clues) && !g.Over() {
		return last.advice, nil
	}
	advice, err := withCoach(ctx, a, func(ctx context.Context) (play.Advice, error) { return hint(ctx, g) })
	if err == nil {
		a.service.lastHint.Store(&gameAdvice{g.ID, len(g.Clues), advice})
	}
	return advice, err
}
