package web

import (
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

// menu lists the site's pages, without any that is turned off.
// The local player's site has no use for pages that others must open, since nobody else can.
func (s *Site) menu(local bool) []menuGroup {
	withOthers := []menuLink{{matchPath, "Two at one device", ""}}
	if !local {
		withOthers = append(withOthers,
			menuLink{composePath, "Challenge a friend", ""},
			menuLink{newRoundPath, "A round for a class", ""},
			menuLink{play.JoinPath, "Join a round", ""})
	}
	getBetter := []menuLink{
		{"/games", "Your games", "Your games"},
		{"/progress", "Your progress", ""},
		{play.LearnPath, "How to play better", ""},
	}
	if !s.config.NoAssistant {
		getBetter = append(getBetter, menuLink{assistantPath, "The assistant", ""})
	}
	return []menuGroup{
		{"Play", []menuLink{
			{"/new", "New game", "New game"},
			{play.DailyPath, "The daily code", "Daily"},
			{puzzlesPath, "Puzzles", "Puzzles"},
		}},
		{"With others", withOthers},
		{"Get better", getBetter},
	}
}
