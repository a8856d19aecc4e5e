//go:build unix

// Package termtest gives tests a real pseudo-terminal, with an emulator for its screen.
package termtest

import (
	"fmt"
	"image/color"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// What a terminal sends for keys that type nothing.
const (
	Enter     = "\r"
	Tab       = "\t"
	Backspace = "\x7f"
	Esc       = "\x1b[27u" // in the form that cannot run into the next key
	CtrlC     = "\x03"
	CtrlD     = "\x04"
	CtrlZ     = "\x1a"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	Delete    = "\x1b[3~"
	PageUp    = "\x1b[5~"
	PageDown  = "\x1b[6~"
)

// Paste is what a terminal sends for pasted text.
func Paste(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

// timeout is how long anything is waited for, which is long enough for a loaded machine.
const timeout = 30 * time.Second

// A Terminal is one that a test types on and reads. Whatever it waits for in vain fails the test.
type Terminal struct {
	TTY *os.File // the program's end

	t        testing.TB
	keyboard *os.File
	cooked   *term.State

	mu      sync.Mutex
	screen  *vt.Emulator
	output  strings.Builder
	modes   map[ansi.Mode]bool
	mute    bool
	changed chan struct{} // closed and replaced with each output
}

// New opens a terminal, which is closed with the test.
func New(t testing.TB, width, height int) *Terminal {
	t.Helper()
	keyboard, tty := Open(t, width, height)
	cooked, err := term.GetState(int(tty.Fd()))
	check(t, err)
	tt := &Terminal{
		TTY: tty, t: t, keyboard: keyboard, cooked: cooked,
		screen: vt.NewEmulator(width, height), modes: map[ansi.Mode]bool{}, changed: make(chan struct{}),
	}
	tt.screen.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { tt.modes[mode] = true },
		DisableMode: func(mode ansi.Mode) { tt.modes[mode] = false },
	})
	go tt.answer()
	go tt.show()
	return tt
}

// Open gives the two ends of a bare pseudo-terminal, which are closed with the test.
func Open(t testing.TB, width, height int) (keyboard, tty *os.File) {
	t.Helper()
	blocking, tty, err := pty.Open()
	check(t, err)
	defer blocking.Close()
	check(t, pty.Setsize(tty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))

	// Closing a file interrupts a read of it only if it was opened as non-blocking.
	syscall.ForkLock.RLock()
	fd, err := syscall.Dup(int(blocking.Fd()))
	syscall.CloseOnExec(fd)
	syscall.ForkLock.RUnlock()
	check(t, err)
	check(t, syscall.SetNonblock(fd, true))
	keyboard = os.NewFile(uintptr(fd), blocking.Name())
	t.Cleanup(func() {
		keyboard.Close()
		tty.Close()
	})
	return keyboard, tty
}

