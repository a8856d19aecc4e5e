package service

import (
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/store"
)

// Challenges implements [play.Player].
func (a *Account) Challenges(ctx context.Context) ([]play.Challenge, error) {
	v, now := a.view(ctx)
	made, err := v.Challenges(a.id, now)
	if err != nil {
		return nil, err
	}
	challenges := make([]play.Challenge, len(made))
	for i, c := range made {
		challenges[i], err = challengeForMaker(v, now, c)
		if err != nil {
			return nil, err
		}
	}
	return challenges, nil
}

// challengeForMaker gives a challenge with its standings and its counts of players.
func challengeForMaker(v store.View, now time.Time, c store.Challenge) (play.Challenge, error) {
	outcomes, err := v.ChallengeOutcomes(c.ID, now)
	shown := toPlayChallenge(c)
	shown.Standings = standings(outcomes, c.Rules)
	for _, outcome := range outcomes {
		shown.Started += outcome.Players
		if outcome.Status != game.InProgress {
			shown.Finished += outcome.Players
		}
	}
	return shown, err
}

// ownChallenge finds one of the player's challenges by its id, join code or link.
func (a *Account) ownChallenge(v store.View, now time.Time, text string) (store.Challenge, error) {
	c, err := v.OwnChallenge(a.id, now, play.ParseID(text))
	if errors.Is(err, store.ErrMissing) {
		return c, play.NotFound.Because("You have no such challenge. It may have expired or been deleted, and only its maker can see its results.")
	}
	return c, err
}

// OwnChallenge finds one of [Account.Challenges] by its id, join code or link.
func (a *Account) OwnChallenge(ctx context.Context, id string) (play.Challenge, error) {
	v, now := a.view(ctx)
	c, err := a.ownChallenge(v, now, id)
	if err != nil {
		return play.Challenge{}, err
	}
	return challengeForMaker(v, now, c)
}

// Results implements [play.Player].
func (a *Account) Results(ctx context.Context, id string) (play.Results, error) {
	const budget = 5 * time.Second // well within a client's timeout
	return a.ResultsWithin(ctx, id, budget)
}

// ResultsWithin is [Account.Results] for a caller that asks again soon.
// It starts to grade no more games once a budget of time is spent.
func (a *Account) ResultsWithin(ctx context.Context, id string, budget time.Duration) (play.Results, error) {
	v, now := a.view(ctx)
	c, err := a.ownChallenge(v, now, id)
	if err != nil {
		return play.Results{}, err
	}
	shown, err := challengeForMaker(v, now, c)
	results := play.Results{Challenge: shown, Secret: c.Secret}
	if err != nil || !c.Names {
		return results, err
	}
	participants, err := v.Participants(c.ID, now)
	if err == nil {
		err = a.gradeParticipants(ctx, c.Rules, participants, time.Now().Add(budget))
	}
	for _, participant := range participants {
		results.Participants = append(results.Participants, toPlayParticipant(participant))
	}
	return results, err
}

// gradeParticipants fills in and stores the skill of participants that were played out, until a deadline or until the coach is busy.
// A game that it has begun is graded to the end, so that a slow one cannot hold up the rest for ever.
func (a *Account) gradeParticipants(ctx context.Context, rules game.Rules, participants []store.Participant, deadline time.Time) error {
	var graded []store.Participant
	for i, participant := range participants {
		if participant.Skill != nil || participant.Status == game.InProgress || toPlayParticipant(participant).GaveUp(rules) || participant.Player == store.Nobody {
			continue
		}
		skill, err := a.participantSkill(ctx, participant)
		if errors.Is(err, play.Busy) {
			break
		}
		if err != nil {
			return err
		}
		if skill != nil {
			participants[i].Skill = skill
			graded = append(graded, participants[i])
		}
		if time.Now().After(deadline) {
			break
		}
	}
	if len(graded) == 0 {
		return nil
	}
	return a.update(ctx, func(tx store.Tx, _ time.Time) error {
		for _, participant := range graded {
			if err := tx.SaveParticipantSkill(participant); err != nil {
				return err
			}
		}
		return nil
	})
}

// participantSkill is nil for a game that has expired, or that the coach cannot grade.
func (a *Account) participantSkill(ctx context.Context, participant store.Participant) (*float64, error) {
	v, now := a.view(ctx)
	g, err := v.Game(participant.Player, now, participant.Game)
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	review, graded, err := a.grade(ctx, g)
	if !graded {
		return nil, err
	}
	return new(review.Skill()), nil
}

func toPlayParticipant(p store.Participant) play.Participant {
	return play.Participant{Number: p.Number, Name: p.Name, Status: p.Status, Hinted: p.Hinted, Guesses: p.Guesses, Skill: p.Skill}
}

// ParticipantGame shows the maker of a round with names one player's game. Like any game, it has no secret until it is over.
func (a *Account) ParticipantGame(ctx context.Context, id string, number int) (play.Participant, play.Game, error) {
	v, now := a.view(ctx)
	c, err := a.ownChallenge(v, now, id)
	if err != nil {
		return play.Participant{}, play.Game{}, err
	}
	participant, err := v.ParticipantByNumber(c.ID, now, number)
	if !c.Names || errors.Is(err, store.ErrMissing) {
		err = play.NotFound.Because("This round has no such player.")
	}
	if err != nil {
		return play.Participant{}, play.Game{}, err
	}
	g, err := v.Game(participant.Player, now, participant.Game)
	if errors.Is(err, store.ErrMissing) {
		err = play.NotFound.Because("That game has expired, or its player has deleted it.")
	}
	if err != nil {
		return play.Participant{}, play.Game{}, err
	}
	return toPlayParticipant(participant), toPlayGame(g), nil
}

// OwnParticipant tells a player how one of their games appears to the maker of its round.
// It gives a [play.NotFound] refusal for a game that is in no results.
func (a *Account) OwnParticipant(ctx context.Context, g play.Game) (play.Participant, error) {
	v, now := a.view(ctx)
	participant, err := v.Participant(g.ChallengeID, now, parseID(g.ID))
	if errors.Is(err, store.ErrMissing) || err == nil && participant.Player != a.id {
		return play.Participant{}, play.NotFound.Because("That game is in no round's results.")
	}
	return toPlayParticipant(participant), err
}

// DeleteChallenge implements [play.Player].
func (a *Account) DeleteChallenge(ctx context.Context, id string) error {
	return a.update(ctx, func(tx store.Tx, now time.Time) error {
		c, err := a.ownChallenge(tx.View, now, id)
		if err != nil {
			return err
		}
		return tx.DeleteChallenge(c)
	})
}
