package service

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// habitTechniques are the techniques that prove what a habit overlooks.
var habitTechniques = map[coach.Habit][]deduce.Technique{
	coach.RuledOutColor: {deduce.NoMatch, deduce.AllFound, deduce.NoPlace},
	coach.DroppedPeg:    {deduce.MustBeIn, deduce.MustBeExact, deduce.OnlyPlace},
}

// preparePuzzle makes a puzzle, choosing whatever the setup leaves open.
func (a *Account) preparePuzzle(ctx context.Context, setup play.Setup) (starter, error) {
	origin := game.PuzzleOrigin{Level: setup.Puzzle.Level, LevelChosen: setup.Puzzle.Level != 0, BoardChosen: setup.Rules != game.Rules{}}
	var prefer []deduce.Technique
	if !origin.LevelChosen {
		level, techniques, err := a.choosePuzzleLevel(ctx)
		if err != nil {
			return nil, err
		}
		origin.Level, prefer = deduce.NearestLevel(play.PuzzleRules(setup.Rules, level), level), techniques
	}
	rules := play.PuzzleRules(setup.Rules, origin.Level)
	if err := deduce.CheckLevel(rules, origin.Level); err != nil {
		return nil, err
	}
	puzzle, err := a.newPuzzle(ctx, rules, origin.Level, a.service.NewRand(), prefer...)
	if err != nil {
		return nil, err
	}
	return a.reuseOrAdd(puzzleGame(puzzle, origin), setup.Reuse, func(other store.Game) bool {
		other.Rules.MaxGuesses = rules.MaxGuesses
		return untouched(other) && other.Rules == rules && other.Puzzle.Level == origin.Level
	}), nil
}

// newPuzzle is [deduce.NewPuzzle] in the account's turn at the coach.
func (a *Account) newPuzzle(ctx context.Context, rules game.Rules, level int, random *rand.Rand, prefer ...deduce.Technique) (deduce.Puzzle, error) {
	return withCoach(ctx, a, func(ctx context.Context) (deduce.Puzzle, error) {
		return deduce.NewPuzzle(ctx, rules, level, random, prefer...)
	})
}

// StartPuzzle starts a puzzle that is made already, or finds the untouched game of it.
func (a *Account) StartPuzzle(ctx context.Context, puzzle deduce.Puzzle) (play.Game, error) {
	made := puzzleGame(puzzle, game.PuzzleOrigin{Level: puzzle.Level})
	g, _, err := a.startWith(ctx, a.reuseOrAdd(made, true, func(g store.Game) bool { return untouched(g) && slices.Equal(g.Clues, made.Clues) }))
	return g, err
}

func puzzleGame(puzzle deduce.Puzzle, origin game.PuzzleOrigin) store.Game {
	g := store.NewGame(game.Puzzle, puzzleBoard(puzzle), "")
	g.Puzzle = origin
	return g
}

// puzzleBoard makes a puzzle's clues the given guesses of a game that has one guess left.
func puzzleBoard(puzzle deduce.Puzzle) game.Game {
	rules := puzzle.Rules
	rules.MaxGuesses = len(puzzle.Clues) + 1
	return game.Game{State: game.State{Rules: rules, Clues: puzzle.Clues}, Secret: puzzle.Secret}
}

// choosePuzzleLevel chooses a level and some techniques from how the player has been doing. It grades nothing.
func (a *Account) choosePuzzleLevel(ctx context.Context) (level int, prefer []deduce.Technique, err error) {
	category, err := a.progressCategory(ctx, "")
	if err != nil {
		return 0, nil, err
	}
	progress, err := a.storedProgress(ctx, category)
	if err != nil {
		return 0, nil, err
	}
	for _, habit := range progress.Habits {
		prefer = append(prefer, habitTechniques[coach.Habit(habit.Name)]...)
	}
	latest, err := a.service.store.View(ctx).Results(a.id, game.Puzzle, time.Time{}, 2)
	if len(latest) == 0 {
		return firstLevel(progress), prefer, err
	}
	return nextLevel(latest), prefer, err
}

// firstLevel is for a player who has finished no puzzle.
func firstLevel(p play.Progress) int {
	const enoughGames, skilled, expert = 3, 75, 90
	switch {
	case len(p.Games) < enoughGames:
		return deduce.MinLevel
	case p.Skill() >= expert:
		return 3
	case p.Skill() >= skilled:
		return 2
	default:
		return deduce.MinLevel
	}
}

// nextLevel follows the last one or two puzzles finished, the last first. It goes down after a miss, and up after two
// in a row solved with no hint, which settles where about seven in ten are solved.
func nextLevel(latest []store.Result) int {
	level := latest[0].Level
	mastered := func(r store.Result) bool { return r.Status() == game.Won && !r.Hinted && r.Level >= level }
	switch {
	case latest[0].Status() == game.Lost:
		return max(level-1, deduce.MinLevel)
	case len(latest) > 1 && mastered(latest[0]) && mastered(latest[1]):
		return min(level+1, deduce.MaxLevel)
	default:
		return level
	}
}

// Sheet is [play.NewSheet] with a turn at the coach for each puzzle, so that others get theirs in between. It needs no player.
func (s *Service) Sheet(ctx context.Context, request play.SheetRequest) ([]deduce.Puzzle, error) {
	return play.NewSheet(ctx, request, s.anonymous().newPuzzle)
}
