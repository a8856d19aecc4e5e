// Package prompt asks questions a line at a time, on a terminal or through pipes.
package prompt

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// ErrLeft says that the player has gone: the input ended, they pressed Ctrl-C, the terminal closed, or the context ended.
var ErrLeft = errors.New("no answer was given")

// A Prompter reads answers from an input and writes to an output.
type Prompter struct {
	io.Writer
	in     io.Reader
	lines  *bufio.Reader
	editor *term.Terminal // nil unless [Interactive]
	typed  bool           // the input was a terminal to begin with
}

// Interactive reports whether both streams are a terminal that can move its cursor.
func Interactive(in io.Reader, out io.Writer) bool {
	_, typed := paint.Terminal(in)
	_, shown := paint.Terminal(out)
	return typed && shown && os.Getenv("TERM") != "dumb"
}

// New prompts on a pair of streams. On a terminal, lines can be edited and recalled.
func New(in io.Reader, out io.Writer) *Prompter {
	p := &Prompter{Writer: out, in: in, lines: bufio.NewReader(in)}
	_, p.typed = paint.Terminal(in)
	if Interactive(in, out) {
		p.editor = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, out}, "")
	}
	return p
}

// Ask reads one answer, or gives [ErrLeft], after which the Prompter must not be asked again.
//
// An answer over [game.MaxEntry] may be cut short, but it stays over the limit, and keeps a 0 if it had one.
func (p *Prompter) Ask(ctx context.Context, question string) (string, error) {
	return p.ask(ctx, question, false)
}

// AskSecret is [Prompter.Ask] with the answer kept off the screen.
func (p *Prompter) AskSecret(ctx context.Context, question string) (string, error) {
	return p.ask(ctx, question, true)
}

func (p *Prompter) ask(ctx context.Context, question string, secret bool) (answer string, err error) {
	defer func() {
		if err == nil {
			return
		}
		fmt.Fprintln(p) // leave the question's line
		if _, open := paint.Terminal(p.in); p.typed && !open {
			err = ErrLeft
		}
	}()
	keyboard, typed := paint.Terminal(p.in)
	if p.editor != nil || typed && secret {
		return p.edit(ctx, keyboard, question, secret)
	}
	if _, err := fmt.Fprint(p, question); err != nil {
		return "", err
	}
	answer, err = await(ctx, p.readLine)
	if err == nil && !typed {
		// Nothing echoes a pipe, so this is what makes the output read as a dialogue.
		const maxEcho = 80
		echo := strings.TrimSpace(play.Printable(answer))
		if secret {
			echo = ""
		}
		fmt.Fprintf(p, "%.*s\n", maxEcho, echo)
	}
	return answer, err
}

func (p *Prompter) edit(ctx context.Context, keyboard *os.File, question string, secret bool) (string, error) {
	cooked, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return "", err
	}
	defer term.Restore(int(keyboard.Fd()), cooked) //nolint:errcheck // it fails only once the terminal has gone
	editor := p.editor
	if editor == nil {
		editor = term.NewTerminal(keyboard, "")
	}
	if width, height := paint.Size(p.Writer); width > 0 {
		_ = editor.SetSize(width, height) // at worst a long line wraps badly
	}
	return await(ctx, func() (string, error) {
		if secret {
			return editor.ReadPassword(question)
		}
		editor.SetPrompt(question)
		return editor.ReadLine()
	})
}

// readLine reads a line of any length in bounded memory.
func (p *Prompter) readLine() (string, error) {
	var line []byte
	for {
		piece, more, err := p.lines.ReadLine()
		switch {
		case err != nil && len(line) == 0:
			return "", err
		case len(line) <= game.MaxEntry:
			line = append(line, piece...)
		case bytes.ContainsAny(piece, "0０") && !bytes.HasSuffix(line, []byte("0")):
			line = append(line, '0')
		}
		if !more {
			return string(line), nil
		}
	}
}

// await gives up on a read, which cannot itself be stopped, when the context ends.
func await(ctx context.Context, read func() (string, error)) (string, error) {
	var (
		line string
		err  error
		done = make(chan struct{})
	)
	go func() {
		defer close(done)
		line, err = read()
		if errors.Is(err, io.EOF) {
			err = ErrLeft
		}
	}()
	select {
	case <-done:
		return line, err
	case <-ctx.Done():
		return "", ErrLeft
	}
}

// Editing reports whether lines are edited on a terminal, where [Prompter.Interject] can be used.
func (p *Prompter) Editing() bool { return p.editor != nil }

// Interject writes a line above the question that is being asked, and keeps what has been typed. Any goroutine may call it.
func (p *Prompter) Interject(line string) { fmt.Fprintln(p.editor, line) }

// OnTerminal reports whether the output is a terminal.
func (p *Prompter) OnTerminal() bool {
	_, shown := paint.Terminal(p.Writer)
	return shown
}

// Wipe clears a terminal's screen and scrollback.
func (p *Prompter) Wipe() {
	switch {
	case !p.OnTerminal():
	case os.Getenv("TERM") == "dumb":
		fmt.Fprint(p, strings.Repeat("\n", 200))
	default:
		fmt.Fprint(p, "\x1b[H\x1b[2J\x1b[3J")
	}
}
