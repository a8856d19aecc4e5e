package deduce

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

var update = flag.Bool("update", false, "measure every board again and rewrite levels.txt, which takes minutes")

// puzzleBoards lists every board up to super's size.
func puzzleBoards() (boards []game.Rules) {
	for pegs := game.MinPegs; pegs <= game.MaxPegs; pegs++ {
		for colors := game.MinColors; colors <= game.MaxColors; colors++ {
			for kind := range 4 {
				options := game.Options{Pegs: &pegs, Colors: &colors, Repeats: new(kind < 2), Positions: new(kind%2 == 1)}
				if rules, err := options.Rules(); err == nil && rules.Codes() <= game.Super().Codes() {
					boards = append(boards, rules)
				}
			}
		}
	}
	return boards
}

// comesUp reports whether a level comes up so many times within so many attempts.
func comesUp(t *testing.T, rules game.Rules, level, times, attempts int) bool {
	random := rand.New(rand.NewPCG(1, uint64(level)))
	start, _ := solver.Start(rules)
	for range attempts {
		puzzle, err := attempt(t.Context(), rules, start, level, random)
		if err != nil {
			t.Fatal(err)
		}
		if puzzle.Level == level {
			times--
		}
		if times == 0 {
			return true
		}
	}
	return false
}

// maxMeanWork keeps out of the table a level that is too rare for the size of its board. It counts as maxChoosingWork does.
const maxMeanWork = 1_500_000

func TestLevelTable(t *testing.T) {
	if *update {
		var table strings.Builder
		for _, rules := range puzzleBoards() {
			table.WriteString(tableKey(rules))
			for level := MinLevel; level <= MaxLevel; level++ {
				attempts := maxMeanWork / rules.Codes()
				if slices.Contains(Levels(rules), level) {
					attempts = min(attempts, 2000) // players may be asking for it, so it stays while it can be found
				} else {
					attempts = min(attempts, 50)
				}
				if comesUp(t, rules, level, 5, 5*attempts) {
					fmt.Fprint(&table, level)
				}
			}
			table.WriteString("\n")
		}
		if err := os.WriteFile("levels.txt", []byte(table.String()), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for _, rules := range puzzleBoards() {
		if !strings.Contains(levelTable, tableKey(rules)) {
			t.Errorf("levels.txt has no line for %s", tableKey(rules))
		}
	}
}
