package store

import (
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
)

// A Participant is a player's row in the results of a challenge. It follows their game move by move,
// and outlasts both the game and the player: it goes only with the challenge.
type Participant struct {
	play.Participant
	Challenge string
	Game      GameID
	Player    PlayerID // [Nobody] once the player has been deleted
	Renamed   bool     // by the maker
	Removed   bool     // by the maker: the row is nameless and in no results, and stays only to keep its player out
}

// participantStatus counts as lost a game that can no longer be finished at the time in $2.
const participantStatus = `CASE WHEN status = 'in_progress' AND (player IS NULL OR NOT` + kept + `) THEN 'lost' ELSE status END`

// selectParticipants leaves out the skill that earlier releases stored for a hinted game.
const selectParticipants = `SELECT challenge, number, game, coalesce(player, -1), name, ` + participantStatus + `,
	guesses, hinted, CASE WHEN NOT hinted THEN skill END, stopped, renamed, removed FROM entries `

func scanParticipant(rows Scanner) (p Participant, err error) {
	err = rows.Scan(&p.Challenge, &p.Number, &p.Game, &p.Player, &p.Name, &p.Status, &p.Guesses, &p.Hinted, &p.Skill,
		&p.Stopped, &p.Renamed, &p.Removed)
	return p, err
}

// AddParticipant enters a new game in its challenge's results. It gives [ErrMissing] if the challenge has been closed or deleted.
func (tx Tx) AddParticipant(g Game, name string) error {
	challenge := g.Competition.Challenge()
	// The update locks the challenge, so players who join at the same moment get different numbers.
	number, err := one(tx.View, scanValue[int], `UPDATE challenges SET joined = joined + 1 WHERE id = $1 AND NOT closed RETURNING joined`, challenge)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO entries (challenge, game, number, player, name, status, guesses, hinted, expires_at)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		challenge, g.ID, number, g.Player, name, g.Status(), len(g.Clues), g.Hinted, millis(g.ExpiresAt))
}

// saveParticipant brings a game's row up to date, if it has one.
func (tx Tx) saveParticipant(g Game) error {
	challenge := g.Competition.Challenge()
	if challenge == "" {
		return nil
	}
	return tx.exec(`UPDATE entries SET status = $3, guesses = $4, hinted = $5, expires_at = $6, stopped = $7 WHERE challenge = $1 AND game = $2`,
		challenge, g.ID, g.Status(), len(g.Clues), g.Hinted, millis(g.ExpiresAt), g.Stopped)
}

// SaveParticipantSkill stores the skill of a participant's finished game.
func (tx Tx) SaveParticipantSkill(p Participant) error {
	return tx.exec(`UPDATE entries SET skill = $3 WHERE challenge = $1 AND game = $2`, p.Challenge, p.Game, p.Skill)
}

// CorrectName changes the name in a game's row, unless the maker has renamed or removed the player.
func (tx Tx) CorrectName(g Game, name string) error {
	return tx.exec(`UPDATE entries SET name = $3 WHERE challenge = $1 AND game = $2 AND NOT renamed AND NOT removed`,
		g.Competition.Challenge(), g.ID, name)
}

// RenameParticipant gives a player the name that the maker chose. One who has deleted themselves stays nameless.
func (tx Tx) RenameParticipant(p Participant, name string) error {
	return tx.exec(`UPDATE entries SET name = $3, renamed = TRUE WHERE challenge = $1 AND game = $2 AND player IS NOT NULL`,
		p.Challenge, p.Game, name)
}

// RemoveParticipant takes a player out of the results.
func (tx Tx) RemoveParticipant(p Participant) error {
	return tx.exec(`UPDATE entries SET name = '', removed = TRUE WHERE challenge = $1 AND game = $2`, p.Challenge, p.Game)
}

// WasRemoved reports whether a player has been taken out of a challenge's results.
func (v View) WasRemoved(challenge string, player PlayerID) (bool, error) {
	return one(v, scanValue[bool], `SELECT EXISTS (SELECT 1 FROM entries WHERE player = $2 AND challenge = $1 AND removed)`, challenge, player)
}

// Participants lists a challenge's participants in the order of joining.
func (v View) Participants(challenge string, now time.Time) ([]Participant, error) {
	return all(v, scanParticipant, selectParticipants+`WHERE challenge = $1 AND NOT removed ORDER BY number`, challenge, millis(now))
}

// Participant finds the participant of a game, even one who was removed. The maker's own game has none.
func (v View) Participant(challenge string, now time.Time, id GameID) (Participant, error) {
	return one(v, scanParticipant, selectParticipants+`WHERE challenge = $1 AND game = $3`, challenge, millis(now), id)
}

// ParticipantByNumber finds the participant with a number. A merge can leave gaps in the numbers.
func (v View) ParticipantByNumber(challenge string, now time.Time, number int) (Participant, error) {
	return one(v, scanParticipant, selectParticipants+`WHERE challenge = $1 AND number = $3 AND NOT removed`, challenge, millis(now), number)
}

// ParticipantsOf lists a player's rows in all challenges.
func (v View) ParticipantsOf(player PlayerID, now time.Time) ([]Participant, error) {
	return all(v, scanParticipant, selectParticipants+`WHERE player = $1 ORDER BY game`, player, millis(now))
}

// ChallengeOutcomes sums up a challenge's participants. Those that are hinted or whose player was deleted are not counted.
func (v View) ChallengeOutcomes(challenge string, now time.Time) ([]Outcome, error) {
	return all(v, func(rows Scanner) (o Outcome, err error) {
		err = rows.Scan(&o.Status, &o.Guesses, &o.Counted, &o.Hinted, &o.Stopped, &o.Players)
		return o, err
	}, `SELECT `+participantStatus+`, guesses, player IS NOT NULL AND NOT hinted, hinted, stopped, count(*)
		FROM entries WHERE challenge = $1 AND NOT removed GROUP BY 1, 2, 3, 4, 5`, challenge, millis(now))
}
