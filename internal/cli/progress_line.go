// This file shows the progress of a long command on one line of a terminal.

package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

// A progressLine is also a writer to the same output, which first wipes the line.
type progressLine struct {
	out     io.Writer
	done    chan struct{}
	updates sync.WaitGroup

	mu      sync.Mutex
	width   int  // of the text that is showing
	midLine bool // other output has begun a line, which an update would overwrite
}

// showProgress shows the status twice a second if the output is a terminal, so a quick command shows none.
func showProgress(out io.Writer, status func() string) *progressLine {
	line := &progressLine{out: out, done: make(chan struct{})}
	if _, ok := paint.Terminal(out); !ok {
		return line
	}
	began, ticks := time.Now(), time.Tick(time.Second/2)
	line.updates.Go(func() {
		for {
			select {
			case <-ticks:
				line.show(fmt.Sprintf("%d s: %s. Ctrl-C stops.", int(time.Since(began).Seconds()), status()))
			case <-line.done:
				return
			}
		}
	})
	return line
}

func (line *progressLine) show(text string) {
	line.mu.Lock()
	defer line.mu.Unlock()
	if !line.midLine {
		line.width = max(line.width, len(text))
		fmt.Fprintf(line.out, "\r%-*s", line.width, text)
	}
}

func (line *progressLine) Write(text []byte) (int, error) {
	line.mu.Lock()
	defer line.mu.Unlock()
	line.wipe()
	if len(text) > 0 {
		line.midLine = text[len(text)-1] != '\n'
	}
	return line.out.Write(text)
}

// stop ends the updates and wipes the line.
func (line *progressLine) stop() {
	close(line.done)
	line.updates.Wait()
	line.mu.Lock()
	defer line.mu.Unlock()
	line.wipe()
}

func (line *progressLine) wipe() {
	if line.width > 0 {
		fmt.Fprintf(line.out, "\r%*s\r", line.width+len("^C"), "") // the terminal echoes an interrupt
		line.width = 0
	}
}
