package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/coach"
	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/play"
)

func TestTheLearnPageHasAnAnchorForEachTechniqueAndHabit(t *testing.T) {
	p := newSite(t).visitor().get(play.LearnPath).want(http.StatusOK, "Start lesson 1", "Lesson 5: Build a guess that fits")
	wanted := p.all(`href="(?:/learn)?#([^"]+)"`)
	for _, technique := range deduce.Techniques() {
		wanted = append(wanted, string(technique))
	}
	for _, habit := range coach.Habits() {
		wanted = append(wanted, string(habit))
	}
	anchors := p.all(` id="([^"]+)"`)
	for _, anchor := range wanted {
		equal(t, "an anchor for "+anchor, slices.Contains(anchors, anchor), true)
	}
	equal(t, "different anchors", len(slices.Compact(slices.Sorted(slices.Values(anchors)))), len(anchors))
}

func TestTheLearnPageLeadsToAPuzzleOfEachGroup(t *testing.T) {
	v := newSite(t).visitor()
	levels := v.get(play.LearnPath).all(`action="/puzzles"><button [^>]*name="level" value="(\d)"`)
	equal(t, "the levels", strings.Join(levels, " "), "1 2 3 4")
	for _, level := range levels {
		v.post("/puzzles", "level="+level).want(http.StatusOK, "evel "+level)
	}
}
