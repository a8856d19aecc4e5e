package store

// Help is what a player has been told in a game, besides its answers.
type Help struct {
	Checked   bool // the check of their guesses has stopped one
	HintsTurn int  // how many guesses the game had when they last read a hint
	HintsRead int  // how many they read in that position
}

// Help finds the help that was given in a game.
func (v View) Help(id GameID) (Help, error) {
	return one(v, func(rows Scanner) (h Help, err error) {
		err = rows.Scan(&h.Checked, &h.HintsTurn, &h.HintsRead)
		return h, err
	}, `SELECT checked, hints_turn, hints_read FROM games WHERE id = $1`, id)
}

// SaveHelp files the help that was given in a game.
func (tx Tx) SaveHelp(id GameID, h Help) error {
	return tx.exec(`UPDATE games SET checked = $2, hints_turn = $3, hints_read = $4 WHERE id = $1`, id, h.Checked, h.HintsTurn, h.HintsRead)
}

// CheckGuesses reports whether a player has their guesses checked against the clues.
func (v View) CheckGuesses(player PlayerID) (bool, error) {
	return one(v, scanValue[bool], `SELECT check_guesses FROM players WHERE id = $1`, player)
}

// SetCheckGuesses turns the check of a player's guesses on or off.
func (tx Tx) SetCheckGuesses(player PlayerID, on bool) error {
	return tx.exec(`UPDATE players SET check_guesses = $2 WHERE id = $1`, player, on)
}
