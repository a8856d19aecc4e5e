package deduce

import (
	"cmp"
	_ "embed"
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
)

// What the suppositions of a puzzle come to, counting the steps inside them.
const (
	maxSupposedAt4 = 5 // in all
	minSupposedAt5 = 8 // in all
	minLongestAt5  = 4 // in the longest
)

// rate gives the level of a worked solution. It is 0 for one that falls between
// levels 4 and 5, which keeps them well apart, and for one that needs a search.
func rate(pegs int, steps []Step) int {
	level, supposed, longest := MinLevel, 0, 0
	for _, step := range steps {
		if step.Technique == Search {
			return 0
		}
		level = max(level, step.Technique.Level())
		supposed += len(step.Inner())
		longest = max(longest, len(step.Inner()))
	}
	switch {
	case level == 1 && len(steps) >= 2*pegs:
		return 2
	case supposed <= maxSupposedAt4:
		return level
	case supposed >= minSupposedAt5 && longest >= minLongestAt5:
		return 5
	default:
		return 0
	}
}

// levelTable lists the levels that each board gives often enough to be found quickly.
// It is written by: go test -run TestLevelTable -update
//
//go:embed levels.txt
var levelTable string

// tableKey starts a board's line in levelTable.
func tableKey(rules game.Rules) string {
	return fmt.Sprintf("pegs=%d colors=%d repeats=%t positions=%t levels=", rules.Pegs, rules.Colors, rules.Repeats, rules.Positions)
}

// Levels lists the levels of puzzle that a board can give. A board with more codes than super has none.
func Levels(rules game.Rules) []int {
	_, rest, _ := strings.Cut(levelTable, tableKey(rules))
	digits, _, _ := strings.Cut(rest, "\n")
	var levels []int
	for _, digit := range strings.TrimSpace(digits) {
		levels = append(levels, int(digit-'0'))
	}
	return levels
}

// NearestLevel is the board's hardest level up to the one wanted, or else its easiest.
func NearestLevel(rules game.Rules, wanted int) int {
	nearest := 0
	for _, level := range Levels(rules) {
		if level <= wanted || nearest == 0 {
			nearest = level
		}
	}
	return cmp.Or(nearest, wanted)
}
