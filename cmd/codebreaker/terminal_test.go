//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"codebreaker.example/codebreaker.git/internal/terminal/termtest"
)

// A desk is a terminal of 80 by 24 and an empty home folder, at which to run the real program.
type desk struct {
	*termtest.Terminal
	t   *testing.T
	env []string
}

func newDesk(t *testing.T, env ...string) *desk {
	t.Parallel()
	return &desk{termtest.New(t, 80, 24), t, append(deskEnv(t), env...)}
}

func deskEnv(t testing.TB) []string {
	home := t.TempDir()
	return []string{
		"PATH=" + os.Getenv("PATH"), "GOCOVERDIR=" + os.Getenv("GOCOVERDIR"), "HOME=" + home, "XDG_DATA_HOME=" + filepath.Join(home, "data"),
		"TERM=xterm-256color", "LANG=en_GB.UTF-8",
	}
}

func (d *desk) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = d.env
	return cmd
}

func (d *desk) play(flags string) *termtest.Program {
	d.t.Helper()
	return d.Run(d.command("codebreaker", strings.Fields(flags)...))
}

// resumes checks, through pipes, that superGame is waiting after superGuess.
func (d *desk) resumes() {
	d.t.Helper()
	out, err := d.command("codebreaker", "--game", "1").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "Resuming") || !strings.Contains(string(out), "Lives: 11\n") {
		d.t.Errorf("the game should resume with 11 lives: %v\n%s", err, out)
	}
}

// A game, and a guess that does not end it.
const (
	superGame  = "--rules super --secret HGFED"
	superGuess = "aabbc" + termtest.Enter
)

// colorCode matches an escape code that sets a colour.
var colorCode = regexp.MustCompile(`\x1b\[(\d+;)*([349][0-8]|10[0-7])[;m]`)

// answer waits for the line game's prompt, and types at it.
func (d *desk) answer(keys ...string) {
	d.t.Helper()
	d.Until("end in a prompt", func(screen string) bool {
		screen = strings.TrimSpace(screen)
		return strings.HasSuffix(screen, "to exit:") || strings.HasSuffix(screen, "(Y/N)?")
	})
	d.Type(keys...)
}

func TestLineGameShowsTheWholeHistoryInColour(t *testing.T) {
	d := newDesk(t)
	d.play("--plain --secret RGIV")
	d.answer("royg", termtest.Enter)
	d.Shows("Lives: 7")
	d.answer("bbiv", termtest.Enter)
	d.Shows("Lives: 6 Code: R _ _ _ Guessed: R O Y G Clues: 1 Code: _ _ I V Guessed: B B I V Clues: 0")
	if red, orange := d.Background("R  O  Y  G"), d.Background("O  Y  G"); red == nil || orange == nil || red == orange {
		t.Errorf("R is on %v and O on %v, want a colour for each", red, orange)
	}
	if d.FullScreen() {
		t.Error("--plain took the full screen")
	}
}

func TestLineGameWithoutColour(t *testing.T) {
	for _, test := range []struct{ env, flags string }{{"NO_COLOR=1", "--plain"}, {"TERM=dumb", ""}} {
		t.Run(test.env, func(t *testing.T) {
			d := newDesk(t, test.env)
			d.play(test.flags + " --secret RGIV")
			d.answer("rgiv", termtest.Enter)
			d.Shows("Guessed: R G I V", "YOU WIN")
			if out := d.Output(); strings.Contains(out, "\x1b") {
				t.Errorf("there are escape codes in %q", out)
			}
		})
	}
}

func TestLineGameEditsAndRecallsLines(t *testing.T) {
	d := newDesk(t)
	d.play("--plain --secret RGIV")
	d.Shows("to exit:")
	d.Raw()
	d.Type("rygx", termtest.Backspace, termtest.Left, termtest.Left, "o", termtest.Enter)
	d.Shows("Guessed: R O Y G")
	d.answer()
	d.Raw()
	d.Type(termtest.Up, termtest.Backspace, "v", termtest.Enter)
	d.Shows("Guessed: R O Y V")
}

func TestLineGameTakesLinesTypedAhead(t *testing.T) {
	d := newDesk(t)
	d.Type("royg\rbbbb\rrgiv\rn\r")
	d.play("--plain --secret RGIV").Exits(0)
	d.Shows("Score: 74")
}

func TestLineGameTellsTheSkillAboveTheQuestion(t *testing.T) {
	d := newDesk(t)
	p := d.play("--plain --secret RGIV")
	d.answer("rgiv", termtest.Enter)
	d.Shows("Score: 100", "out of 100.")
	d.answer("n", termtest.Enter)
	p.Exits(0)
}

func TestLineGameBossKeyWipesTheScreen(t *testing.T) {
	d := newDesk(t)
	p := d.play("--plain " + superGame)
	d.answer(superGuess)
	d.Shows("Lives: 11")
	d.answer("ab0", termtest.Enter)
	p.Exits(0)
	d.Until("be empty", func(screen string) bool { return strings.TrimSpace(screen) == "" })
	if !strings.Contains(d.Output(), "\x1b[3J") {
		t.Error("the scrollback was not wiped")
	}
	d.Restored()
	d.resumes()
}

func TestLogoutAsksBeforeTheKeyIsLost(t *testing.T) {
	d := newDesk(t)
	site, stop, err := startServer(t.TempDir(), d.env)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if err := d.command("codebreaker", "login", site).Run(); err != nil {
		t.Fatal(err)
	}
	for _, turn := range []struct {
		answer, says string
		status       int
	}{{"n", "key was kept", 1}, {"y", "Logged out", 0}} {
		p := d.play("logout " + site)
		d.answer(turn.answer, termtest.Enter)
		p.Exits(turn.status)
		d.Shows("--show-key", turn.says)
	}
}

// waysToLeave are those that both front ends have, besides the boss key and a closed terminal.
var waysToLeave = map[string]func(*desk, *termtest.Program){
	"Ctrl-C":  func(d *desk, _ *termtest.Program) { d.Type("ab", termtest.CtrlC) },
	"Ctrl-D":  func(d *desk, _ *termtest.Program) { d.Type(termtest.CtrlD) },
	"SIGINT":  func(_ *desk, p *termtest.Program) { p.Send(syscall.SIGINT) },
	"SIGTERM": func(_ *desk, p *termtest.Program) { p.Send(syscall.SIGTERM) },
	"SIGHUP":  func(_ *desk, p *termtest.Program) { p.Send(syscall.SIGHUP) },
}

// Both front ends leave the terminal as they found it, and the game for next time.
func TestLeavingATerminal(t *testing.T) {
	for frontEnd, flags := range map[string]string{"line game": "--plain " + superGame, "full screen": superGame} {
		begin := func(t *testing.T) (*desk, *termtest.Program) {
			d := newDesk(t)
			p := d.play(flags)
			d.Shows("Lives: 12")
			d.Type(superGuess)
			d.Shows("Lives: 11")
			d.Raw()
			return d, p
		}
		for way, leave := range waysToLeave {
			t.Run(frontEnd+"/"+way, func(t *testing.T) {
				d, p := begin(t)
				leave(d, p)
				p.Exits(0)
				d.Restored()
				d.resumes()
			})
		}
		t.Run(frontEnd+"/closed terminal", func(t *testing.T) {
			d, p := begin(t)
			d.Close()
			p.Exits(0)
			d.resumes()
		})
	}
}
