package report_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
	"codebreaker.example/codebreaker.git/internal/words"
)

func TestANarrowTerminalLosesNoWord(t *testing.T) {
	tallies := []play.CategoryStats{{Category: "classic", Stats: play.Stats{Lost: 2, InProgress: 1, Hinted: 3}}}
	for name, write := range map[string]func(paint.Painter) string{
		"rules":      func(p paint.Painter) string { return report.Rules(p, words.Goal(game.Rainbow()), game.Rainbow()) },
		"statistics": func(p paint.Painter) string { return report.Stats(p, tallies, "") },
	} {
		wide, narrow := write(paint.Painter{Profile: colorprofile.ANSI}), write(paint.Painter{Profile: colorprofile.ANSI, Width: 34})
		words := func(text string) []string { return slices.Sorted(strings.FieldsSeq(ansi.Strip(text))) }
		tooLong := func(line string) bool { return ansi.StringWidth(line) > 34 }
		if !slices.Equal(words(wide), words(narrow)) || slices.ContainsFunc(strings.Split(narrow, "\n"), tooLong) {
			t.Errorf("%s, wide and then narrow:\n%s%s", name, wide, narrow)
		}
	}
}

func TestStandingsMarkThePlayersPlace(t *testing.T) {
	standings := play.Standings{Players: 6, Lost: 1, Distribution: []int{2, 3, 0}}
	won := play.Game{State: game.New(game.Classic(), "ABCD", "AAAA", "ABCD").State}
	lost, hinted := play.Game{State: game.State{Rules: game.Classic(), GaveUp: true}}, won
	hinted.Hinted = true
	for want, g := range map[string]play.Game{"2": won, "lost": lost, "": hinted} {
		var marked []string
		for line := range strings.Lines(report.Standings(paint.Painter{}, g, standings)) {
			if strings.Contains(line, "< you") {
				marked = append(marked, strings.Fields(line)[0])
			}
		}
		if strings.Join(marked, " ") != want {
			t.Errorf("the bar %q is marked, want %q", marked, want)
		}
	}
}
