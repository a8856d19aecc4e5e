package web

import (
	"cmp"
	"encoding/base64"
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/wire"
	"codebreaker.example/codebreaker.git/internal/words"
)

const teachersPath = "/teachers"

// A teachersPage has the lesson plan, a class's link, or the results of the replies that were pasted.
type teachersPage struct {
	Served bool // the site has rounds

	Token, Address string // of the class's link, once there is one
	Game           string // that it sets
	QR             qrCode

	Paste   string
	Refusal error
	LeftOut []leftOut
	Results play.Results
	Table   resultsTable
	Habit   play.ClassHabit
	CSV     string // in base64, for an address that holds the whole file, since nothing is stored
}

func (teachersPage) MaxPaste() int         { return MaxPaste }
func (teachersPage) Presets() []game.Rules { return game.Presets() }

// teachers serves the page and both of its forms. A class's link is kept in the address, so that a reload gives the same one.
func (v *visit) teachers() error {
	if v.r.PostForm.Has("game") {
		return v.makeClassLink()
	}
	page := teachersPage{Served: !v.local(), Paste: v.r.PostForm.Get("replies")}
	if token := v.field("class"); token != "" {
		class, err := link.Parse(token)
		if err != nil {
			return err
		}
		page.Token, page.Address = class.Token(), v.origin()+link.Path+class.Token()
		page.Game = words.BoardName(class.Rules)
		if class.Level > 0 {
			page.Game = words.LevelName(class.Level) + " puzzle"
		}
		page.QR, err = newQRCode(page.Address, "QR code for the class’s link")
		if err != nil {
			return err
		}
	}
	if v.r.PostForm.Has("replies") {
		page.Refusal = v.readPaste(&page)
	}
	return v.showRefused("teachers", page, page.Refusal)
}

// makeClassLink reads the form's game, which is the name of a board or the level of a puzzle.
func (v *visit) makeClassLink() error {
	choice := v.field("game")
	rules, err := game.Preset(choice)
	level, notLevel := strconv.Atoi(choice)
	if notLevel == nil {
		rules = play.PuzzleRules(game.Rules{}, level)
		err = deduce.CheckLevel(rules, level)
	} else if choice == "small" {
		rules, err = game.Small(), nil
	}
	if err != nil {
		return err
	}
	class, err := v.site.service.NewClassLink(v.ctx, rules, level)
	if err != nil {
		return err
	}
	return v.goTo(teachersPath + "?class=" + class.Token())
}

// readPaste fills in the page's results.
func (v *visit) readPaste(page *teachersPage) error {
	found, err := findLinks(page.Paste)
	if err != nil {
		return err
	}
	class, _ := link.Parse(cmp.Or(page.Token, commonestGame(found))) // nothing answers the zero link
	var tries []link.Try
	tries, page.LeftOut = sortReplies(found, class, strings.Split(page.Paste, "\n"))
	if len(tries) == 0 {
		return play.InvalidRequest.Because("That text has no reply to read. A reply is the link that a pupil is given when their game ends.")
	}
	results, habit, err := v.site.service.ClassResults(v.ctx, class, tries)
	if err != nil {
		return err
	}
	page.Results, page.Habit, page.Table = results, habit, resultsTable{Rules: results.Rules, Rows: results.Ranked()}
	page.CSV = base64.StdEncoding.EncodeToString(wire.ResultsCSV(results))
	return nil
}
