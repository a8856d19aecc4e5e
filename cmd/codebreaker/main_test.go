package main

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// TestMain puts the real program on the PATH, as codebreaker.
func TestMain(m *testing.M) {
	testscript.Main(cleanupM{m}, map[string]func(){"codebreaker": main})
}

// A cleanupM cleans up within Run, since testscript exits straight after.
type cleanupM struct{ *testing.M }

func (m cleanupM) Run() int {
	defer storetest.Stop()
	return m.M.Run()
}

// TestScripts plays the terminal sessions in testdata/script, each in an empty home folder.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 filepath.Join("testdata", "script"),
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"type": typeLines, "exits": exits, "serve": serve},
	})
}

// typeLines writes each argument as a line of the file "typed", for stdin to read: type ROYG 'give up' n
func typeLines(ts *testscript.TestScript, _ bool, lines []string) {
	var text []byte
	for _, line := range lines {
		text = append(append(text, line...), '\n')
	}
	ts.Check(os.WriteFile(ts.MkAbs("typed"), text, 0o600))
}

// exits runs a program and checks its exit status: exits 2 codebreaker --nope
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// serve runs a server on a free port until the script ends, and puts its URL in a variable: serve SITE --db site.db
func serve(ts *testscript.TestScript, _ bool, args []string) {
	site, stop, err := startServer(ts.MkAbs("."), append(os.Environ(), "XDG_DATA_HOME="+ts.Getenv("XDG_DATA_HOME")), args[1:]...)
	ts.Check(err)
	ts.Defer(stop)
	ts.Setenv(args[0], site)
}

func startServer(folder string, env []string, flags ...string) (site string, stop func(), err error) {
	cmd := exec.Command("codebreaker", append([]string{"serve", "--addr", "127.0.0.1:0"}, flags...)...)
	cmd.Dir, cmd.Env = folder, env
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return "", nil, err
	}
	line, err := bufio.NewReader(out).ReadString('\n') // it fails only if the server has ended
	return strings.TrimSpace(strings.TrimPrefix(line, "Listening on ")), func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}, err
}