// Attach makes a terminal the streams and the controlling terminal of a command.
func Attach(cmd *exec.Cmd, tty *os.File) {
	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (tt *Terminal) show() {
	defer tt.screen.InputPipe().(io.Closer).Close()
	for buffer := make([]byte, 1<<16); ; {
		n, err := tt.keyboard.Read(buffer)
		if err != nil {
			return
		}
		tt.mu.Lock()
		tt.output.Write(buffer[:n])
		_, _ = tt.screen.Write(buffer[:n]) // it fails only once closed
		close(tt.changed)
		tt.changed = make(chan struct{})
		tt.mu.Unlock()
	}
}

// answer passes on the emulator's replies to queries. It reads them to the end, since the emulator waits for that.
func (tt *Terminal) answer() {
	for buffer := make([]byte, 1<<10); ; {
		n, err := tt.screen.Read(buffer)
		if err != nil {
			return
		}
		if !tt.mute {
			_, _ = tt.keyboard.Write(buffer[:n]) // it fails only once closed
		}
	}
}

// Mute makes it a terminal that answers no queries. It must come before any output.
func (tt *Terminal) Mute() {
	tt.mu.Lock()
	defer tt.mu.Unlock()
	tt.mute = true
}

// Type sends keys all at once.
func (tt *Terminal) Type(keys ...string) {
	tt.t.Helper()
	_, err := tt.keyboard.WriteString(strings.Join(keys, ""))
	check(tt.t, err)
}

// Click waits for some text, and clicks on the first place where it is.
func (tt *Terminal) Click(text string) {
	tt.t.Helper()
	tt.press(0, text)
}

// RightClick is [Terminal.Click] with the right button.
func (tt *Terminal) RightClick(text string) {
	tt.t.Helper()
	tt.press(2, text)
}

func (tt *Terminal) press(button int, text string) {
	tt.t.Helper()
	x, y := tt.find(text)
	tt.Type(fmt.Sprintf("\x1b[<%d;%d;%dM\x1b[<%[1]d;%[2]d;%[3]dm", button, x+1, y+1))
}

// Background waits for some text, and gives the colour behind its first cell, or nil for the terminal's own.
func (tt *Terminal) Background(text string) color.Color {
	tt.t.Helper()
	x, y := tt.find(text)
	tt.mu.Lock()
	defer tt.mu.Unlock()
	return tt.screen.CellAt(x, y).Style.Bg
}

func (tt *Terminal) find(text string) (x, y int) {
	tt.t.Helper()
	before, _, _ := strings.Cut(tt.Until("show "+text, func(screen string) bool { return strings.Contains(screen, text) }), text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// Resize changes the window, which signals a program that it controls.
func (tt *Terminal) Resize(width, height int) {
	tt.t.Helper()
	tt.mu.Lock()
	tt.screen.Resize(width, height)
	tt.mu.Unlock()
	check(tt.t, pty.Setsize(tt.TTY, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
}

// Close hangs up, as closing the window does.
func (tt *Terminal) Close() { tt.keyboard.Close() }

// Until waits for the screen's text to meet a condition, and gives it.
func (tt *Terminal) Until(should string, met func(screen string) bool) string {
	tt.t.Helper()
	deadline := time.After(timeout)
	for {
		tt.mu.Lock()
		screen, changed := tt.screen.String(), tt.changed
		tt.mu.Unlock()
		if met(screen) {
			return screen
		}
		select {
		case <-changed:
		case <-deadline:
			tt.t.Fatalf("the screen should %s:\n%s", should, screen)
		}
	}
}

// Shows waits for a screen that has all of some texts, and gives it. Runs of spaces count as one.
func (tt *Terminal) Shows(texts ...string) string {
	tt.t.Helper()
	return tt.Until(fmt.Sprintf("show %q", texts), func(screen string) bool {
		for _, text := range texts {
			if !has(screen, text) {
				return false
			}
		}
		return true
	})
}

// Lacks waits for a screen that does not have a text.
func (tt *Terminal) Lacks(text string) {
	tt.t.Helper()
	tt.Until(fmt.Sprintf("not show %q", text), func(screen string) bool { return !has(screen, text) })
}

func has(screen, text string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	return strings.Contains(squeeze(screen), squeeze(text))
}

// Output is every byte that has been written to the terminal so far.
func (tt *Terminal) Output() string {
	tt.mu.Lock()
	defer tt.mu.Unlock()
	return tt.output.String()
}

// FullScreen reports whether the alternate screen is the one in view.
func (tt *Terminal) FullScreen() bool {
	tt.mu.Lock()
	defer tt.mu.Unlock()
	return tt.screen.IsAltScreen()
}

// Listening waits for a full-screen program to ask for pastes, by when it has the keyboard raw.
func (tt *Terminal) Listening() {
	tt.t.Helper()
	tt.Until("take pastes", func(string) bool { return strings.Contains(tt.Output(), ansi.SetModeBracketedPaste) })
}

// Restored waits for the terminal to be fit for a shell: the main screen, a cursor, echo, and no mouse or paste codes.
func (tt *Terminal) Restored() {
	tt.t.Helper()
	tt.Until("be restored", func(string) bool {
		tt.mu.Lock()
		defer tt.mu.Unlock()
		return !tt.screen.IsAltScreen() && !tt.screen.CursorHidden() &&
			!tt.modes[ansi.ModeMouseButtonEvent] && !tt.modes[ansi.ModeBracketedPaste]
	})
	tt.awaitMode(true)
}

// Raw waits for a program to take keys one by one.
func (tt *Terminal) Raw() {
	tt.t.Helper()
	tt.awaitMode(false)
}

func (tt *Terminal) awaitMode(cooked bool) {
	tt.t.Helper()
	for deadline := time.Now().Add(timeout); ; time.Sleep(5 * time.Millisecond) { // nothing tells of a change of mode
		state, err := term.GetState(int(tt.TTY.Fd()))
		check(tt.t, err)
		if reflect.DeepEqual(state, tt.cooked) == cooked {
			return
		}
		if time.Now().After(deadline) {
			tt.t.Fatalf("the terminal's mode is %+v, and began as %+v", state, tt.cooked)
		}
	}
}

// A Program is one that runs on a terminal.
type Program struct {
	*os.Process
	tt     *Terminal
	ended  chan struct{}
	status int
}

// Run starts a command on the terminal. It is killed if it outlasts the test.
func (tt *Terminal) Run(cmd *exec.Cmd) *Program {
	tt.t.Helper()
	Attach(cmd, tt.TTY)
	check(tt.t, cmd.Start())
	p := &Program{Process: cmd.Process, tt: tt, ended: make(chan struct{})}
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // the status says it all
		p.status = cmd.ProcessState.ExitCode()
	}()
	tt.t.Cleanup(func() {
		_ = p.Kill() // it fails if the program has ended
		<-p.ended
	})
	return p
}

// Send signals the program.
func (p *Program) Send(signal os.Signal) {
	p.tt.t.Helper()
	check(p.tt.t, p.Signal(signal))
}

// Exits waits for the program to end with a status.
func (p *Program) Exits(status int) {
	p.tt.t.Helper()
	select {
	case <-p.ended:
	case <-time.After(timeout):
		p.tt.t.Fatalf("the program should have ended:\n%s", p.tt.Shows())
	}
	if p.status != status {
		p.tt.t.Fatalf("exit status %d, want %d:\n%s", p.status, status, p.tt.Shows())
	}
}
