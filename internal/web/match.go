package web

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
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
	cookie, err := v.r.Cookie(matchCookie)
	if err != nil {
		return match.Match{}, false
	}
	data, _ := base64.RawURLEncoding.DecodeString(cookie.Value) // Decode refuses what is left of a damaged one
	m, err := match.Decode(data)
	return m, err == nil
}

// saveMatch has the browser keep a match, and goes to it.
func (v *visit) saveMatch(m match.Match) error {
	http.SetCookie(v.w, &http.Cookie{
		Name: matchCookie, Value: base64.RawURLEncoding.EncodeToString(m.Encode()), Path: matchPath, MaxAge: int(matchLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: v.r.URL.Scheme == "https",
	})
	return v.goTo(matchPath)
}

type newMatchPage struct {
	Picker     picker // of the usual board
	Players    [2]match.Player
	Turns      int
	Unfinished string // the score of the match that this would replace
	Refusal    error
}

func (newMatchPage) MatchRules() string            { return words.MatchRules }
func (newMatchPage) DefaultName(player int) string { return match.DefaultName(player) }

// A boardOption is one line of a player's choice of boards.
type boardOption struct {
	Name, Label string
	Selected    bool
}

// Boards lists the boards on offer to a player.
func (p newMatchPage) Boards(player match.Player) (options []boardOption) {
	for _, board := range match.Boards(p.Picker.Rules) {
		options = append(options, boardOption{match.BoardName(board), words.MatchBoard(board), board == player.Rules})
	}
	return options
}

// Lengths lists the numbers of turns on offer.
func (newMatchPage) Lengths() (turns []int) {
	for n := match.MinTurns; n <= match.MaxTurns; n += 2 {
		turns = append(turns, n)
	}
	return turns
}

// newMatchPage is filled in from the browser's last match, if it has one.
func (v *visit) newMatchPage() newMatchPage {
	page := newMatchPage{Picker: v.pickRules(newMatchPath), Turns: match.DefaultTurns}
	last, found := v.savedMatch()
	if !found {
		return page
	}
	page.Players, page.Turns = last.Players, last.Turns
	if v.r.Form.Has("rules") { // a custom board was asked for, and is for both
		page.Players[0].Rules, page.Players[1].Rules = page.Picker.Rules, page.Picker.Rules
	}
	if last.Unfinished() {
		page.Unfinished = words.MatchScore(last)
	}
	return page
}

func (v *visit) newMatch() error {
	page := v.newMatchPage()
	return v.showRefused("new-match", page, page.Picker.Refusal)
}

func (v *visit) startMatch() error {
	page := v.newMatchPage()
	page.Turns, _ = strconv.Atoi(v.field("turns")) // the match refuses 0
	for i := range page.Players {
		rules, err := match.ParseBoard(page.Picker.Rules, v.field(fmt.Sprint("board-", i)))
		page.Players[i], page.Refusal = match.Player{Name: v.field(fmt.Sprint("name-", i)), Rules: rules}, cmp.Or(page.Refusal, err)
	}
	m, err := match.New(page.Players, page.Turns)
	page.Refusal = cmp.Or(page.Refusal, err)
	if err := errors.Join(page.Picker.Refusal, page.Refusal); err != nil {
		return v.showRefused("new-match", page, err)
	}
	return v.saveMatch(m)
}

type matchPage struct {
	match.Match
	Board  pegboard
	Editor editor
}

func (p matchPage) Headline() string   { return words.MatchHeadline(p.Match) }
func (p matchPage) Detail() string     { return words.MatchDetail(p.Match) }
func (p matchPage) TurnLabel() string  { return words.MatchTurn(p.Match) }
func (p matchPage) ScoreLine() string  { return words.MatchScore(p.Match) }
func (p matchPage) GiveUpCost() string { return words.MatchGiveUp(p.Match) }
func (p matchPage) Progress() string   { return matchProgress(p.Match) }
func (matchPage) MatchRules() string   { return words.MatchRules }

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
	page := matchPage{Match: m, Board: drawPegboard(g.State, g.Secret), Editor: editor{Rules: g.Rules, Label: "Your secret code", Refusal: refusal}}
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
