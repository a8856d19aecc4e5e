package words

import (
	"cmp"
	"fmt"
	"slices"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/link"
)

// LinkHeading says what a link brings, and nothing of its code.
func LinkHeading(l link.Link) string {
	switch {
	case l.Class && l.Reply:
		return "A pupil’s reply"
	case l.Class:
		return "A code for your class"
	case l.Reply:
		return "Your friend has replied"
	case len(l.Tries) > 0:
		return "“" + Dare(l.Played(l.Tries[len(l.Tries)-1])) + "”"
	default:
		return "Someone has set you a code"
	}
}

// TryName names the player of the try at an index. The reader's try is at own, which is -1 if they have none.
func TryName(l link.Link, index, own int) string {
	switch name := l.Tries[index].Name; {
	case index == own:
		return "You"
	case len(l.Tries) == 1, len(l.Tries) == 2 && own >= 0:
		return cmp.Or(name, "Your friend")
	default:
		return cmp.Or(name, fmt.Sprintf("Player %d", index+1))
	}
}

// Luckier says whose answers helped most, among players who are named by [TryName]. It is empty unless all were graded.
func Luckier(names []string, reviews []coach.Review, own int) string {
	const even = 0.25 // guesses
	luck := make([]float64, len(reviews))
	for i, review := range reviews {
		if !review.Graded() || len(reviews) < 2 {
			return ""
		}
		for _, move := range review.Own() {
			luck[i] += move.Luck
		}
	}
	switch luckiest := slices.Index(luck, slices.Max(luck)); {
	case luck[luckiest]-slices.Min(luck) < even:
		return "The luck was about even."
	case luckiest == own:
		return "You were luckier."
	default:
		return "\u2068" + names[luckiest] + "\u2069 was luckier." // isolated, since a name may run right to left
	}
}
