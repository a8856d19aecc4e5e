package web

import (
	"context"
	"sync"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

func learnArea() area {
	return area{
		routes: routes{
			"GET " + play.LearnPath: (*visit).learn,
		},
	}
}

type learnPage struct {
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
}

func (v *visit) learn() error { return v.show("learn", learnContent()) }

var learnContent = sync.OnceValue(func() (page learnPage) {
	for _, technique := range deduce.Techniques() {
		if level := technique.Level(); level > len(page.Groups) {
			page.Groups = append(page.Groups, techniqueGroup{Title: words.TechniqueGroup(level), Level: level})
		}
		example := must(words.ExampleOf(context.Background(), technique))
		group := &page.Groups[len(page.Groups)-1]
		group.Techniques = append(group.Techniques, learnTopic{
			ID: string(technique), Title: words.TechniqueTitle(technique), Text: words.TechniqueIdea(technique),
			Example: drawReasoning(game.State{Rules: example.Rules, Clues: example.Clues}, words.Steps(example.Rules, example.Clues, example.Steps)),
		})
	}
	for _, habit := range coach.Habits() {
		page.Habits = append(page.Habits, learnTopic{ID: string(habit), Title: words.HabitTitle(habit), Text: words.HabitAdvice(habit)})
	}
	return page
})
