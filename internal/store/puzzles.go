package store

import "codebreaker.example/codebreaker.git/internal/game"

// SetPuzzleOrigin changes what a puzzle's player is said to have chosen. Its level stays.
func (tx Tx) SetPuzzleOrigin(id GameID, origin game.PuzzleOrigin) error {
	return tx.exec(`UPDATE games SET level_chosen = $2, board_chosen = $3 WHERE id = $1`, id, origin.LevelChosen, origin.BoardChosen)
}
