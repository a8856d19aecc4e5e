package match

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"codebreaker.example/codebreaker.git/internal/game"
)

// Easy shrinks a board for a young child: three pegs from four colours, with the exact places shown.
func Easy(rules game.Rules) game.Rules {
	rules.Pegs, rules.Colors = min(rules.Pegs, 3), min(rules.Colors, 4)
	rules.Positions, rules.Hard = true, false
	return rules
}

// Boards lists what a player may choose from: the usual board, an easy version of it, and the presets.
func Boards(usual game.Rules) []game.Rules {
	var boards []game.Rules
	for _, board := range append([]game.Rules{usual, Easy(usual)}, game.Presets()...) {
		if !slices.Contains(boards, board) {
			boards = append(boards, board)
		}
	}
	return boards
}

// BoardName is [game.Rules.Title], or "easy" for a board that [Easy] would not change.
func BoardName(rules game.Rules) string {
	if rules == Easy(rules) {
		return "easy"
	}
	return rules.Title()
}

// ParseBoard finds one of [Boards] by its name, in any case. No name stands for the usual board.
func ParseBoard(usual game.Rules, name string) (game.Rules, error) {
	var names []string
	for _, board := range Boards(usual) {
		if strings.TrimSpace(name) == "" || game.Fold(name) == game.Fold(BoardName(board)) {
			return board, nil
		}
		names = append(names, BoardName(board))
	}
	return game.Rules{}, game.InvalidRules.Because("The boards to choose from are %s.", english.WordSeries(names, "and"))
}
