package web

import (
	"net/http"
	"net/url"
	"slices"

	"codebreaker.example/codebreaker.git/internal/play"
)

// A menuGroup is the pages for one thing that people come to do.
type menuGroup struct {
	Title string
	Links []menuLink
}

type menuLink struct {
	Path, Label string
	Short       string // its label in the header of a wide screen, if it has one there
}

// buildMenu lists the site's pages, without any that is turned off.
func (s *Site) buildMenu() []menuGroup {
	menu := []menuGroup{
		{"Play", []menuLink{
			{"/new", "New game", "New game"},
			{play.DailyPath, "The daily code", "Daily"},
			{puzzlesPath, "Puzzles", "Puzzles"},
		}},
		{"With others", []menuLink{
			{matchPath, "Two at one device", ""},
			{composePath, "Challenge a friend", ""},
			{newRoundPath, "A round for a class", ""},
			{play.JoinPath, "Join a round", ""},
		}},
		{"Get better", []menuLink{
			{"/games", "Your games", "Your games"},
			{"/progress", "Your progress", ""},
			{play.LearnPath, "How to play better", ""},
			{assistantPath, "The assistant", ""},
		}},
	}
	for i := range menu {
		menu[i].Links = slices.DeleteFunc(menu[i].Links, func(link menuLink) bool { return !s.serves(link.Path) })
	}
	return menu
}

// serves reports whether the site has a page at a path.
func (s *Site) serves(path string) bool {
	_, pattern := s.mux.Handler(&http.Request{Method: http.MethodGet, URL: &url.URL{Path: path}})
	return pattern != "/"
}
