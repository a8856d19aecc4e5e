// This file reads the opening book: the positions of the presets that are too slow to search when asked.

package solver

import (
	"embed"
	"errors"
	"fmt"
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
	rules   game.Rules  // the book's, whose alphabet the clues and guesses are in
	clues   []game.Clue // one way to reach the position
	size    int         // its number of candidates
	bound               // the total, and the longest game over all guesses that tie
	proven  bool        // no play has a lower total
	guesses []game.Code // equally good ones, in tie order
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

// books gives the entries for each preset by its shape, which is all that they depend on. A book is parsed when it is first used.
var books = func() map[shape]func() []*bookEntry {
	loaders := map[shape]func() []*bookEntry{}
	for _, rules := range bookRules() {
		loaders[shapeOf(rules)] = sync.OnceValue(func() []*bookEntry {
			text, readErr := bookFiles.ReadFile(bookPath(rules))
			entries, parseErr := parseBook(rules, string(text))
			if err := errors.Join(readErr, parseErr); err != nil {
				panic(err)
			}
			return entries
		})
	}
	return loaders
}()

// parseBook reads lines of clues, candidates, total, worst, proven and guesses, which are separated by tabs.
func parseBook(rules game.Rules, text string) (entries []*bookEntry, _ error) {
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		rows, rest, _ := strings.Cut(line, "\t")
		clues, cluesErr := rules.ParseRows(strings.Fields(rows))
		entry := &bookEntry{rules: rules, clues: clues}
		figures, figuresErr := fmt.Sscan(rest, &entry.size, &entry.cost, &entry.depth, &entry.proven)
		if err := errors.Join(cluesErr, figuresErr); err != nil {
			return nil, fmt.Errorf("%s: %w", bookPath(rules), err)
		}
		for _, guess := range strings.Fields(rest)[figures:] {
			entry.guesses = append(entry.guesses, game.Code(guess))
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// A bookMatch is an entry whose position is a relabelling of one that was looked up.
type bookMatch struct {
	*bookEntry
	board *board      // of its rules
	to    relabelling // from the entry's position to the canonical form
}

// findInBook looks up the query's set. Few entries have the same size, so their candidates are worked out only then.
func (q *query) findInBook() (bookMatch, bool) {
	load, ok := books[shapeOf(q.Rules)]
	if !ok {
		return bookMatch{}, false
	}
	for _, entry := range load() {
		if entry.size != len(q.set) {
			continue
		}
		start, _ := Start(entry.rules) // no preset is too large
		if k, to := start.After(entry.clues...).form(); k == q.key {
			return bookMatch{entry, start.board, to}, true
		}
	}
	return bookMatch{}, false
}
