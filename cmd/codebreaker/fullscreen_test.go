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
			d := newDesk(t)
			if !answers {
				d.Mute()
			}
			p := d.play("--secret RGIV")
			d.Shows("Lives: 8")
			d.Type("royg", termtest.Enter, "rgiv", termtest.Enter)
			d.Shows("YOU WIN", "Score: 87")
			if !d.FullScreen() {
				t.Error("the game is not on the alternate screen")
			}
			d.Type("n")
			p.Exits(0)
			d.Restored()
		})
	}
}

func TestFullScreenBossKeyLeavesTheScreenAsItWas(t *testing.T) {
	d := newDesk(t)
	d.Run(d.command("sh", "-c", "echo quarterly; echo figures; codebreaker "+superGame+"; echo ended $?"))
	d.Shows("Lives: 12")
	d.Type(superGuess, "0")
	if screen := strings.Fields(d.Shows("ended")); !slices.Equal(screen, []string{"quarterly", "figures", "ended", "0"}) {
		t.Errorf("the screen has %q", screen)
	}
	d.Restored()
	d.resumes()
}

func TestFullScreenTakesKeysTypedBeforeItOpens(t *testing.T) {
	d := newDesk(t)
	d.Type(superGuess, "0")
	d.play(superGame).Exits(0)
	d.Restored()
	d.resumes()
}

func TestFullScreenSurvivesSIGQUIT(t *testing.T) {
	d := newDesk(t)
	p := d.play("")
	d.Listening()
	p.Send(syscall.SIGQUIT)
	p.Exits(0)
	d.Restored()
}

func TestCtrlZWithoutJobControlPlaysOn(t *testing.T) {
	d := newDesk(t)
	d.play("--secret RGIV")
	d.Listening()
	d.Type(termtest.CtrlZ)
	d.Shows("cannot be suspended")
	d.Type("rgiv", termtest.Enter)
	d.Shows("YOU WIN")
}

func TestCtrlZSuspendsUnderAShell(t *testing.T) {
	d := newDesk(t)
	d.Run(d.command("sh", "-mc", "codebreaker --secret RGIV; echo stopped; read line; fg"))
	d.Listening()
	d.Type(termtest.CtrlZ)
	d.Shows("stopped")
	d.Restored()
	d.Type(termtest.Enter)
	d.Shows("Lives: 8")
	d.Raw()
	d.Type("rgiv", termtest.Enter)
	d.Shows("YOU WIN")
}

func TestFullScreenFollowsTheWindow(t *testing.T) {
	d := newDesk(t)
	d.play("--secret RGIV")
	d.Listening()
	d.Type("royg", termtest.Enter)
	d.Shows("Lives: 7")
	d.Resize(30, 10)
	d.Shows("too small", "30x10", "0 exit")
	d.Resize(44, 24)
	d.Shows("Lives: 7", "R O Y G")
	d.Resize(120, 40)
	d.Shows("Lives: 7", "▃▅▅▅▃")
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
			d := newDesk(t, env)
			d.play("--secret RGIV")
			d.Listening()
			d.Type("royg", termtest.Enter, "rgiv", termtest.Enter)
			d.Shows("YOU WIN")
			if out := d.Output(); !test.uses(out) || test.avoids(out) {
				t.Errorf("it wrote %q", out)
			}
		})
	}
}

func TestFullScreenShowsNotices(t *testing.T) {
	d := newDesk(t, "XDG_DATA_HOME="+os.DevNull)
	d.play("--daily --rules super")
	d.Shows("This game has its own rules:", "This game will not be saved")
	d.Type("!y", "y")
	d.Lacks("daily")
	d.Shows("This game will not be saved")
}

// BenchmarkFirstFrame times the start of the real program, up to a whole board on a terminal that answers no queries.
// Each start is paired with a run of an empty Go program, and x-empty is the ratio of their medians.
func BenchmarkFirstFrame(b *testing.B) {
	folder := b.TempDir()
	source := filepath.Join(folder, "empty.go")
	if err := os.WriteFile(source, []byte("package main\n\nfunc main() {}\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	program, empty, env := filepath.Join(folder, "codebreaker"), filepath.Join(folder, "empty"), append(deskEnv(b), "COLORTERM=truecolor")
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
			if seen.Write(buffer[:n]); err != nil {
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
