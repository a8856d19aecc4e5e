package history

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Board is the one text that stands for some rules: the preset, pegs, colours and guesses, then the switches.
// "rainbow 4 7 8 repeats positions". Stores and exports hold it.
type Board string

// BoardOf gives the text of some rules.
func BoardOf(r game.Rules) Board {
	text := fmt.Sprintf("%s %d %d %d", r.Preset, r.Pegs, r.Colors, r.MaxGuesses)
	if r.Repeats {
		text += " repeats"
	}
	if r.Positions {
		text += " positions"
	}
	if r.Hard {
		text += " hard"
	}
	return Board(text)
}

// Rules is the inverse of [BoardOf]. It also checks that codes are of the board's size.
func (b Board) Rules(codes ...game.Code) (game.Rules, error) {
	if words := strings.Fields(string(b)); len(words) >= 4 {
		pegs, pegsErr := strconv.Atoi(words[1])
		colors, colorsErr := strconv.Atoi(words[2])
		guesses, guessesErr := strconv.Atoi(words[3])
		has := func(word string) *bool { return new(slices.Contains(words[4:], word)) }
		rules, err := game.Options{
			Preset: words[0], Pegs: &pegs, Colors: &colors, MaxGuesses: &guesses,
			Repeats: has("repeats"), Positions: has("positions"), Hard: has("hard"),
		}.Rules()
		misfit := slices.ContainsFunc(codes, func(code game.Code) bool { return len(code) != pegs })
		if errors.Join(pegsErr, colorsErr, guessesErr, err) == nil && !misfit {
			return rules, nil
		}
	}
	return game.Rules{}, fmt.Errorf("a record with the rules %.60q is damaged", b)
}
