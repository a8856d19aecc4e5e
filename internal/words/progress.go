package words

import (
	"fmt"
	"math"

	"codebreaker.example/codebreaker.git/internal/play"
)

// What is said around a player's progress.
const (
	SkillMeaning = "Skill, from 0 to 100, is how close your guesses come to the best ones. Luck cannot move it."
	NoHabits     = "No habit has cost you much lately."
	HabitsTitle  = "What costs you most"
	NoMistakes   = "You have no drills waiting. Play a game, and any mistake that you make will come back as a drill."
)

// NoProgress says why a category has no skill to show.
func NoProgress(category string) string {
	return fmt.Sprintf("No %s games to grade yet. A game is not graded if you took a hint or gave up. "+
		"Play one to the end on your own, and your skill will show here.", category)
}

// SkillHeadline gives a player's skill: "Skill 84 out of 100".
func SkillHeadline(p play.Progress) string {
	return fmt.Sprintf("Skill %s out of 100", Skill(p.Skill()))
}

// SkillBasis says which games a player's skill rests on.
func SkillBasis(p play.Progress) string {
	if len(p.Games) == 1 {
		return fmt.Sprintf("From your one %s game.", p.Category)
	}
	return fmt.Sprintf("The average of your last %d %s games.", min(len(p.Games), play.SkillGames), p.Category)
}

// Trend says which way a player's skill is going.
func Trend(p play.Progress) string {
	const noticeable = 2
	switch change, games := p.Change(); {
	case games == 0:
		return "Play a few more to see a trend."
	case math.Abs(change) < noticeable:
		return fmt.Sprintf("Your last %d are level with the %d before.", games, games)
	case change > 0:
		return fmt.Sprintf("Your last %d are up %.0f on the %d before.", games, change, games)
	default:
		return fmt.Sprintf("Your last %d are down %.0f on the %d before.", games, -change, games)
	}
}

// TrendCaption says what a chart of [play.Progress.Trend] shows.
func TrendCaption() string {
	return fmt.Sprintf("Your skill from oldest game to newest, averaged over %d games at a time.", play.TrendGames)
}

// HabitCount says how often a habit showed, in a sentence.
func HabitCount(h play.Habit) string {
	if h.Count == 1 {
		return "This happened once."
	}
	return fmt.Sprintf("This happened %d times.", h.Count)
}

// MistakesWaiting says how many drills a player has waiting. It is empty for none.
func MistakesWaiting(count int) string {
	switch count {
	case 0:
		return ""
	case 1:
		return "1 drill is waiting, made from a mistake in your own games."
	default:
		return fmt.Sprintf("%d drills are waiting, made from mistakes in your own games.", count)
	}
}
