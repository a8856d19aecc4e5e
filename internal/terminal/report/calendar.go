package report

import (
	"fmt"
	"strings"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// The layout of a [Calendar].
const (
	CalendarHeader = 2 // lines above the first week
	CalendarCell   = 5 // columns for a day
)

// Calendar draws a month of dailies with a mark on each that was played, and brackets around a chosen date, if it has it.
func Calendar(p paint.Painter, c play.Calendar, chosen play.Date) string {
	var text strings.Builder
	text.WriteString(p.Bold(c.Month.Format(" January 2006")) + "\n" + p.Faint(" Mo   Tu   We   Th   Fr   Sa   Su") + "\n")
	text.WriteString(strings.Repeat(" ", CalendarCell*c.Offset()))
	for i, day := range c.Days {
		cell := fmt.Sprintf("%2d%s", i+1, dayMark(p, day.Status))
		switch {
		case day.Date == chosen:
			cell = p.Bold("[") + cell + p.Bold("]")
		case !day.Exists:
			cell = " " + p.Faint(cell) + " "
		default:
			cell = " " + cell + " "
		}
		text.WriteString(cell)
		if (c.Offset()+i+1)%7 == 0 || i == len(c.Days)-1 {
			text.WriteString("\n")
		}
	}
	return text.String()
}

// CalendarLegend explains the marks of a [Calendar].
func CalendarLegend(p paint.Painter) string {
	return fmt.Sprintf(" %s won   %s lost   %s in progress", dayMark(p, game.Won), dayMark(p, game.Lost), dayMark(p, game.InProgress))
}

func dayMark(p paint.Painter, status game.Status) string {
	switch status {
	case game.Won:
		return p.Good(p.Either("✓", "+"))
	case game.Lost:
		return p.Bad("x")
	case game.InProgress:
		return p.Doubtful("~")
	default:
		return " "
	}
}
