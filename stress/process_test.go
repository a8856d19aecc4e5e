package stress

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// programs is the folder that they are built in.
var programs string

func TestMain(m *testing.M) {
	var err error
	programs, err = os.MkdirTemp("", "stress")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(programs)
	defer storetest.Stop()
	m.Run()
}

var build = sync.OnceValues(func() ([]byte, error) {
	// The test cache sees what a test reads, and not what the compiler does: this makes a change to the program run these again.
	for _, source := range []string{"../go.mod", "../cmd", "../internal", "testdata"} {
		if err := filepath.WalkDir(source, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return nil, err
		}
	}
	return exec.Command("go", "build", "-o", programs, "../cmd/codebreaker", "./testdata/empty", "./testdata/bare").CombinedOutput()
})

// command runs codebreaker, empty or bare.
func command(tb testing.TB, program string, args ...string) *exec.Cmd {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it builds the program and puts it under load")
	}
	if out, err := build(); err != nil {
		tb.Fatalf("%v: %s", err, out)
	}
	return exec.CommandContext(tb.Context(), filepath.Join(programs, program), args...)
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// A process is a program that is running, until the test ends at the latest.
type process struct {
	*exec.Cmd
	keyboard io.Writer
	screen   *bufio.Reader
	site     string // where a server listens
}

func start(tb testing.TB, cmd *exec.Cmd) *process {
	tb.Helper()
	in, err := cmd.StdinPipe()
	must(tb, err)
	out, err := cmd.StdoutPipe()
	must(tb, err)
	must(tb, cmd.Start())
	p := &process{Cmd: cmd, keyboard: in, screen: bufio.NewReader(out)}
	tb.Cleanup(p.kill)
	return p
}

// await reads the output up to the end of some text, and returns it.
func (p *process) await(tb testing.TB, text string) string {
	tb.Helper()
	var seen strings.Builder
	for !strings.HasSuffix(seen.String(), text) {
		more, err := p.screen.ReadString(text[len(text)-1])
		seen.WriteString(more)
		if err != nil {
			tb.Fatalf("%s ended before %q: %s", p.Args, text, &seen)
		}
	}
	return seen.String()
}

// kill is kill -9.
func (p *process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

// peakMB is the most that has been resident so far, which only Linux tells.
func (p *process) peakMB(tb testing.TB) (megabytes float64) {
	tb.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	if err != nil {
		tb.Skip("memory is measured on Linux only")
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(peak, &megabytes)
	must(tb, err)
	return megabytes * 1024 / 1e6
}

func listening(tb testing.TB, cmd *exec.Cmd) *process {
	tb.Helper()
	p := start(tb, cmd)
	p.site = strings.TrimSpace(strings.TrimPrefix(p.await(tb, "\n"), "Listening on "))
	return p
}

// serveCommand has a host's defaults, its log of requests included, but no rate limit.
func serveCommand(tb testing.TB, location string, flags ...string) *exec.Cmd {
	tb.Helper()
	return command(tb, "codebreaker", append([]string{"serve", "--db", location, "--addr", "127.0.0.1:0", "--rate-limit", "0"}, flags...)...)
}

func serve(tb testing.TB, location string, flags ...string) *process {
	tb.Helper()
	return listening(tb, serveCommand(tb, location, flags...))
}
