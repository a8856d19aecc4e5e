package words

import (
	"fmt"

	"codebreaker.example/codebreaker.git/internal/play"
)

// AllDeleted says that a player has been deleted.
const AllDeleted = "Your games, statistics and challenges have all been deleted."

// UnknownKey says why a key does not work.
func UnknownKey(end play.KeyEnd) string {
	switch end {
	case play.KeyReplaced:
		return "That key was replaced. Use the new one."
	case play.KeyMerged:
		return "That key's games were moved to another key. Use that one."
	case play.KeyDeleted:
		return "That key's player was deleted, with all their games."
	default:
		return "No player has that key. Check that you copied all of it, and that it is for this site."
	}
}

// LostKey tells a browser why its own key has stopped working.
func LostKey(end play.KeyEnd) string {
	switch end {
	case play.KeyReplaced:
		return "Your key was replaced, so this browser is signed out. Your games are safe: sign in with the new key under Your games."
	case play.KeyMerged:
		return "This browser's games were moved to another key. They are safe: sign in with that key under Your games."
	default:
		return AllDeleted
	}
}

// StalePage says why a form did nothing, given what has become of the key that its page showed.
func StalePage(end play.KeyEnd) string {
	switch end {
	case play.KeyReplaced:
		return "The key on that page has been replaced since, so the button did nothing."
	case play.KeyMerged:
		return "The games on that page have moved to another key since, so the button did nothing."
	case play.KeyDeleted:
		return "The games on that page have already been deleted, so the button did nothing."
	default:
		return "This browser has signed in or out since that page was shown, so the button did nothing."
	}
}

// Holdings lists what a player has: "3 finished games (210 points) and 1 game in progress". It is empty for nothing.
func Holdings(h play.Holdings) string {
	var phrases []string
	if h.Finished > 0 {
		phrases = append(phrases, fmt.Sprintf("%s (%s)",
			Count(h.Finished, "finished game", "finished games"), Count(h.Points, "point", "points")))
	}
	if h.InProgress > 0 {
		phrases = append(phrases, Count(h.InProgress, "game in progress", "games in progress"))
	}
	if h.OnlyPractice {
		phrases = append(phrases, "some finished games")
	}
	if h.Lessons > 0 {
		phrases = append(phrases, Count(h.Lessons, "lesson done", "lessons done"))
	}
	if h.Challenges > 0 {
		phrases = append(phrases, Count(h.Challenges, "challenge that you set", "challenges that you set"))
	}
	return List(phrases, "and")
}

// Imported says what an import added and what it left behind, a sentence for each.
func Imported(r play.ImportResult) []string {
	lines := []string{"No new games were added."}
	if r.Added > 0 {
		lines[0] = Count(r.Added, "game was added.", "games were added.")
	}
	for _, left := range []struct {
		count     int
		one, many string
	}{
		{r.Dailies, "daily is in your calendar.", "dailies are in your calendar."},
		{r.Lessons, "lesson is marked as done.", "lessons are marked as done."},
		{r.AlreadyHere, "game is yours already.", "games are yours already."},
		{
			r.InProgress, "game in progress cannot come along, because the file does not hold its code.",
			"games in progress cannot come along, because the file does not hold their codes.",
		},
		{
			r.Expired, "game had expired before the file was made, so its score cannot come along.",
			"games had expired before the file was made, so their scores cannot come along.",
		},
		{r.Challenges, "challenge stays where you set it.", "challenges stay where you set them."},
	} {
		if left.count > 0 {
			lines = append(lines, Count(left.count, left.one, left.many))
		}
	}
	return lines
}

// ImportCutShort says that an import stopped part of the way through.
func ImportCutShort(r play.ImportResult) string {
	return Count(r.Added, "game was added.", "games were added.") +
		" The rest could not be saved, perhaps for lack of space. Send the same file again later: no game is added twice."
}
