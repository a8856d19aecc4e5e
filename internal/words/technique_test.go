package words_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestEachTechniqueHasAnExampleAndARowInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/coach.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, technique := range deduce.Techniques() {
		guide := words.GuideTo(technique)
		_, steps, err := guide.Example(t.Context())
		if err != nil || guide.Title == "" || guide.Idea == "" {
			t.Fatalf("%s has no title, no idea or no example: %v", technique, err)
		}
		if technique == deduce.Search {
			continue
		}
		last := steps[len(steps)-1]
		if last.Technique != string(technique) {
			t.Errorf("the example of %s ends in %s", technique, last.Technique)
		}
		row := fmt.Sprintf("| %d | %s, `%s` |", technique.Level(), guide.Title, technique)
		if !strings.Contains(string(manual), row) {
			t.Errorf("docs/coach.md lacks the row\n%s", row)
		}
	}
}
