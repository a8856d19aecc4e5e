package wire

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"codebreaker.example/codebreaker.git/internal/play"
)

// CSVType is the content type of [ResultsCSV].
const CSVType = "text/csv; charset=utf-8"

// ResultsCSV writes a header and a row for each player, for a spreadsheet.
func ResultsCSV(r play.Results) []byte {
	rows := [][]string{{"number", "name", "status", "hinted", "guesses", "skill"}}
	for _, p := range r.Participants {
		skill := ""
		if p.Skill != nil {
			skill = strconv.FormatFloat(*p.Skill, 'f', 0, 64) // a decimal point is misread where the comma is usual
		}
		status := string(p.Status)
		if p.GaveUp(r.Rules) {
			status = "gave_up"
		}
		rows = append(rows, []string{
			strconv.Itoa(p.Number), textCell(p.Name), status, strconv.FormatBool(p.Hinted), strconv.Itoa(p.Guesses), skill,
		})
	}
	file := bytes.NewBufferString("\ufeff") // without the byte-order mark, Excel garbles accents
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer takes every write
	return file.Bytes()
}

// ResultsDisposition is the Content-Disposition that saves [ResultsCSV] as a file.
func ResultsDisposition(r play.Results) string {
	return `attachment; filename="codebreaker-` + r.JoinCode() + `.csv"`
}

// textCell keeps a spreadsheet from reading text as a formula, a number or a date, by an apostrophe before it.
// It does the same after a semicolon, at which spreadsheets in many countries split a row.
func textCell(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		start := strings.TrimLeft(norm.NFKC.String(part), ` "`)
		if strings.IndexAny(start, "=+-@0123456789") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
