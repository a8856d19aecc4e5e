// Package course holds the lessons that take a player from the first game to solving in five. It has no front end and no I/O.
//
// A [Lesson] is data. Its exercises are functions of a seed and of the answers so far, which give a [Scene] to draw.
package course

import (
	"slices"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A Lesson teaches one idea.
type Lesson struct {
	ID       string // stable: addresses, stores and exports hold it
	Title    string
	Idea     string        // what is read first, beside a solved copy of the first exercise
	Takeaway string        // what is read last
	Habits   []coach.Habit // those that it cures

	Exercises []Exercise
	Games     int  // the real games that it takes, in place of exercises
	Check     bool // doing it for the first time turns on "Check my guess"
}

// Lessons lists the course in order.
func Lessons() []Lesson { return slices.Clone(lessons) }

// Find finds a lesson by its ID.
func Find(id string) (Lesson, bool) { return first(func(l Lesson) bool { return l.ID == id }) }

// ForHabit finds the lesson that cures a habit. Every habit has one.
func ForHabit(habit coach.Habit) (Lesson, bool) {
	return first(func(l Lesson) bool { return slices.Contains(l.Habits, habit) })
}

// Next finds the lesson to take after the one with a number, which is 0 for none: the next whose ID is not
// among those done, or else an earlier one. It is nil once they are all done.
func Next(after int, done []string) *Lesson {
	for _, lesson := range slices.Concat(lessons[after:], lessons[:after]) {
		if !slices.Contains(done, lesson.ID) {
			return &lesson
		}
	}
	return nil
}

func first(matches func(Lesson) bool) (Lesson, bool) {
	if i := slices.IndexFunc(lessons, matches); i >= 0 {
		return lessons[i], true
	}
	return Lesson{}, false
}

// Number is the lesson's place in the course, from 1.
func (l Lesson) Number() int {
	return 1 + slices.IndexFunc(lessons, func(other Lesson) bool { return other.ID == l.ID })
}

// Path is the lesson's address on a site.
func (l Lesson) Path() string { return play.LearnPath + "/" + l.ID }
