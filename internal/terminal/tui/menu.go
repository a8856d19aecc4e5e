// This file is the main menu, and the menu of puzzles.

package tui

import (
	"strconv"
	"strings"

	"codebreaker.example/codebreaker.git/internal/deduce"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// A menu is a screen of choices, in groups.
type menu struct {
	m      *model
	title  string
	groups []menuGroup
	chosen int // counted through all the groups
}

type menuGroup struct {
	title string // may be empty
	items []item
}

// An item is one choice of a menu.
type item struct {
	key, name, about string
	do               func()
}

// openMenu leads to everything besides the game in view. No key of it is a preset's symbol, in case Tab was pressed by mistake.
func (m *model) openMenu() {
	m.open(&menu{m: m, title: "menu", groups: []menuGroup{
		{"Play", []item{
			{"N", "New game", "choose a preset, or make your own rules", m.openRules},
			{"T", "Daily", "today's code: the same for everyone, played once", func() { m.startGame(play.Setup{Daily: play.Today(m.Now())}) }},
			{"L", "Earlier dailies", "choose a day from the calendar", m.openCalendar},
		}},
		{"Get better", []item{
			{"Z", "Puzzles", "work out a code, or mend one of your mistakes", m.openPuzzles},
			{"U", "Your progress", "your skill, and the habits that cost you most", m.openProgress},
			{"P", "Past games", "resume one, or review it with the coach", m.openGames},
			{"S", "Statistics", "wins, streaks and scores", m.openStats},
		}},
		{"Play together", []item{
			{"W", "Match for two", "take turns at this keyboard", m.openMatch},
			{"M", "Challenge a friend", "set a code for a friend, and see who broke it", m.openChallenges},
			{"J", "Join a round", "type the join code that you were given", m.openJoin},
		}},
		{"", []item{
			{"K", "Keys and rules", "how to play", m.openHelp},
			{"X", "Exit", "the game is kept for next time", m.leave},
		}},
	}})
}

// openPuzzles offers the levels of puzzle, and a drill.
func (m *model) openPuzzles() {
	puzzle := func(level int) func() {
		return func() { m.startGame(play.Setup{Puzzle: &play.Puzzle{Level: level}, Reuse: true}) }
	}
	levels := []item{{"Z", "Picked for you", "It follows how you have been doing.", puzzle(0)}}
	for level := deduce.MinLevel; level <= deduce.MaxLevel; level++ {
		levels = append(levels, item{strconv.Itoa(level), words.LevelName(level), words.LevelAbout(level), puzzle(level)})
	}
	drill := func() { m.startGame(play.Setup{Drill: &play.Drill{}, Reuse: true}) }
	m.open(&menu{m: m, title: "puzzles", groups: []menuGroup{
		{"The clues leave just one code", levels},
		{"From your own games", []item{{"L", "Drill", "Find a better guess than you did before.", drill}}},
	}})
}

func (s *menu) items() (items []item) {
	for _, group := range s.groups {
		items = append(items, group.items...)
	}
	return items
}

func (s *menu) choose(i int) {
	s.chosen = i
	s.items()[i].do()
}

func (s *menu) keys() []key {
	items := s.items()
	keys := s.m.scrollKeys("choose", func(by int) { s.chosen = clamp(s.chosen+by, 0, len(items)-1) })
	for i, item := range items {
		keys = append(keys, key{names: strings.ToLower(item.key), do: func() { s.choose(i) }})
	}
	return append(keys, key{names: "enter", does: "open", do: func() { s.choose(s.chosen) }})
}

func (s *menu) draw(width, height int) block {
	m := s.m
	return m.frame(s.title, width, height, func(height int) block {
		var all block
		index, chosenLine := 0, 0
		for _, group := range s.groups {
			if all.height() > 0 {
				all = stack(all, gap(0))
			}
			all = stack(all, wrap(group.title, width, m.Bold))
			for _, item := range group.items {
				if index == s.chosen {
					chosenLine = all.height()
				}
				all = stack(all, s.drawItem(index, item, width))
				index++
			}
		}
		return all.cut(clamp(chosenLine-height/2, 0, all.height()-height), height)
	})
}

func (s *menu) drawItem(index int, item item, width int) block {
	const nameWidth, roomForAbout = 19, 74
	m, name := s.m, padded(item.name, nameWidth)
	if index == s.chosen {
		name = m.Bold(name)
	}
	line := m.Bold(m.pointer(index == s.chosen)) + m.badge(item.key) + "  " + name
	if width >= roomForAbout {
		line += m.Faint(item.about)
	}
	return text(line).onClick(func() { s.choose(index) })
}
