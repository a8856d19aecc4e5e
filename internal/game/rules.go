// Package game holds the rules of Codebreaker: boards, codes, feedback and score.
//
// Everything here is a value. There is no I/O, no clock and no mutable global.
package game

import (
	"fmt"
	"strings"
)

// The bounds of a custom board.
const (
	MinPegs    = 2
	MaxPegs    = 8
	MinColors  = 2
	MaxColors  = 10
	MinGuesses = 1
	MaxGuesses = 30
)

// Custom is the name of any board that is not a preset.
const Custom = "custom"

const (
	letters = "ABCDEFGHIJ"
	rainbow = "ROYGBIV"
	digits  = "0123456789"
)

// Rules describe a board. Valid ones come from a preset or from [Options.Rules].
type Rules struct {
	Preset     string // the preset that this board is, or was changed from
	Alphabet   string // the preset's symbols or [Options.Symbols], of which the first Colors are in play
	Pegs       int
	Colors     int
	MaxGuesses int
	Repeats    bool // a code may hold a symbol twice
	Positions  bool // feedback shows which places are exact
	Hard       bool // a guess must fit every clue so far
}

// Classic is the board game's four pegs in six colours.
func Classic() Rules {
	return Rules{Preset: "classic", Alphabet: letters, Pegs: 4, Colors: 6, MaxGuesses: 10, Repeats: true}
}

// Rainbow has seven colours and shows the places that match.
func Rainbow() Rules {
	return Rules{Preset: "rainbow", Alphabet: rainbow, Pegs: 4, Colors: 7, MaxGuesses: 8, Repeats: true, Positions: true}
}

// Super has five pegs in eight colours.
func Super() Rules {
	return Rules{Preset: "super", Alphabet: letters, Pegs: 5, Colors: 8, MaxGuesses: 12, Repeats: true}
}

// Bulls is Bulls and Cows: four different digits.
func Bulls() Rules {
	return Rules{Preset: "bulls", Alphabet: digits, Pegs: 4, Colors: 10, MaxGuesses: 10}
}

// Small is [Classic] with three pegs in four colours, for a beginner. It is no preset, so its games count as [Custom].
func Small() Rules {
	rules := Classic()
	rules.Pegs, rules.Colors = 3, 4
	return rules
}

// Presets lists the named boards.
func Presets() []Rules {
	return []Rules{Classic(), Rainbow(), Super(), Bulls()}
}

// PresetNames lists the names of [Presets].
func PresetNames() []string {
	var names []string
	for _, preset := range Presets() {
		names = append(names, preset.Preset)
	}
	return names
}

// Preset finds a board by its name, in any case.
func Preset(name string) (Rules, error) {
	for _, preset := range Presets() {
		if strings.EqualFold(preset.Preset, strings.TrimSpace(name)) {
			return preset, nil
		}
	}
	return Rules{}, unknownName(name, PresetNames())
}

// ParseCategory reads what [Rules.Name] gives, in any case: a preset's name or [Custom].
func ParseCategory(name string) (string, error) {
	names := append(PresetNames(), Custom)
	for _, known := range names {
		if strings.EqualFold(known, strings.TrimSpace(name)) {
			return known, nil
		}
	}
	return "", unknownName(name, names)
}

// Name is the preset's name, or [Custom] once anything but Hard differs from it.
func (r Rules) Name() string {
	r.Hard = false
	if preset, err := Preset(r.Preset); err == nil && preset == r {
		return r.Preset
	}
	return Custom
}

// Title names the board in a list: "classic", "rainbow hard", "custom 5x8".
func (r Rules) Title() string {
	title := r.Name()
	if title == Custom {
		title += fmt.Sprintf(" %dx%d", r.Pegs, r.Colors)
	}
	if r.Hard {
		title += " hard"
	}
	return title
}

// Symbols are the symbols in play, in the alphabet's order.
func (r Rules) Symbols() string {
	return r.Alphabet[:r.Colors]
}

// ZeroIsSymbol reports whether 0 can be part of a code, and so cannot be the boss key.
func (r Rules) ZeroIsSymbol() bool {
	return strings.Contains(r.Symbols(), "0")
}

// OwnSymbols reports whether the alphabet is an outside board's, and not the preset's. No game is saved on such a board.
func (r Rules) OwnSymbols() bool {
	preset, err := Preset(r.Preset)
	return err == nil && preset.Alphabet != r.Alphabet
}

// Score is what a win on the given guess, counted from 1, is worth: 100 down to 10.
func (r Rules) Score(guess int) int {
	steps := r.MaxGuesses - 1
	if steps == 0 {
		return 100
	}
	points := 100*steps - 90*(guess-1)
	return (2*points + steps) / (2 * steps) // points/steps, halves rounded up
}
