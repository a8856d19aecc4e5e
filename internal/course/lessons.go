package course

import "codebreaker.example/codebreaker.git/internal/coach"

var lessons = []Lesson{
	{ID: "answers", Title: "Read an answer"},
	{ID: "small-code", Title: "Break a small code"},
	{ID: "colours", Title: "Cross out and count", Habits: []coach.Habit{coach.RuledOutColor}},
	{ID: "fit", Title: "Does it fit?"},
	{ID: "build", Title: "Build a guess that fits", Habits: []coach.Habit{coach.IgnoredClue, coach.DroppedPeg}},
	{ID: "openings", Title: "Open well", Habits: []coach.Habit{coach.FewColors, coach.NoInformation, coach.UnevenSplit}},
	{ID: "tests", Title: "Test, or try to win?", Habits: []coach.Habit{coach.LateProbe, coach.SkippedProbe}},
	{ID: "games", Title: "Win three real games", Games: 3},
}
