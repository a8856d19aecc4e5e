package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts the real program on the PATH, as codebreaker.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"codebreaker": main})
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
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"type": typeLines, "exits": exits},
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
