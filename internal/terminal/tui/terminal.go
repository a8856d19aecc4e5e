package tui

import (
	"bytes"
	"io"
	"os"
	"strings"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// A window is a terminal on which the first frame is already showing.
// Bubble Tea draws only on the tick of a timer, and the first tick is longer in coming than all the rest of the start.
type window struct {
	term.File
	taken atomic.Bool // Bubble Tea has taken the alternate screen over, and will leave it
}

func openWindow(terminal *os.File, first block) *window {
	// A terminal that cannot be written to is Bubble Tea's to report.
	_, _ = io.WriteString(terminal, ansi.SetModeAltScreenSaveCursor+ansi.HideCursor+ansi.CursorHomePosition+
		ansi.EraseEntireScreen+strings.Join(first.lines, "\r\n"))
	return &window{File: terminal}
}

// Write drops Bubble Tea's own first switch of screens, with which some terminals would forget the shell's cursor.
func (w *window) Write(p []byte) (int, error) {
	before, after, switches := bytes.Cut(p, []byte(ansi.SetModeAltScreenSaveCursor))
	if !switches || w.taken.Swap(true) {
		return w.File.Write(p)
	}
	_, err := io.WriteString(w.File, string(before)+ansi.CursorHomePosition+ansi.EraseEntireScreen+string(after))
	return len(p), err
}

// release restores the screen if Bubble Tea stopped before its first frame.
func (w *window) release() {
	if !w.taken.Swap(true) {
		_, _ = io.WriteString(w.File, ansi.ResetModeAltScreenSaveCursor+ansi.ShowCursor)
	}
}

// A keyboard tells of the end of its input, after which Bubble Tea would wait for ever.
type keyboard struct {
	*os.File
	hangUp func()
}

func (k keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	if err != nil {
		k.hangUp()
	}
	return n, err
}
