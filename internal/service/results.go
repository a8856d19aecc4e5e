package service

import (
	"cmp"
	"context"
	"errors"
	"time"

	"codebreaker.example/codebreaker.git/internal/coach"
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
	return withOutcomes(toPlayChallenge(c), outcomes), err
}

func withOutcomes(c play.Challenge, outcomes []store.Outcome) play.Challenge {
	c.Standings = standings(outcomes, c.Rules)
	for i, outcome := range outcomes {
		outcomes[i].Counted = outcome.Hinted // for the second chart
		c.Started += outcome.Players
		if outcome.Status != game.InProgress {
			c.Finished += outcome.Players
		}
	}
	c.HintedStandings = standings(outcomes, c.Rules)
	return c
}

// ownChallenge finds one of the player's challenges by its id, join code or link.
func (a *Account) ownChallenge(v store.View, now time.Time, text string) (store.Challenge, error) {
	c, err := v.OwnChallenge(a.id, now, play.ParseID(text))
	err = explainDeleted(v, now, play.ParseID(text), err)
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

// Results implements [play.Player]. It grades every game that needs it, however long that takes.
func (a *Account) Results(ctx context.Context, id string) (play.Results, error) {
	return a.results(ctx, id, func() bool { return false })
}

// ResultsSoFar is [Account.Results] for a page that asks again soon. It leaves ungraded the games that would make it slow.
func (a *Account) ResultsSoFar(ctx context.Context, id string) (play.Results, error) {
	const budget = 300 * time.Millisecond
	began := a.service.Now()
	results, err := a.results(ctx, id, func() bool { return a.service.Now().Sub(began) > budget })
	if errors.Is(err, play.Busy) {
		err = nil
	}
	return results, err
}

func (a *Account) results(ctx context.Context, id string, enough func() bool) (play.Results, error) {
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
		err = a.gradeParticipants(ctx, c.Rules, participants, enough)
	}
	first := map[store.PlayerID]int{} // the number under which each player first joined
	for _, participant := range participants {
		row := participant.Participant
		row.SharesWith = first[participant.Player]
		if row.SharesWith == 0 && participant.Player != store.Nobody {
			first[participant.Player] = row.Number
		}
		results.Participants = append(results.Participants, row)
	}
	return results, err
}

// gradeParticipants fills in and stores the skills that are missing, until it has done enough.
// It stores them even if it fails, so that the next call gets further.
func (a *Account) gradeParticipants(ctx context.Context, rules game.Rules, participants []store.Participant, enough func() bool) (err error) {
	var graded []store.Participant
	for i, participant := range participants {
		if participant.Skill != nil || !participant.HasSkill(rules) {
			continue
		}
		var review coach.Review
		_, review, err = a.gradeParticipant(ctx, participant)
		if review.Graded() {
			participants[i].Skill = new(review.Skill())
			graded = append(graded, participants[i])
		}
		if err != nil || enough() {
			break
		}
	}
	if len(graded) == 0 {
		return err
	}
	return cmp.Or(a.update(context.WithoutCancel(ctx), func(tx store.Tx, _ time.Time) error {
		for _, participant := range graded {
			if err := tx.SaveParticipantSkill(participant); err != nil {
				return err
			}
		}
		return nil
	}), err)
}

// gradeParticipant has the coach review a participant's game. The review is empty if the game has expired, or cannot be graded.
func (a *Account) gradeParticipant(ctx context.Context, p store.Participant) (play.Game, coach.Review, error) {
	v, now := a.view(ctx)
	g, err := v.Game(p.Player, now, p.Game)
	if errors.Is(err, store.ErrMissing) {
		return play.Game{}, coach.Review{}, nil
	}
	if err != nil {
		return play.Game{}, coach.Review{}, err
	}
	review, _, err := a.grade(ctx, g)
	return g.Visible(), review, err
}

// findParticipant finds a player by their number in one of the player's own rounds with names.
func (a *Account) findParticipant(v store.View, now time.Time, id string, number int) (store.Participant, error) {
	c, err := a.ownChallenge(v, now, id)
	if err != nil {
		return store.Participant{}, err
	}
	p, err := v.ParticipantByNumber(c.ID, now, number)
	if !c.Names || errors.Is(err, store.ErrMissing) {
		err = play.NotFound.Because("This round has no such player.")
	}
	return p, err
}

// ParticipantGame shows the maker of a round with names one player, and their game unless it has expired or been deleted.
// Like any game, it has no secret until it is over.
func (a *Account) ParticipantGame(ctx context.Context, id string, number int) (play.Participant, *play.Game, error) {
	v, now := a.view(ctx)
	p, err := a.findParticipant(v, now, id, number)
	if err != nil {
		return play.Participant{}, nil, err
	}
	g, err := v.Game(p.Player, now, p.Game)
	if errors.Is(err, store.ErrMissing) {
		return p.Participant, nil, nil
	}
	return p.Participant, new(g.Visible()), err
}
