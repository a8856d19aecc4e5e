package web

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/history"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

const (
	puzzlesPath = "/puzzles"
	sheetPath   = "/puzzles/sheet"

	maxSheetSize = 24 // fewer than the command line's, since anyone may ask
)

// A puzzlesPage is where puzzles, drills and sheets start.
type puzzlesPage struct {
	Picker          picker
	Board           url.Values   // the fields of the board, if one was asked for
	Offered         map[int]bool // for each level, whether the board has it
	NoLevels        error        // why the board has none
	Progress        progressSection
	Totals          history.Totals
	Count, MaxCount int // of puzzles, in the form for a sheet
}

func (v *visit) choosePuzzle() (err error) {
	page := puzzlesPage{Picker: v.pickOutsideRules(puzzlesPath, nil), Count: play.DefaultSheetSize, MaxCount: maxSheetSize}
	page.Picker.Rules = play.PuzzleRules(page.Picker.Rules, 0)
	rules := page.Picker.Rules
	if page.Picker.Refusal == nil && asksForBoard(v.r.Form) {
		page.Board = page.Picker.Fields()
	}
	if len(deduce.Levels(rules)) == 0 {
		page.NoLevels = deduce.CheckLevel(rules, deduce.MinLevel)
	}
	page.Offered = map[int]bool{}
	for _, level := range numbersFrom(deduce.MinLevel, deduce.MaxLevel) {
		page.Offered[level] = deduce.CheckLevel(rules, level) == nil
	}
	page.Progress, err = v.progressSection("", quickGrading)
	if err == nil {
		page.Totals, err = v.totals()
	}
	if err != nil {
		return err
	}
	return v.showRefused("puzzles", page, page.Picker.Refusal)
}

// asksForBoard reports whether a form fills in any field that [parseRules] reads.
func asksForBoard(form url.Values) bool {
	for name := range rulesFields(game.Classic()) {
		if form.Get(name) != "" {
			return true
		}
	}
	return form.Get("symbols") != ""
}

// puzzleChoice reads the board and the level that a form asks for. Each is zero where it is left open.
func (v *visit) puzzleChoice(readRules func() (game.Rules, error)) (rules game.Rules, level int, err error) {
	rules, err = readRules()
	if err != nil {
		return rules, 0, err
	}
	if !asksForBoard(v.r.Form) {
		rules = game.Rules{}
	}
	var asked *int
	if err := parseOption(v.r.Form, "level", &asked, strconv.Atoi, "a whole number"); err != nil || asked == nil {
		return rules, 0, err
	}
	return rules, *asked, deduce.CheckLevel(play.PuzzleRules(rules, *asked), *asked)
}

func (v *visit) startPuzzle() error {
	rules, level, err := v.puzzleChoice(v.rules)
	if err != nil {
		return err
	}
	return v.start(play.Setup{Rules: rules, Puzzle: &play.Puzzle{Level: level}})
}

func (v *visit) startDrill() error {
	err := v.start(play.Setup{Drill: &play.Drill{Habit: v.field("habit")}})
	if errors.Is(err, play.NotFound) {
		return v.goTo(puzzlesPath + "#drills") // which says that none is left
	}
	return err
}

type sheetPage struct {
	Title, Task, AnswersTitle string
	Puzzles                   []sheetPuzzle
	Another                   string // the address of a new sheet of the same kind
}

type sheetPuzzle struct {
	play.WorkedPuzzle
	Title, Board string
}

// showSheet keeps the sheet's seed in its address, so that a reload or a link gives the same puzzles.
func (v *visit) showSheet() error {
	rules, level, err := v.puzzleChoice(func() (game.Rules, error) { return parseRules(v.r.Form) })
	if err != nil {
		return err
	}
	count, err := strconv.Atoi(cmp.Or(v.field("count"), strconv.Itoa(play.DefaultSheetSize)))
	if err != nil || count < 1 || count > maxSheetSize {
		return play.InvalidRequest.Because("A sheet here has from 1 to %d puzzles.", maxSheetSize)
	}
	request := play.SheetRequest{Rules: rules, Level: level, Count: count, Seed: v.field("seed")}
	if err := request.Check(); err != nil {
		return err
	}
	query := v.r.URL.Query()
	if request.Seed == "" {
		query.Set("seed", v.site.service.RandomText(40))
		return v.goTo(sheetPath + "?" + query.Encode())
	}
	puzzles, err := v.site.service.Sheet(v.ctx, request)
	if err != nil {
		return err
	}
	query.Del("seed")
	page := sheetPage{
		Title: words.SheetTitle, Task: words.SheetTask + " " + words.Answers(puzzles[0].Rules), AnswersTitle: words.AnswersTitle,
		Another: sheetPath + "?" + query.Encode(),
	}
	for _, puzzle := range words.Sheet(puzzles) {
		page.Puzzles = append(page.Puzzles, sheetPuzzle{puzzle, words.PuzzleTitle(puzzle), words.PuzzleBoard(puzzle.Rules)})
	}
	return v.show("sheet", page)
}

// Rows are the puzzle's clues.
func (p sheetPuzzle) Rows() []row { return drawRows(p.Rules, p.Clues) }
