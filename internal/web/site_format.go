package web

import (
	"fmt"
	"time"

	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// capital is [words.Capital] for any kind of text.
func capital(phrase any) string { return words.Capital(fmt.Sprint(phrase)) }

// ordinal names a place in a code: "2nd".
func ordinal(place int) string {
	return fmt.Sprint(place, [...]string{1: "st", 2: "nd", 3: "rd", 4: "th"}[min(place, 4)])
}

// numbersFrom lists the numbers from first to last.
func numbersFrom(first, last int) (numbers []int) {
	for n := first; n <= last; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// when dates a moment by the player's own clock: "today", "yesterday", "3 Jan".
func when(then, now time.Time) string {
	then = then.In(now.Location())
	switch play.Today(then) {
	case play.Today(now):
		return "today"
	case play.Today(now.AddDate(0, 0, -1)):
		return "yesterday"
	default:
		return then.Format("2 Jan")
	}
}
