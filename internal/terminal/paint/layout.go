package paint

import (
	"fmt"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
)

// A Bar is one row of a chart.
type Bar struct {
	Label string
	Count int
	Note  string // follows the count
}

// Bars makes a bar for each number of guesses, counted from 1, up to the last that anything took.
func Bars(distribution []int) []Bar {
	var bars []Bar
	for i, count := range distribution {
		bars = append(bars, Bar{Label: strconv.Itoa(i + 1), Count: count})
	}
	for len(bars) > 0 && bars[len(bars)-1].Count == 0 {
		bars = bars[:len(bars)-1]
	}
	return bars
}

// Chart draws bars to scale, a line each.
func (p Painter) Chart(bars []Bar) string {
	longest, labels, notes, most := 30, 0, 0, 1
	for _, bar := range bars {
		labels, notes, most = max(labels, len(bar.Label)), max(notes, len(bar.Note)), max(most, bar.Count)
	}
	if p.Width > 0 {
		const gaps = 6
		longest = min(longest, p.Width-labels-len(strconv.Itoa(most))-notes-gaps)
	}
	var chart strings.Builder
	for _, bar := range bars {
		line := fmt.Sprintf("  %*s ", labels, bar.Label)
		if bar.Count > 0 {
			line += p.Good(strings.Repeat(p.Either("▇", "#"), max(1, bar.Count*longest/most))) + " "
		}
		chart.WriteString(strings.TrimRight(fmt.Sprintf("%s%d  %s", line, bar.Count, bar.Note), " ") + "\n")
	}
	return chart.String()
}

// Table lines cells up under a header, a line for each row.
// A heading that starts with ">" has its column set to the right, as suits numbers.
func (p Painter) Table(header []string, rows [][]string) string {
	headings, widths := make([]string, len(header)), make([]int, len(header))
	for i, heading := range header {
		headings[i] = p.Faint(strings.TrimPrefix(heading, ">"))
	}
	rows = append([][]string{headings}, rows...)
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-lipgloss.Width(cell))
			cells[i] = cell + gap
			if strings.HasPrefix(header[i], ">") {
				cells[i] = gap + cell
			}
		}
		table.WriteString(strings.TrimRight(strings.Join(cells, "  "), " ") + "\n")
	}
	return table.String()
}
