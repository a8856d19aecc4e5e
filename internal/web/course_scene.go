package web

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
)

// A scene is a moment of an exercise, as it is drawn.
type scene struct {
	course.Scene
	Rows  []markedRow
	Links []pegLink // where a single clue is marked
}

// A markedRow is a clue with what some other row would give it.
type markedRow struct {
	row
	course.Mark
	Earned []string // by each peg: "exact", "near" or "none"
}

// A pegLink joins a peg to the one in the next row that it scores with. Its ends are in per cent of a row's width.
type pegLink struct {
	Top, Bottom float64
	Earned      string
}

func drawScene(s course.Scene) *scene {
	drawn := &scene{Scene: s}
	centre := func(place int) float64 { return 100 * (float64(place) + 0.5) / float64(s.Rules.Pegs) }
	for i, r := range drawRows(s.Rules, s.Clues) {
		marked := markedRow{row: r, Earned: make([]string, len(r.Pegs))}
		if s.Marks != nil {
			marked.Mark = s.Marks[i]
		}
		for place, pair := range marked.Pairs {
			l := pegLink{Top: centre(place), Bottom: centre(pair), Earned: "near"}
			if s.Code != "" { // it is above the clue
				l.Top, l.Bottom = l.Bottom, l.Top
			}
			switch pair {
			case place:
				l.Earned = "exact"
			case -1:
				l.Earned = "none"
			}
			marked.Earned[place] = l.Earned
			if pair >= 0 && len(s.Clues) == 1 {
				drawn.Links = append(drawn.Links, l)
			}
		}
		drawn.Rows = append(drawn.Rows, marked)
	}
	return drawn
}

// Crossed reports whether a colour is crossed out.
func (s scene) Crossed(symbol string) bool { return strings.Contains(s.Out, symbol) }

// Hidden reports whether the code is under its shield.
func (s scene) Hidden() bool { return strings.ContainsRune(string(s.Code), game.Blank) }

// spokenPartial is a row with empty places, for a screen reader.
func spokenPartial(row code) string { return strings.ReplaceAll(row.Spoken(), "hidden", "empty") }
