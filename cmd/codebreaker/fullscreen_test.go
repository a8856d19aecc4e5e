//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
)

func TestFullScreenIsTheDefault(t *testing.T) {
	for _, answers := range []bool{true, false} {
		t.Run(fmt.Sprint("answers queries: ", answers), func(t *testing.T) {
			c := newConsole(t)
			if !answers {
				c.Mute()
			}
			p := c.play("--secret RGIV")
			c.Shows("Lives: 8")
			c.Type("royg", termtest.Enter, "rgiv", termtest.Enter)
			c.Shows("YOU WIN", "Score: 87")
			if !c.FullScreen() {
				t.Error("the game is not on the alternate screen")
			}
			c.Type("n")
			p.Exits(0)
			c.Restored()
		})
	}
}

func TestFullScreenBossKeyLeavesTheScreenAsItWas(t *testing.T) {
	c := newConsole(t)
	c.Run(c.command("sh", "-c", "echo quarterly; echo figures; codebreaker "+superGame+"; echo ended $?"))
	c.Shows("Lives: 12")
	c.Type(superGuess, "0")
	if screen := strings.Fields(c.Shows("ended")); !slices.Equal(screen, []string{"quarterly", "figures", "ended", "0"}) {
		t.Errorf("the screen has %q", screen)
	}
	c.Restored()
	c.resumes()
}

func TestFullScreenTakesKeysTypedBeforeItOpens(t *testing.T) {
	c := newConsole(t)
	c.Type(superGuess, "0")
	c.play(superGame).Exits(0)
	c.Restored()
	c.resumes()
}

func TestFullScreenSurvivesSIGQUIT(t *testing.T) {
	c := newConsole(t)
	p := c.play("")
	c.Listening()
	p.Send(syscall.SIGQUIT)
	p.Exits(0)
	c.Restored()
}

func TestCtrlZWithoutJobControlPlaysOn(t *testing.T) {
	c := newConsole(t)
	c.play("--secret RGIV")
	c.Listening()
	c.Type(termtest.CtrlZ)
	c.Shows("cannot be suspended")
	c.Type("rgiv", termtest.Enter)
	c.Shows("YOU WIN")
}

func TestCtrlZSuspendsUnderAShell(t *testing.T) {
	c := newConsole(t)
	c.Run(c.command("sh", "-mc", "codebreaker --secret RGIV; echo stopped; read line; fg"))
	c.Listening()
	c.Type(termtest.CtrlZ)
	c.Shows("stopped")
	c.Restored()
	c.Type(termtest.Enter)
	c.Shows("Lives: 8")
	c.Raw()
	c.Type("rgiv", termtest.Enter)
	c.Shows("YOU WIN")
}

func TestFullScreenFollowsTheWindow(t *testing.T) {
	c := newConsole(t)
	c.play("--secret RGIV")
	c.Listening()
	c.Type("royg", termtest.Enter)
	c.Shows("Lives: 7")
	c.Resize(30, 10)
	c.Shows("too small", "30x10", "0 exit")
	c.Resize(44, 24)
	c.Shows("Lives: 7", "R O Y G")
	c.Resize(120, 40)
	c.Shows("Lives: 7", "▃▅▅▅▃")
}

func TestFullScreenKeepsToWhatTheTerminalHas(t *testing.T) {
	has := func(text string) func(string) bool {
		return func(out string) bool { return strings.Contains(out, text) }
	}
	beyondASCII := func(out string) bool {
		return strings.ContainsFunc(out, func(c rune) bool { return c > unicode.MaxASCII })
	}
	for env, test := range map[string]struct{ uses, avoids func(string) bool }{
		"COLORTERM=truecolor": {has("8;2;"), has("8;5;")},
		"TERM=xterm-256color": {has("8;5;"), has("8;2;")},
		"TERM=linux":          {colorCode.MatchString, has("8;5;")},
		"NO_COLOR=1":          {has("(R)"), colorCode.MatchString},
		"LANG=C":              {colorCode.MatchString, beyondASCII},
	} {
		t.Run(env, func(t *testing.T) {
			c := newConsole(t, env)
			c.play("--secret RGIV")
			c.Listening()
			c.Type("royg", termtest.Enter, "rgiv", termtest.Enter)
			c.Shows("YOU WIN")
			if out := c.Output(); !test.uses(out) || test.avoids(out) {
				t.Errorf("it wrote %q", out)
			}
		})
	}
}

func TestFullScreenShowsNotices(t *testing.T) {
	c := newConsole(t, "XDG_DATA_HOME="+os.DevNull)
	c.play("--daily --rules super")
	c.Shows("This game has its own rules:", "This game will not be saved")
	c.Type("!y", "y")
	c.Lacks("daily")
	c.Shows("This game will not be saved")
}

// BenchmarkFirstFrame times the start of the real program, up to a whole board on a terminal that answers no queries.
// Each start is paired with a run of an empty Go program, and x-empty is the ratio of their medians.
func BenchmarkFirstFrame(b *testing.B) {
	folder := b.TempDir()
	source := filepath.Join(folder, "empty.go")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	program, empty, env := filepath.Join(folder, "codebreaker"), filepath.Join(folder, "empty"), append(consoleEnv(b), "COLORTERM=truecolor")
	for binary, from := range map[string]string{program: ".", empty: source} {
		build := exec.Command("go", "build", "-o", binary, from)
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if out, err := build.CombinedOutput(); err != nil {
			b.Fatalf("%v\n%s", err, out)
		}
	}
	start := func(binary, awaited string) time.Duration {
		keyboard, tty := termtest.Open(b, 80, 24)
		defer keyboard.Close()
		cmd := exec.Command(binary)
		cmd.Env = env
		termtest.Attach(cmd, tty)
		began := time.Now()
		if err := cmd.Start(); err != nil {
			b.Fatal(err)
		}
		tty.Close()
		if awaited == "" {
			_ = cmd.Wait() // it cannot fail
			return time.Since(began)
		}
		defer cmd.Wait()         //nolint:errcheck // it is killed
		defer cmd.Process.Kill() //nolint:errcheck // it is ours
		var seen bytes.Buffer
		for buffer := make([]byte, 1<<16); !strings.Contains(seen.String(), awaited); {
			n, err := keyboard.Read(buffer)
			seen.Write(buffer[:n])
			if err != nil {
				b.Fatalf("%v after %q", err, &seen)
			}
		}
		return time.Since(began)
	}
	const lastLine = "menu"
	start(program, lastLine) // makes the store, and the game that the rest resume
	var frames, empties []time.Duration
	for b.Loop() {
		frames, empties = append(frames, start(program, lastLine)), append(empties, start(empty, ""))
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(median(frames), "ns/op")
	b.ReportMetric(median(empties), "empty-ns/op")
	b.ReportMetric(median(frames)/median(empties), "x-empty")
}
