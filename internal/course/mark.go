package course

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/game"
)

// A Mark shows what a row, which may have empty places, would give one clue's guess.
type Mark struct {
	// Pairs has, for each peg of the guess, the place of the row's peg that it scores with:
	// its own place if it is exact, another if it is near, and -1 if it scores nothing.
	Pairs  []int
	Met    bool // that is the clue's answer
	Broken bool // it is not, and no further peg can make it so
}

func marks(row game.Code, clues []game.Clue) (marks []Mark) {
	for _, clue := range clues {
		met := classic.Fits(row, clue)
		marks = append(marks, Mark{pairs(row, clue.Guess), met, !met && (gaps(row) == 0 || overfills(row, clue))})
	}
	return marks
}

// firstBroken is the number of the first clue that a row breaks, or 0.
func firstBroken(row game.Code, clues []game.Clue) int {
	return 1 + slices.IndexFunc(marks(row, clues), func(m Mark) bool { return m.Broken })
}

// overfills reports whether a row gives a clue more exacts, or more pegs in all, than it got.
func overfills(row game.Code, clue game.Clue) bool {
	gives := classic.Feedback(row, clue.Guess)
	return gives.Exact > clue.Exact || found(gives) > found(clue.Feedback)
}

func pairs(row, guess game.Code) []int {
	pairs := make([]int, len(guess))
	for place := range pairs {
		pairs[place] = -1
		if row[place] == guess[place] {
			pairs[place] = place
		}
	}
	for place := range pairs {
		for other := range len(row) {
			if pairs[place] < 0 && row[other] == guess[place] && !slices.Contains(pairs, other) {
				pairs[place] = other
			}
		}
	}
	return pairs
}
