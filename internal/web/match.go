package web

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/request"
	"codebreaker.example/codebreaker.git/internal/words"
)

const (
	matchPath    = "/match"
	newMatchPath = matchPath + "/new"

	// matchCookie holds the whole match, so that it needs no player and the server keeps nothing of it.
	matchCookie = "codebreaker_match"
	matchLife   = 365 * 24 * time.Hour
)

// savedMatch reports false if the browser has no match, or a damaged one.
func (v *visit) savedMatch() (match.Match, bool) {
	data, _ := base64.RawURLEncoding.DecodeString(request.CookieValue(v.r, matchCookie)) // Decode refuses what is left of a damaged one
	m, err := match.Decode(data)
	return m, err == nil
}

// saveMatch has the browser keep a match, and goes to it.
func (v *visit) saveMatch(m match.Match) error {
	request.SetCookie(v.w, v.r, matchCookie, base64.RawURLEncoding.EncodeToString(m.Encode()), matchLife)
	return v.goTo(matchPath)
}

type newMatchPage struct {
	Players  [2]match.Side
	Boards   [2]string // each player's choice: a [match.BoardName], or [customBoard]
	Custom   picker
	Turns    int
	Replaces string // warns of the match that this would replace, if there is one
	Refusal  error
}

func (newMatchPage) Offered() []game.Rules { return match.Boards(game.Classic()) }

// Lengths lists the numbers of turns on offer.
func (newMatchPage) Lengths() (turns []int) {
	for n := match.MinTurns; n <= match.MaxTurns; n += 2 {
		turns = append(turns, n)
	}
	return turns
}

// newMatch shows the form, filled in from the browser's last match if it has one.
func (v *visit) newMatch() error {
	page := newMatchPage{Custom: picker{Rules: game.Classic()}, Turns: match.DefaultTurns}
	last, found := v.savedMatch()
	if !found {
		return v.show("new-match", page)
	}
	page.Players, page.Turns, page.Replaces = last.Players, last.Turns, words.MatchReplaced(last)
	for i, player := range last.Players {
		page.Boards[i] = match.BoardName(player.Rules)
		if !slices.Contains(page.Offered(), player.Rules) {
			page.Boards[i], page.Custom.Rules = customBoard, player.Rules
		}
	}
	return v.show("new-match", page)
}

func (v *visit) startMatch() error {
	last, _ := v.savedMatch()
	page := newMatchPage{Custom: v.pickRules(newMatchPath), Replaces: words.MatchReplaced(last)}
	page.Turns, _ = strconv.Atoi(v.field("turns")) // the match refuses 0
	for i := range page.Players {
		page.Boards[i] = v.field(fmt.Sprint("board-", i))
		rules, err := page.Custom.Rules, page.Custom.Refusal
		if page.Boards[i] != customBoard {
			rules, err = match.ParseBoard(game.Classic(), page.Boards[i])
		}
		page.Players[i], page.Refusal = match.Side{Name: v.field(fmt.Sprint("name-", i)), Rules: rules}, cmp.Or(page.Refusal, err)
	}
	m, err := match.New(page.Players, page.Turns)
	if err == nil && last.Underway() && !v.r.Form.Has("replace") { // the form is older than that match
		err = match.WrongPhase.Because("Another match is going. Choose whether to carry on with it or replace it.")
	}
	page.Refusal = cmp.Or(page.Refusal, err)
	if page.Refusal != nil {
		page.Custom.Refusal = nil // the form has one place for a refusal
		return v.showRefused("new-match", page, page.Refusal)
	}
	return v.saveMatch(m)
}

type matchPage struct {
	match.Match
	Pegboard pegboard
	Editor   editor
}

func (p matchPage) Progress() string { return matchProgress(p.Match) }

// Sheet has a row for each turn, with the points in its maker's column and zero elsewhere.
func (p matchPage) Sheet() map[int][2]int {
	sheet := map[int][2]int{}
	for turn, points := range p.Points() {
		var row [2]int
		row[turn%2] = points
		sheet[turn+1] = row
	}
	return sheet
}

// matchProgress differs after every move. A form carries it, so that one from a tab that is behind moves nothing.
func matchProgress(m match.Match) string {
	return fmt.Sprint(m.Turn(), " ", m.Phase(), " ", len(m.Game().Clues), " ", m.Maker().Name)
}

func (v *visit) resumeMatch() error {
	m, found := v.savedMatch()
	if !found {
		return v.goTo(newMatchPath)
	}
	return v.showMatch(m, nil)
}

func (v *visit) showMatch(m match.Match, refusal error) error {
	g := m.Game()
	page := matchPage{Match: m, Pegboard: drawPegboard(g.State, g.Secret), Editor: editor{Rules: g.Rules, Label: "Your secret code", Refusal: refusal}}
	if m.Phase() == match.Breaking { // a secret is never sent back, even one that was refused
		page.Editor.Label = "Your guess"
		if !errors.Is(refusal, match.WrongPhase) {
			page.Editor.Entry = v.r.PostForm.Get("code")
		}
	}
	return v.showRefused("match", page, refusal)
}

// moveInMatch takes every form of the match's page.
func (v *visit) moveInMatch() error {
	m, found := v.savedMatch()
	if !found {
		return game.GameOver.Because("This browser has no match. A match is kept in a cookie, so cookies must be allowed.")
	}
	var err error
	switch phase := m.Phase(); {
	case v.field("seen") != matchProgress(m):
		err = match.WrongPhase.Because("This match has moved on in another tab. This is how it stands now.")
	case v.r.Form.Has("give-up"):
		m, err = m.GiveUp()
	case phase == match.Setting:
		m, err = m.Set(v.field("code"))
	case phase == match.Breaking:
		m, err = m.Guess(v.field("code"))
	case phase == match.Over:
		m = m.Rematch()
	default:
		m, err = m.Continue()
	}
	if err != nil {
		return v.showMatch(m, err)
	}
	return v.saveMatch(m)
}
