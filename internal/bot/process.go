// This file runs the bot's program, and exchanges lines with it.

package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// exitTimeout is how long a bot has to end by itself, once its input is closed.
const exitTimeout = time.Second

// A process is a running bot.
type process struct {
	stdin   io.WriteCloser
	stdout  *bufio.Reader
	timeout time.Duration
	waited  atomic.Int32 // the watchdog's ticks since the bot was last asked
	late    atomic.Bool  // the watchdog has stopped the bot

	kill func() // ends the bot and its children at once

	// stop closes the bot's input, waits for it to end, and then kills whatever is left of it. It returns how it ended.
	stop func() *os.ProcessState
}

// startProcess starts a bot, which is killed if the context ends.
func startProcess(ctx context.Context, command []string, stderr io.Writer, timeout time.Duration) (*process, error) {
	// Unlike cmd.StdoutPipe, this pipe stays open after the bot ends, so that what it wrote last can be read.
	stdout, botStdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer botStdout.Close()

	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = botStdout, stderr, exitTimeout
	useOwnProcessGroup(cmd)
	stdin, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		stdout.Close()
		return nil, fmt.Errorf("cannot start the bot: %w\n%s", err, nameProgram)
	}

	kill := sync.OnceFunc(func() { killProcessGroup(cmd.Process) })
	killAndClose := func() {
		kill()
		stdout.Close() // ends a read even if a child that left the group holds the pipe
	}
	stopForwarding := forwardJobControl(cmd.Process)
	cancelKill := context.AfterFunc(ctx, killAndClose)
	p := &process{stdin: stdin, stdout: bufio.NewReader(stdout), timeout: timeout, kill: kill}
	p.stop = sync.OnceValue(func() *os.ProcessState {
		defer cancelKill()
		defer stopForwarding()
		stdin.Close()
		time.AfterFunc(exitTimeout, killAndClose)
		_ = cmd.Wait() // the state says how it ended
		kill()
		return cmd.ProcessState
	})
	go p.watch(ctx)
	return p, nil
}

// ticksPerTimeout is how finely the watchdog divides a move's time.
const ticksPerTimeout = 32

// watch stops a bot that takes too long over a move, and returns then or when the context ends. It counts ticks,
// since a ticker drops those that it misses: so the time for which Ctrl-Z suspends the run is not held against the bot.
func (p *process) watch(ctx context.Context) {
	ticks := time.Tick(p.timeout/ticksPerTimeout + 1)
	for p.waited.Load() <= ticksPerTimeout { // one more, as the first tick of a move comes early
		select {
		case <-ticks:
			p.waited.Add(1)
		case <-ctx.Done():
			return
		}
	}
	p.late.Store(true)
	p.stop()
}

// ask sends the bot a line, and returns the line that it writes back.
func (p *process) ask(request []byte) (string, error) {
	p.waited.Store(0)
	_, _ = p.stdin.Write(append(request, '\n')) // if the bot has ended, the read below shows it
	line, err := p.stdout.ReadSlice('\n')
	inTime := !p.late.Load()
	reply := strings.TrimSpace(string(line))

	switch {
	case !inTime && reply != "": // a program's buffered output is written when it ends
		return "", fmt.Errorf("the bot's guess came only when its input was closed, after %v.\n%s", p.timeout, flushOutput)
	case !inTime:
		return "", fmt.Errorf("the bot gave no guess in %v. If it needs longer, raise --timeout.\n%s", p.timeout, flushOutput)
	case errors.Is(err, bufio.ErrBufferFull):
		return "", fmt.Errorf("the bot wrote a line of over %d bytes.\n%s", len(line), onlyGuesses)
	case err != nil && reply == "":
		return "", fmt.Errorf("the bot stopped (%v).\n%s", p.stop(), keepRunning)
	case p.stdout.Buffered() > 0: // the extra line would be taken for the next guess
		return "", fmt.Errorf("the bot wrote more than one line for a move, the first being %.60q.\n%s", reply, onlyGuesses)
	}
	return reply, nil
}

// Advice for the usual faults of a new bot.
const (
	nameProgram = "After --, give the program and then its arguments, without quotes: -- python3 bot.py"
	flushOutput = "A guess must end with a newline and be flushed: print(guess, flush=True)."
	keepRunning = "It must answer each line that it reads, game after game, until its input ends."
	onlyGuesses = "Standard output is for guesses only: write anything else to standard error."
)
