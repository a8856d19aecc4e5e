package tui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/service"
	"codebreaker.example/codebreaker.git/internal/store/engines"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

var painters = []paint.Painter{
	{}, {Unicode: true}, {Profile: colorprofile.ANSI, Unicode: true},
	{Profile: colorprofile.ANSI256}, {Profile: colorprofile.TrueColor, Unicode: true},
}

// memoryMatches keeps a match for the length of a test.
type memoryMatches struct{ last match.Match }

func (s *memoryMatches) Load() (match.Match, error) { return s.last, nil }

func (s *memoryMatches) Save(m match.Match) error {
	s.last = m
	return nil
}

// newTestModel makes a model with no terminal, for tests that draw more frames than one could show.
func newTestModel(t testing.TB, p paint.Painter, setup play.Setup) *model {
	s, err := engines.Open(t.Context(), engines.Memory)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	player := service.New(s, service.Config{}).Local()
	g, fresh, err := player.Start(t.Context(), setup)
	if err != nil {
		t.Fatal(err)
	}
	m := newModel(t.Context(), Session{Player: player, Painter: p, Now: time.Now, Matches: &memoryMatches{}})
	m.setFirstGame(g, fresh)
	m.width, m.height = 80, 24
	return m
}

// send gives a model an input, and then the replies to all that it asks for.
func send(m *model, input tea.Msg) {
	m.handleInput(input)
	if m.move != nil {
		m.cmds = nil
		m.move()()
	}
	for len(m.cmds) > 0 {
		cmd := m.cmds[0]
		m.cmds = m.cmds[1:]
		if then, ok := cmd().(reply); ok {
			then()
		}
	}
}

func press(c rune) tea.Msg {
	if c > unicode.MaxASCII || !unicode.IsPrint(c) {
		return tea.KeyPressMsg{Code: c}
	}
	return tea.KeyPressMsg{Code: c, Text: string(c)}
}

func guess(m *model, code game.Code) {
	send(m, tea.PasteMsg{Content: string(code)})
	send(m, press(tea.KeyEnter))
}

func TestEveryPresetFitsTheUsualWindow(t *testing.T) {
	t.Parallel()
	for _, rules := range game.Presets() {
		secret := string(rules.CodeAt(rules.Codes() - 1))
		m := newTestModel(t, paint.Painter{}, play.Setup{Rules: rules, Secret: &secret})
		for i := 0; ; i++ {
			for _, p := range painters {
				m.theme = newTheme(p)
				screen := ansi.Strip(m.View().Content)
				if strings.Contains(screen, " more") || !strings.Contains(screen, "Lives") || !strings.Contains(screen, "exit") {
					t.Fatalf("%s, %+v:\n%s", rules.Title(), p, screen)
				}
			}
			if m.current.game.Over() {
				break
			}
			guess(m, rules.CodeAt(i))
		}
	}
}

func TestNoCommandTakesASymbol(t *testing.T) {
	m := newTestModel(t, paint.Painter{}, play.Setup{Rules: game.Bulls()})
	for _, open := range []func(){func() {}, m.openMenu, m.openCalendar, m.openRules, m.openGames, m.openChallenges, func() { m.openReview(m.current.game) }} {
		open()
		for _, rules := range game.Presets() {
			for _, symbol := range strings.ToLower(rules.Symbols()) {
				if slices.ContainsFunc(m.keys(), func(k key) bool { return k.is(string(symbol)) }) {
					t.Errorf("%T takes %c", m.top().screen, symbol)
				}
			}
		}
	}
}

// Whatever is done, in whatever window, the frame fits it and has only what the terminal can show.
func TestAnyInputInAnyWindow(t *testing.T) {
	t.Parallel()
	sessions, inputs := 3*len(painters), 150 // each painter meets both sizes of board
	if testing.Short() {
		sessions = len(painters)
	}
	keys := append([]rune("abcdefroyg123??!!yntpsmkqzulw#< "), tea.KeyEnter, tea.KeyEnter, tea.KeyEnter, tea.KeyTab, tea.KeyTab, tea.KeyEscape,
		tea.KeyUp, tea.KeyDown, tea.KeyLeft, tea.KeyRight, tea.KeyHome, tea.KeyEnd, tea.KeyPgUp, tea.KeyPgDown, tea.KeyBackspace, tea.KeyDelete)
	for seed := range sessions {
		random, p := rand.New(rand.NewPCG(uint64(seed), 0)), painters[seed%len(painters)]
		// The boards are either tiny or past the coach's limit, so that it is quick.
		options := game.Options{Pegs: new(2), MaxGuesses: new(1 + random.IntN(game.MaxGuesses)), Positions: new(random.IntN(2) == 0)}
		if seed%3 == 0 {
			options.Pegs, options.Colors = new(game.MaxPegs), new(game.MaxColors)
		}
		rules, err := options.Rules()
		if err != nil {
			t.Fatal(err)
		}
		m := newTestModel(t, p, play.Setup{Rules: rules})
		for range inputs {
			switch random.IntN(10) {
			case 0:
				m.width, m.height = 1+random.IntN(130), 1+random.IntN(50)
			case 1:
				button := []tea.MouseButton{tea.MouseLeft, tea.MouseRight}[random.IntN(2)]
				send(m, tea.MouseClickMsg{X: random.IntN(m.width), Y: random.IntN(m.height), Button: button})
			case 2:
				guess(m, m.current.game.Rules.CodeAt(random.IntN(m.current.game.Rules.Codes())))
			default:
				send(m, press(keys[random.IntN(len(keys))]))
			}
			frame := m.draw()
			screen := strings.Join(frame.lines, "\n")
			if frame.width() > m.width || frame.height() > m.height ||
				!p.Unicode && strings.ContainsFunc(screen, func(c rune) bool { return c > unicode.MaxASCII }) ||
				!p.Colorful() && strings.Contains(screen, "\x1b") {
				t.Fatalf("seed %d, %dx%d, %+v:\n%s", seed, m.width, m.height, p, screen)
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	m := newTestModel(b, paint.Painter{Profile: colorprofile.TrueColor, Unicode: true}, play.Setup{Rules: game.Rainbow()})
	for b.Loop() {
		m.View()
	}
}
