package web

import (
	"context"
	"slices"
	"strings"
	"sync"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/words"
)

type learnPage struct {
	Lessons []listedLesson
	Next    *course.Lesson // the one that was left half way, or else the first that is not done
	Resume  string         // the address at which that was left, if it was
	learnReference
}

type listedLesson struct {
	course.Lesson
	Done bool
}

// A learnReference is every technique and habit.
type learnReference struct {
	Groups []techniqueGroup
	Habits []learnTopic
}

// A techniqueGroup is the techniques that puzzles use from one level on.
type techniqueGroup struct {
	Title      string
	Level      int
	Techniques []learnTopic
}

// A learnTopic is a technique or a habit. Steps and reviews link to it by its ID.
type learnTopic struct {
	ID, Title, Text string
	Example         []step
	Lesson          *course.Lesson // that cures a habit
}

func (v *visit) learn() error {
	done, err := v.lessonsDone()
	if err != nil {
		return err
	}
	page := learnPage{learnReference: learnContent()}
	page.Next, page.Resume = v.nextLesson(done)
	for _, lesson := range course.Lessons() {
		page.Lessons = append(page.Lessons, listedLesson{lesson, slices.Contains(done, lesson.ID)})
	}
	return v.show("learn", page)
}

// nextLesson is the lesson that was left half done, with the address to go on from, or else the first that is not done.
func (v *visit) nextLesson(done []string) (next *course.Lesson, resume string) {
	place := request.CookieValue(v.r, lessonCookie)
	id, _, _ := strings.Cut(place, "?")
	if left, found := course.Find(id); found && !slices.Contains(done, id) {
		return &left, left.Path() + place[len(id):]
	}
	return course.Next(0, done), ""
}

func (v *visit) lessonsDone() ([]string, error) {
	if v.player == nil {
		return nil, nil
	}
	return v.player.Lessons(v.ctx)
}

var learnContent = sync.OnceValue(func() (page learnReference) {
	for _, technique := range deduce.Techniques() {
		if level := technique.Level(); level > len(page.Groups) {
			page.Groups = append(page.Groups, techniqueGroup{Title: words.TechniqueGroup(level), Level: level})
		}
		guide, group := words.GuideTo(technique), &page.Groups[len(page.Groups)-1]
		state, steps, err := guide.Example(context.Background())
		group.Techniques = append(group.Techniques, learnTopic{
			ID: string(technique), Title: guide.Title, Text: guide.Idea, Example: drawReasoning(state, must(steps, err)),
		})
	}
	for _, habit := range coach.Habits() {
		lesson, _ := course.ForHabit(habit)
		page.Habits = append(page.Habits, learnTopic{
			ID: string(habit), Title: words.HabitTitle(habit), Text: words.HabitAdvice(habit), Lesson: &lesson,
		})
	}
	return page
})
