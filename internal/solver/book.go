// This file reads the opening book: the positions of the presets that are too slow to search when asked.

package solver

import (
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"codebreaker.example/codebreaker.git/internal/game"
)

// The program that writes the book is in bookwriter_test.go, which keeps it out of the binary.
//
//go:generate go test -run ^TestWriteBooks$ -v -timeout 0 -write-books

//go:embed book/*.tsv
var bookFiles embed.FS

// A bookEntry is one line of a book: a position, and how to play it with no limit on guesses.
type bookEntry struct {
	clues   []game.Clue // one way to reach the position
	size    int         // its number of candidates
	bound               // the total, and the longest game over all guesses that tie
	proven  bool        // no play has a lower total
	guesses []game.Code // equally good ones, in tie order
}

// A book holds the entries for one preset. It serves any board of the same shape.
type book struct {
	rules  game.Rules
	bySize map[int][]*bookEntry
}

// bookRules lists the boards that have a book: the presets, each with and without hard mode.
func bookRules() (boards []game.Rules) {
	for _, rules := range game.Presets() {
		boards = append(boards, rules)
		rules.Hard = true
		boards = append(boards, rules)
	}
	return boards
}

func bookPath(rules game.Rules) string {
	if rules.Hard {
		return "book/" + rules.Preset + "-hard.tsv"
	}
	return "book/" + rules.Preset + ".tsv"
}

// books gives each book by its shape. A book is parsed when it is first used.
var books = func() map[shape]func() *book {
	loaders := map[shape]func() *book{}
	for _, rules := range bookRules() {
		loaders[shapeOf(rules)] = sync.OnceValue(func() *book { return mustLoadBook(rules) })
	}
	return loaders
}()

func mustLoadBook(rules game.Rules) *book {
	text, err := bookFiles.ReadFile(bookPath(rules))
	if err != nil {
		panic(err)
	}
	entries, err := parseBook(rules, string(text))
	if err != nil {
		panic(fmt.Errorf("%s: %w", bookPath(rules), err))
	}
	bk := &book{rules, map[int][]*bookEntry{}}
	for _, entry := range entries {
		bk.bySize[entry.size] = append(bk.bySize[entry.size], entry)
	}
	return bk
}

// bookColumns names the fields of a line, which are separated by tabs.
var bookColumns = []string{"clues", "candidates", "total", "worst", "proven", "guesses"}

func parseBook(rules game.Rules, text string) ([]*bookEntry, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.Comment, reader.FieldsPerRecord = '\t', '#', len(bookColumns)
	lines, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	entries := make([]*bookEntry, len(lines))
	for i, fields := range lines {
		clues, cluesErr := rules.ParseRows(strings.Fields(fields[0]))
		size, sizeErr := strconv.Atoi(fields[1])
		total, totalErr := strconv.Atoi(fields[2])
		worst, worstErr := strconv.Atoi(fields[3])
		proven, provenErr := strconv.ParseBool(fields[4])
		if err := errors.Join(cluesErr, sizeErr, totalErr, worstErr, provenErr); err != nil {
			return nil, err
		}
		entries[i] = &bookEntry{clues: clues, size: size, bound: bound{cost(total), worst}, proven: proven}
		for guess := range strings.FieldsSeq(fields[5]) {
			entries[i].guesses = append(entries[i].guesses, game.Code(guess))
		}
	}
	return entries, nil
}

// A bookMatch is an entry whose position is a relabelling of one that was looked up.
type bookMatch struct {
	*bookEntry
	board *board      // the book's, whose alphabet may be another
	to    relabelling // from the entry's position to the canonical form
}

// findInBook looks up the query's set. Few entries have the same size, so their candidates are worked out only then.
func (q *query) findInBook() (bookMatch, bool) {
	load, ok := books[shapeOf(q.Rules)]
	if !ok {
		return bookMatch{}, false
	}
	for _, entry := range load().bySize[len(q.set)] {
		start, _ := Start(load().rules) // no preset is too large
		if k, to := start.After(entry.clues...).form(); k == q.key {
			return bookMatch{entry, start.board, to}, true
		}
	}
	return bookMatch{}, false
}
