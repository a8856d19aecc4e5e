package words_test

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestEachExampleEndsInItsTechnique(t *testing.T) {
	for _, technique := range deduce.Techniques() {
		example, err := words.ExampleOf(t.Context(), technique)
		if err != nil || words.TechniqueTitle(technique) == "" || words.TechniqueIdea(technique) == "" {
			t.Fatalf("%s has no title, no idea or no example: %v", technique, err)
		}
		for _, step := range example.Steps {
			t.Log(technique, step.Technique, words.Step(example.Rules, example.Clues, step))
		}
		if n := len(example.Steps); technique != deduce.Search && (n == 0 || example.Steps[n-1].Technique != technique) {
			t.Errorf("the example of %s ends otherwise", technique)
		}
	}
}
