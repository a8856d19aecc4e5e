package store

// MarkChecked notes that the check of a player's guesses has stopped one in a game.
func (tx Tx) MarkChecked(player PlayerID, id GameID) error {
	return tx.exec(`UPDATE games SET checked = TRUE WHERE player = $1 AND id = $2`, player, id)
}

// HintsRead counts the hints that were read in a game's present position.
func (v View) HintsRead(g Game) (int, error) {
	return one(v, scanValue[int], `SELECT CASE WHEN hints_turn = $2 THEN hints_read ELSE 0 END FROM games WHERE id = $1`, g.ID, len(g.Clues))
}

// SaveHintsRead notes the hints that were read after so many guesses. It takes none back.
func (tx Tx) SaveHintsRead(player PlayerID, id GameID, turn, read int) error {
	return tx.exec(`UPDATE games SET hints_turn = $3, hints_read = $4 WHERE player = $1 AND id = $2 AND (hints_turn, hints_read) < ($3, $4)`,
		player, id, turn, read)
}

// CheckGuesses reports whether a player has their guesses checked against the clues.
func (v View) CheckGuesses(player PlayerID) (bool, error) {
	return one(v, scanValue[bool], `SELECT check_guesses FROM players WHERE id = $1`, player)
}

// SetCheckGuesses turns the check of a player's guesses on or off.
func (tx Tx) SetCheckGuesses(player PlayerID, on bool) error {
	return tx.exec(`UPDATE players SET check_guesses = $2 WHERE id = $1`, player, on)
}
