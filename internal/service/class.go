package service

import (
	"context"
	"errors"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// NewClassLink draws a code for a class to break, or with a level a puzzle to solve. It stores nothing.
func (s *Service) NewClassLink(ctx context.Context, rules game.Rules, level int) (link.Link, error) {
	random := s.NewRand()
	class := link.Link{Level: level, Class: true, ID: random.IntN(link.IDs)}
	if level == 0 {
		class.Game = game.New(rules, s.RandomCode(rules))
		return class, nil
	}
	puzzle, err := s.anonymous().newPuzzle(ctx, rules, level, random)
	class.Game = puzzleBoard(puzzle)
	return class, err
}

// ClassResults gives for the tries at a class's link what a closed round would. It stores nothing.
func (s *Service) ClassResults(ctx context.Context, class link.Link, tries []link.Try) (results play.Results, habit play.ClassHabit, err error) {
	rules := class.Rules
	rules.MaxGuesses = class.GuessesLeft() // a puzzle's clues are nobody's guesses
	tally := habitTally{habits: map[coach.Habit]habitCount{}}
	var outcomes []store.Outcome
	for i, try := range tries {
		g := class.Played(try)
		p := play.Participant{Number: i + 1, Name: try.Name, Status: g.Status(), Hinted: g.Hinted, Guesses: g.OwnGuesses()}
		if class.Level == 0 {
			review, err := s.Grade(ctx, g)
			if err != nil && !errors.Is(err, coach.TooLarge) {
				return results, habit, err
			}
			if review.Graded() && p.HasSkill(rules) {
				p.Skill = new(review.Skill())
			}
			tally.add(g.State, review)
		}
		results.Participants = append(results.Participants, p)
		outcomes = append(outcomes, store.Outcome{Status: p.Status, Guesses: p.Guesses, Counted: !p.Hinted, Hinted: p.Hinted, Players: 1})
	}
	results.Challenge = withOutcomes(play.Challenge{Round: play.Round{Names: true}, Rules: rules, Closed: true}, outcomes)
	results.Secret = class.Secret
	if class.Level > 0 {
		habit, err = s.puzzleHabit(ctx, class, tries)
	} else {
		habit, err = tally.commonest(ctx, s.anonymous())
	}
	return results, habit, err
}

// puzzleHabit counts the wrong answers to a puzzle, which all break a clue. It shows the commonest, with the worked solution.
func (s *Service) puzzleHabit(ctx context.Context, class link.Link, tries []link.Try) (habit play.ClassHabit, err error) {
	var example play.Game
	counts, most := map[game.Code]int{}, 0
	for _, try := range tries {
		g := class.Played(try)
		habit.Graded += g.OwnGuesses()
		if g.Outcome() != play.Missed {
			continue
		}
		habit.Players++
		answer := g.Clues[g.Given].Guess
		counts[answer]++
		if counts[answer] > most {
			example, most = g, counts[answer]
		}
	}
	if most == 0 {
		return habit, nil
	}
	r, err := withCoach(ctx, s.anonymous(), func(ctx context.Context) (play.Review, error) { return review(ctx, example, false) })
	habit.Habit, habit.Example, habit.Text, habit.Why = coach.IgnoredClue, example.State, r.Takeaway, r.Solution
	return habit, err
}
