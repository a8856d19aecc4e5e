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
	Shortcut    bool // it is also in the header of a wide screen
}

// menu lists the site's pages, without any that is turned off.
// The local player's site has no use for keys.
func (s *Site) menu(local bool) []menuGroup {
	learn := []menuLink{{Path: play.LearnPath, Label: "Learn to play", Shortcut: true}, {Path: "/welcome#how", Label: "The rules"}}
	you := []menuLink{{Path: "/games", Label: "Your games", Shortcut: true}, {Path: "/progress", Label: "Your progress"}}
	if !local {
		you = append(you, menuLink{Path: "/games#key", Label: "Sign in"})
	}
	if !s.config.NoAssistant {
		learn = append(learn, menuLink{Path: assistantPath, Label: "The assistant"})
	}
	return []menuGroup{
		{"Play", []menuLink{
			{Path: "/new", Label: "New game", Shortcut: true},
			{Path: play.DailyPath, Label: "Daily", Shortcut: true},
			{Path: puzzlesPath, Label: "Puzzles"},
			{Path: play.LadderPath, Label: "The ladder"},
			{Path: "/welcome#together", Label: "Play with others"},
		}},
		{"Learn", learn},
		{"You", you},
	}
}
