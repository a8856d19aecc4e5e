package tui

import (
	"strings"

	"codebreaker.example/codebreaker.git/internal/play"
)

// A menu leads to everything that is not on the board.
type menu struct {
	m *model
	list
	items []item
}

// An item's key is a letter that is in no alphabet.
type item struct {
	key, name, about string
	do               func()
}

func (m *model) openMenu() {
	m.open(&menu{m: m, items: []item{
		{"N", "New game", "choose a preset, or make your own rules", m.openRules},
		{"T", "Today's daily", "one code for everyone, and one try", func() { m.startGame(play.Setup{Daily: play.Today(m.Now())}) }},
		{"P", "Past games", "resume one, or review it with the coach", m.openGames},
		{"S", "Statistics", "wins, streaks and scores", m.openStats},
		{"M", "Make a challenge", "set a code for a friend, and see who broke it", m.openChallenges},
		{"K", "Keys and rules", "how to play", m.openHelp},
		{"X", "Exit", "the game is kept for next time", m.leave},
	}})
}

func (s *menu) choose() { s.items[s.chosen].do() }

func (s *menu) keys() []key {
	keys := s.m.scrollKeys("choose", func(by int) { s.move(by, len(s.items)) })
	for i, item := range s.items {
		keys = append(keys, key{names: strings.ToLower(item.key), do: func() {
			s.chosen = i
			s.choose()
		}})
	}
	return append(keys, key{names: "enter", label: "Enter", does: "open", do: s.choose})
}

func (s *menu) draw(width, height int) block {
	m := s.m
	return m.frame("menu", width, height, func(height int) block {
		return s.list.draw(m.theme, len(s.items), height, func(i int) block {
			item := s.items[i]
			name := padded(item.name, 19)
			if i == s.chosen {
				name = m.Bold(name)
			}
			line := text(m.badge(item.key) + "  " + name)
			if width >= 74 {
				line = beside(line, text(m.Faint(item.about)))
			}
			return line.cut(0, min(2, max(1, height/len(s.items))))
		}, s.choose)
	})
}
