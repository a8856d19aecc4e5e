package store

import "time"

// Entry is the former name of [Participant]. This file goes once its callers have moved.
type Entry = Participant

// EntriesOf is [View.ParticipantsOf].
func (v View) EntriesOf(player PlayerID, now time.Time) ([]Participant, error) {
	return v.ParticipantsOf(player, now)
}

// MoveEntries is [Tx.MoveParticipants].
func (tx Tx) MoveEntries(from, to PlayerID) error { return tx.MoveParticipants(from, to) }

// DetachEntry is [Tx.DetachParticipant].
func (tx Tx) DetachEntry(player PlayerID, id GameID) error { return tx.DetachParticipant(player, id) }

func (tx Tx) saveEntry(g Game) error { return tx.saveParticipant(g) }
