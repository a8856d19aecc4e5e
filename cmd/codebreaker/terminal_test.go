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

// A console is a terminal of 80 by 24 and an empty home folder, at which to run the real program.
type console struct {
	*termtest.Terminal
	t   *testing.T
	env []string
}

func newConsole(t *testing.T, env ...string) *console {
	t.Parallel()
	return &console{termtest.New(t, 80, 24), t, append(consoleEnv(t), env...)}
}

func consoleEnv(t testing.TB) []string {
	home := t.TempDir()
	return []string{
		"PATH=" + os.Getenv("PATH"), "GOCOVERDIR=" + os.Getenv("GOCOVERDIR"), "HOME=" + home, "XDG_DATA_HOME=" + filepath.Join(home, "data"),
		"TERM=xterm-256color", "LANG=en_GB.UTF-8",
	}
}

func (c *console) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = c.env
	return cmd
}

func (c *console) play(flags string) *termtest.Program {
	c.t.Helper()
	return c.Run(c.command("codebreaker", strings.Fields(flags)...))
}

// resumes checks, through pipes, that superGame is waiting after superGuess.
func (c *console) resumes() {
	c.t.Helper()
	out, err := c.command("codebreaker", "--game", "1").CombinedOutput()
	if err != nil || !strings.Contains(string(out), "Resuming") || !strings.Contains(string(out), "Lives: 11\n") {
		c.t.Errorf("the game should resume with 11 lives: %v\n%s", err, out)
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
func (c *console) answer(keys ...string) {
	c.t.Helper()
	c.Until("end in a prompt", func(screen string) bool {
		screen = strings.TrimSpace(screen)
		return strings.HasSuffix(screen, "to exit:") || strings.HasSuffix(screen, "(Y/N)?")
	})
	c.Type(keys...)
}

func TestLineGameShowsTheWholeHistoryInColour(t *testing.T) {
	c := newConsole(t)
	c.play("--plain --secret RGIV")
	c.answer("royg", termtest.Enter)
	c.Shows("Lives: 7")
	c.answer("bbiv", termtest.Enter)
	c.Shows("Lives: 6 Code: R _ _ _ Guessed: R O Y G Clues: 1 Code: _ _ I V Guessed: B B I V Clues: 0")
	if red, orange := c.Background("R  O  Y  G"), c.Background("O  Y  G"); red == nil || orange == nil || red == orange {
		t.Errorf("R is on %v and O on %v, want a colour for each", red, orange)
	}
	if c.FullScreen() {
		t.Error("--plain took the full screen")
	}
}

func TestLineGameWithoutColour(t *testing.T) {
	for _, test := range []struct{ env, flags string }{{"NO_COLOR=1", "--plain"}, {"TERM=dumb", ""}} {
		t.Run(test.env, func(t *testing.T) {
			c := newConsole(t, test.env)
			c.play(test.flags + " --secret RGIV")
			c.answer("rgiv", termtest.Enter)
			c.Shows("Guessed: R G I V", "YOU WIN")
			if out := c.Output(); colorCode.MatchString(out) || test.env == "TERM=dumb" && strings.Contains(out, "\x1b") {
				t.Errorf("there are escape codes in %q", out)
			}
		})
	}
}

func TestLineGameEditsAndRecallsLines(t *testing.T) {
	c := newConsole(t)
	c.play("--plain --secret RGIV")
	c.Shows("to exit:")
	c.Raw()
	c.Type("rygx", termtest.Backspace, termtest.Left, termtest.Left, "o", termtest.Enter)
	c.Shows("Guessed: R O Y G")
	c.answer()
	c.Raw()
	c.Type(termtest.Up, termtest.Backspace, "v", termtest.Enter)
	c.Shows("Guessed: R O Y V")
}

func TestLineGameTakesLinesTypedAhead(t *testing.T) {
	c := newConsole(t)
	c.Type("royg\rbbbb\rrgiv\rn\r")
	c.play("--plain --secret RGIV").Exits(0)
	c.Shows("Score: 74")
}

func TestLineGameTellsTheSkillAboveTheQuestion(t *testing.T) {
	c := newConsole(t)
	p := c.play("--plain --secret RGIV")
	c.answer("rgiv", termtest.Enter)
	c.Shows("Score: 100", "out of 100.")
	c.answer("n", termtest.Enter)
	p.Exits(0)
}

func TestLineGameBossKeyWipesTheScreen(t *testing.T) {
	c := newConsole(t)
	p := c.play("--plain " + superGame)
	c.answer(superGuess)
	c.Shows("Lives: 11")
	c.answer("ab0", termtest.Enter)
	p.Exits(0)
	c.Until("be empty", func(screen string) bool { return strings.TrimSpace(screen) == "" })
	if !strings.Contains(c.Output(), "\x1b[3J") {
		t.Error("the scrollback was not wiped")
	}
	c.Restored()
	c.resumes()
}

func TestLogoutAsksBeforeTheKeyIsLost(t *testing.T) {
	c := newConsole(t)
	site, stop, err := startServer(t.TempDir(), c.env)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if err := c.command("codebreaker", "login", site).Run(); err != nil {
		t.Fatal(err)
	}
	for _, turn := range []struct {
		answer, says string
		status       int
	}{{"n", "key was kept", 1}, {"y", "Logged out", 0}} {
		p := c.play("logout " + site)
		c.answer(turn.answer, termtest.Enter)
		p.Exits(turn.status)
		c.Shows("--show-key", turn.says)
	}
}

// waysToLeave are those that both front ends have, besides the boss key and a closed terminal.
var waysToLeave = map[string]func(*console, *termtest.Program){
	"Ctrl-C":  func(c *console, _ *termtest.Program) { c.Type("ab", termtest.CtrlC) },
	"Ctrl-D":  func(c *console, _ *termtest.Program) { c.Type(termtest.CtrlD) },
	"SIGINT":  func(_ *console, p *termtest.Program) { p.Send(syscall.SIGINT) },
	"SIGTERM": func(_ *console, p *termtest.Program) { p.Send(syscall.SIGTERM) },
	"SIGHUP":  func(_ *console, p *termtest.Program) { p.Send(syscall.SIGHUP) },
}

// Both front ends leave the terminal as they found it, and the game for next time.
func TestLeavingATerminal(t *testing.T) {
	for frontEnd, flags := range map[string]string{"line game": "--plain " + superGame, "full screen": superGame} {
		begin := func(t *testing.T) (*console, *termtest.Program) {
			c := newConsole(t)
			p := c.play(flags)
			c.Shows("Lives: 12")
			c.Type(superGuess)
			c.Shows("Lives: 11")
			c.Raw()
			return c, p
		}
		for way, leave := range waysToLeave {
			t.Run(frontEnd+"/"+way, func(t *testing.T) {
				c, p := begin(t)
				leave(c, p)
				p.Exits(0)
				c.Restored()
				c.resumes()
			})
		}
		t.Run(frontEnd+"/closed terminal", func(t *testing.T) {
			c, p := begin(t)
			c.Close()
			p.Exits(0)
			c.resumes()
		})
	}
}
