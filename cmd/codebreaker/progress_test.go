package main

import (
	"testing"

	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

func TestGamesFromTheFirstFormatAreGraded(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, location string) {
		key := restore(t, "testdata/formats/1", location).Key
		h := newHost(t, location)
		// The daily and the custom game were won. The others had a hint, were practice or are in progress.
		for category, want := range map[string]int{"classic": 1, "custom": 1, "rainbow": 0, "bulls": 0, "super": 0} {
			if games := h.call(key, "GET /me/progress?rules="+category, "")["games"].([]any); len(games) != want {
				t.Errorf("%s has the graded games %v, want %d", category, games, want)
			}
		}
	})
}
