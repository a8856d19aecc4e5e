package wire

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

// truthValues are the words that spreadsheets read as true or false, in English and in other common languages.
var truthValues = strings.Fields(`true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar
	prawda fałsz sant falskt sand falsk sann usann tosi epätosi истина ложь`)

// textCell keeps a spreadsheet from reading text as anything else, by an apostrophe before it.
// It does the same after a semicolon, at which spreadsheets in many countries split a row.
func textCell(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		plain := strings.ToLower(strings.Trim(norm.NFKC.String(part), ` "`))
		// Numbers, prices, dates and times take too many forms to list, but each has a digit.
		if strings.IndexAny(plain, "=+-@#") == 0 || strings.ContainsFunc(plain, unicode.IsDigit) || slices.Contains(truthValues, plain) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
