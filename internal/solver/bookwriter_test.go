// This file writes the opening book, when go generate runs it. docs/solver.md gives the method and its cost.

package solver

import (
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

var writeBooks = flag.Bool("write-books", false, "complete the files in book/; empty one first to write it afresh")

func TestWriteBooks(t *testing.T) {
	if !*writeBooks {
		t.Skip("go generate runs this")
	}
	for _, rules := range bookRules() {
		t.Run(strings.ReplaceAll(rules.Title(), " ", "-"), func(t *testing.T) { newBookWriter(t, rules).write() })
	}
}

// The sizes of the writer's memos.
const (
	smallMemoLog2 = 16 // for a set under minSymmetricSize, where clearing more would take longer than the search
	largeMemoLog2 = 24 // as for the whole of bulls
	hugeMemoLog2  = 28 // for the largest parts of super's opening
)

// An optimum is the least total of a board, and an opening that reaches it.
type optimum struct {
	opening game.Code
	total   cost
}

// knownOptima holds what `codebreaker strategy optimal` proves on boards where ruling out the other openings takes too long to repeat here.
// The writer proves the position after each answer to the opening, and fails unless they add up to the total.
var knownOptima = map[shape]optimum{shapeOf(hard(game.Super())): {"AABBC", 179929}}

// A bookWriter finds the entries of one book: the start, the position after every
// opening and answer, and the later positions of the hints' own play that are slow to search.
type bookWriter struct {
	*board
	t       *testing.T
	start   Position
	entries []*bookEntry
	byKey   map[key]*bookEntry // by canonical form
	tables  *tableCache
}

// newBookWriter keeps the entries that are already in the file, so that a run that was stopped goes on from there.
func newBookWriter(t *testing.T, rules game.Rules) *bookWriter {
	start, err := Start(rules)
	if err != nil {
		t.Fatal(err)
	}
	b := start.board
	w := &bookWriter{board: b, t: t, start: start, byKey: map[key]*bookEntry{}, tables: newTableCache(b, math.MaxInt, b.newGuessTable)}
	text, err := os.ReadFile(bookPath(rules))
	if err != nil {
		t.Fatal(err)
	}
	entries, err := parseBook(rules, string(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		w.add(start.After(entry.clues...).set, entry)
	}
	return w
}

func (w *bookWriter) add(set []code, entry *bookEntry) {
	k, _ := w.canonicalForm(set)
	w.entries, w.byKey[k] = append(w.entries, entry), entry
}

func (w *bookWriter) write() {
	if _, done := w.findEntry(w.start.set); done {
		return
	}
	// The openings are judged first with a little effort. The best gets the most, and is the one that the hints play.
	const trialEffort = 2
	openings := w.newBeamSearch().shortlist(w.start.set, math.MaxInt)
	putFirst := func(guess code) {
		openings = slices.DeleteFunc(openings, func(other scoredGuess) bool { return other.guess == guess })
		openings = slices.Insert(openings, 0, scoredGuess{guess: guess})
	}
	known, isKnown := knownOptima[shapeOf(w.Rules)]
	switch {
	case isKnown:
		putFirst(w.pack(known.opening))
	case w.exact():
		guesses, _, _ := w.prove(w.start.set, math.MaxInt64)
		putFirst(guesses[0])
	default:
		const contenders = 3 // the others repeat a colour three times or more, and are far behind
		w.newBeamSearch().sortByPlay(w.start.set, openings[:contenders], trialEffort)
	}

	best := w.writeOpening(openings[0].guess, len(efforts)-1, true)
	if isKnown && best.cost != known.total {
		w.t.Fatalf("%s takes %d, and the optimum is %d", known.opening, best.cost, known.total)
	}
	for _, other := range openings[1:] {
		if total := w.writeOpening(other.guess, trialEffort, false); total.cost < best.cost {
			w.t.Fatalf("%s is better than the opening that was chosen", w.unpack(other.guess))
		}
	}
	w.add(w.start.set, &bookEntry{size: w.Codes(), bound: best, proven: w.provesHints(), guesses: []game.Code{w.unpack(openings[0].guess)}})
	w.save()
}

// exact reports whether the whole board can be solved perfectly.
func (w *bookWriter) exact() bool { return Optimal.InReach(w.Rules) }

// provesHints reports whether every position of the hints' own play is to be proven.
func (w *bookWriter) provesHints() bool {
	_, known := knownOptima[shapeOf(w.Rules)]
	return known || w.exact()
}

// writeOpening adds the position after each answer to an opening, and returns the opening's total.
// If the hints play that opening, it also adds the slow positions that follow.
func (w *bookWriter) writeOpening(opening code, effort int, hinted bool) bound {
	total := bound{cost: cost(w.Codes())}
	for answer, part := range w.parts(w.start.set, opening) {
		clues := []game.Clue{{Guess: w.unpack(opening), Feedback: w.feedback[answer]}}
		total.addPart(w.visit(w.newBeamSearch(), part, clues, effort, hinted))
		w.save()
	}
	w.t.Logf("%s: %d", w.unpack(opening), total.cost)
	return total
}

func (total *bound) addPart(part bound) {
	total.cost, total.depth = total.cost+part.cost, max(total.depth, 1+part.depth)
}

func (w *bookWriter) findEntry(set []code) (*bookEntry, bool) {
	k, _ := w.canonicalForm(set)
	entry, ok := w.byKey[k]
	return entry, ok
}

// visit adds a position if it needs an entry, and returns its total. If hinted, it visits the positions that follow.
func (w *bookWriter) visit(beam *beamSearch, set []code, clues []game.Clue, effort int, hinted bool) bound {
	const quickWork = searchBudget / 20 // a search that takes less is left until it is asked for
	if len(set) < minSymmetricSize {
		return w.newSearcher(0, smallMemoLog2).solve(set, Unlimited)
	}
	if entry, ok := w.findEntry(set); ok {
		return entry.bound
	}

	budget := int64(searchBudget)
	if w.exact() || hinted && (w.provesHints() || len(set) <= maxNarrowedSize) {
		budget = math.MaxInt64
	}
	guesses, total, work := w.prove(set, budget)
	proven := len(guesses) > 0
	if proven && work < quickWork && len(clues) > 1 {
		return total
	}
	if !proven {
		var guess code
		guess, total = beam.best(set, effort)
		guesses = []code{guess}
	}
	if hinted {
		played := bound{cost: cost(len(set))}
		for answer, part := range w.parts(set, guesses[0]) {
			clue := game.Clue{Guess: w.unpack(guesses[0]), Feedback: w.feedback[answer]}
			played.addPart(w.visit(beam, part, append(slices.Clip(clues), clue), effort, true))
		}
		total = bound{played.cost, max(total.depth, played.depth)}
	}

	entry := &bookEntry{clues: clues, size: len(set), bound: total, proven: proven}
	for _, guess := range guesses {
		entry.guesses = append(entry.guesses, w.unpack(guess))
	}
	w.add(set, entry)
	return total
}

// prove searches as a hint does, but with any budget. It returns the best guesses in tie order, or none, and the work taken.
func (w *bookWriter) prove(set []code, budget int64) (guesses []code, total bound, work int64) {
	q := newQuery(context.Background(), Position{w.board, set})
	if budget == searchBudget && q.outOfReach() {
		return nil, bound{}, 0
	}
	s := q.newSearcher(len(set), budget)
	const minHugeSize = 2000
	switch {
	case budget > searchBudget && len(set) >= minHugeSize:
		s.memo = newMemo(hugeMemoLog2)
	case budget > searchBudget:
		s.memo = newMemo(largeMemoLog2)
	}
	guesses, total = s.bestGuesses(q.set, Unlimited, q.maxTies())
	back, lowest := q.to.inverse(w.board), w.lowestInClass(set)
	for i, guess := range guesses {
		guesses[i] = lowest(back.apply(w.board, guess))
	}
	slices.SortFunc(guesses, lowerFirst)
	return guesses, total, s.work
}

func (w *bookWriter) newSearcher(maxTries, memoLog2 int) *searcher {
	e := &engine{board: w.board, ctx: context.Background(), tables: w.tables, memo: newMemo(memoLog2), searched: new(atomic.Int64), maxTries: maxTries}
	return e.newSearcher()
}

func (w *bookWriter) save() {
	var lines []string
	for _, entry := range w.entries {
		var clues, guesses []string
		for _, clue := range entry.clues {
			clues = append(clues, w.FormatClue(clue))
		}
		for _, guess := range entry.guesses {
			guesses = append(guesses, string(guess))
		}
		lines = append(lines, fmt.Sprintf("%s\t%d\t%d\t%d\t%t\t%s\n",
			strings.Join(clues, " "), entry.size, entry.cost, entry.depth, entry.proven, strings.Join(guesses, " ")))
	}
	slices.Sort(lines)
	header := "# Code generated by go generate. DO NOT EDIT.\n# clues\tcandidates\ttotal\tworst\tproven\tguesses\n"
	if err := os.WriteFile(bookPath(w.Rules), []byte(header+strings.Join(lines, "")), 0o644); err != nil {
		w.t.Fatal(err)
	}
}
