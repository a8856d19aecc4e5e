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
	"codebreaker.example/codebreaker.git/internal/words"
)

// CSVType is the content type of [ResultsCSV].
const CSVType = "text/csv; charset=utf-8"

// ResultsCSV writes a header and a row for each player, for a spreadsheet.
func ResultsCSV(r play.Results) []byte {
	rows := [][]string{{"number", "name", "status", "hinted", "guesses", "skill"}}
	for _, p := range r.Participants {
		status := string(p.Status)
		if p.Stopped {
			status = "stopped"
		} else if p.GaveUp(r.Rules) {
			status = "gave_up"
		}
		rows = append(rows, []string{
			strconv.Itoa(p.Number), textCell(p.Name), status, strconv.FormatBool(p.Hinted), strconv.Itoa(p.Guesses), words.ParticipantSkill(p),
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

// numericWords can stand beside digits in a date, a time or a number, in English and in other common languages.
// A month is also read from its first three letters or more.
var numericWords = strings.Fields(`january february march april may june july august september october november december
	januar februar märz mai juni juli oktober dezember janvier février mars avril juin juillet août septembre décembre
	enero febrero marzo abril mayo junio julio agosto octubre diciembre am pm a p e t r kr 年 月 日`)

// isNumeric reports whether text has a digit, and no word that would keep a spreadsheet from reading it as a value.
func isNumeric(text string) bool {
	for _, word := range strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		if !slices.ContainsFunc(numericWords, func(known string) bool { return word == known || len(word) >= 3 && strings.HasPrefix(known, word) }) {
			return false
		}
	}
	return strings.ContainsFunc(text, unicode.IsDigit)
}

// textCell keeps a spreadsheet from reading text as anything else, by an apostrophe before it.
// It does the same after a semicolon, at which spreadsheets in many countries split a row.
func textCell(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		plain := strings.ToLower(strings.Trim(norm.NFKC.String(part), ` "`))
		if strings.IndexAny(plain, "=+-@#") == 0 || slices.Contains(truthValues, plain) || isNumeric(plain) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
