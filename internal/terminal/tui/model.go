// This file is Bubble Tea's model: it keeps the stack of screens, and passes input to the one in view.

package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/report"
)

// A screen is what fills the window above the line of keys.
type screen interface {
	// draw may give a block that is larger than the room, if the screen cannot do with less.
	draw(width, height int) block
	keys() []key
}

// A textInput is a screen that takes what is typed or pasted, where that is none of its keys.
type textInput interface{ write(entry string) }

// A zeroTaker is a screen on which 0 may be ordinary input, and not the boss key.
type zeroTaker interface{ takesZero() bool }

// An openScreen is one of the stack, with a context that ends when it is closed.
type openScreen struct {
	screen
	ctx   context.Context
	close context.CancelFunc
}

// A model holds the state of one full-screen session.
type model struct {
	Session
	theme
	ctx           context.Context // ends with the session
	width, height int

	current *gameScreen  // nil if the session began on another screen, which then stays open
	screens []openScreen // open over the game, the one in view last
	refusal error        // of what the player has just done; it lasts until the next key
	moveQueue

	usualRules game.Rules // what forms start from: the last board in view that was not a puzzle's

	cmds    []tea.Cmd // for Bubble Tea to run once this update is done
	leaving bool
}

func newModel(ctx context.Context, s Session) *model {
	return &model{Session: s, theme: newTheme(s.Painter), ctx: ctx, usualRules: game.Classic()}
}

// setFirstGame is [model.setGame] with the session's notices.
func (m *model) setFirstGame(g play.Game, fresh bool) {
	m.setGame(g, fresh)
	m.current.notices = slices.Concat(m.Notices, m.current.notices)
}

// Init implements [tea.Model]. The window may have changed before Bubble Tea began to watch it.
func (m *model) Init() tea.Cmd { return tea.Batch(m.flush(), tea.RequestWindowSize) }

// Update implements [tea.Model].
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case reply:
		msg()
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		if !m.leaving && !m.handleUrgent(msg) {
			m.enqueue(msg)
		}
	}
	m.processQueue()
	return m, m.flush()
}

func (m *model) schedule(cmd tea.Cmd) { m.cmds = append(m.cmds, cmd) }

func (m *model) flush() tea.Cmd {
	cmds := m.cmds
	m.cmds = nil
	return tea.Batch(cmds...)
}

var errCannotSuspend = errors.New("the game cannot be suspended here, but it is kept if you leave")

// zeroIsInput reports whether 0 is needed for typing, so that it cannot be the boss key.
func (m *model) zeroIsInput() bool {
	if s, ok := m.top().screen.(zeroTaker); ok {
		return s.takesZero()
	}
	return m.current != nil && m.current.game.Rules.ZeroIsSymbol()
}

func (m *model) exitKeyName() string {
	if m.zeroIsInput() {
		return "Ctrl-C"
	}
	return "0"
}

// handleUrgent takes the keys that do not wait their turn behind a move.
func (m *model) handleUrgent(input tea.Msg) bool {
	name, typed := describeInput(input)
	boss := !m.zeroIsInput() && (name == "alt+0" || strings.Contains(game.Fold(typed), "0"))
	switch {
	case boss || name == "ctrl+c" || name == "ctrl+d":
		m.leaving = true
		m.schedule(tea.Quit)
	case name == "ctrl+z" && canSuspend():
		m.schedule(tea.Suspend)
	case name == "ctrl+z":
		m.refusal = errCannotSuspend
	case name == "ctrl+l":
		m.schedule(tea.ClearScreen)
	default:
		return false
	}
	return true
}

// leave ends the session at this point in the input.
func (m *model) leave() {
	m.leaving, m.queue = true, nil
	m.schedule(tea.Quit)
}

// handleInput gives an input to the screen in view.
func (m *model) handleInput(input tea.Msg) {
	if click, ok := input.(tea.MouseClickMsg); ok {
		if click.Button == tea.MouseLeft || click.Button == tea.MouseRight {
			seen := m.draw()
			m.refusal = nil
			seen.click(image.Pt(click.X, click.Y), click.Button == tea.MouseRight)
		}
		return
	}
	m.refusal = nil
	name, typed := describeInput(input)
	for _, k := range m.keys() {
		if k.is(name) {
			k.do()
			return
		}
	}
	if w, ok := m.top().screen.(textInput); ok && typed != "" {
		w.write(typed)
	}
}

func (m *model) top() openScreen {
	if len(m.screens) == 0 {
		return openScreen{screen: m.current, ctx: m.ctx}
	}
	return m.screens[len(m.screens)-1]
}

func (m *model) open(s screen) {
	ctx, cancel := context.WithCancel(m.ctx)
	m.screens, m.failure = append(m.screens, openScreen{s, ctx, cancel}), nil
}

func (m *model) back() {
	m.top().close()
	m.screens, m.failure = m.screens[:len(m.screens)-1], nil
}

// canGoBack reports whether there is a screen under the one in view.
func (m *model) canGoBack() bool {
	return len(m.screens) > 1 || len(m.screens) == 1 && m.current != nil
}

func (m *model) closeAll() {
	for m.canGoBack() {
		m.back()
	}
}

// keys are those of the screen in view, and those that every screen has.
func (m *model) keys() []key {
	keys := m.top().keys()
	if m.canGoBack() {
		back := key{names: "esc q backspace", does: "back", do: m.back}
		if _, typing := m.top().screen.(textInput); typing {
			back.names = "esc"
		}
		keys = append(keys, back, key{names: "tab", do: m.closeAll})
	}
	return append(keys, key{label: m.exitKeyName(), does: "exit", do: m.leave})
}

// status tells of a move that is slow, was refused or has failed.
func (m *model) status(width int) block {
	switch {
	case m.slow && len(m.queue) > 0:
		return wrap("Still saving. What you type is kept, and comes next.", width, m.Faint)
	case m.slow:
		return wrap("Saving...", width, m.Faint)
	case m.refusal != nil:
		return balance(report.Sentence(m.refusal), width, m.Bad)
	case m.failure != nil:
		return wrap(report.Sentence(m.failure), width, m.Bad)
	default:
		return block{}
	}
}

// View implements [tea.Model].
func (m *model) View() tea.View {
	view := tea.View{Content: strings.Join(m.draw().lines, "\n"), AltScreen: true}
	if _, selectable := m.top().screen.(*copyPage); !selectable {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}

// The sizes that a screen can have. In a larger window it is centred.
const (
	minWidth, minHeight = 36, 14
	maxWidth, maxHeight = 100, 42
)

func (m *model) draw() block {
	width, height := min(m.width, maxWidth)-2, min(m.height, maxHeight)-1
	body := m.top().draw(max(width, minWidth-2), max(height, minHeight-1))
	if body.width() > width || body.height() > height || m.width < minWidth || m.height < minHeight {
		need := fmt.Sprintf("The window is too small: it is %dx%d, and this needs %dx%d.",
			m.width, m.height, max(minWidth, body.width()+2), max(minHeight, body.height()+1))
		keys := m.keys()
		return stack(wrap(need, m.width, plain), m.keyLine(keys[len(keys)-1:], m.width)).cut(0, m.height).within(m.width)
	}
	screen := stack(body.cut(0, height), m.keyLine(m.keys(), width))
	return beside(gap((m.width-width)/2), screen.cut(-(m.height-screen.height())/2, m.height))
}

// A reply is what is left to do, on the screen's thread, once a call to the [play.Player] has returned.
type reply func()
