//go:build unix

package main

import (
	"bufio"
	"io"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startBot runs a shell script as the bot, in a process group like a shell's job. It returns once the script has
// written a line to standard error, with that line and the rest.
func startBot(t *testing.T, timeout, script string) (cmd *exec.Cmd, first string, rest io.Reader) {
	t.Parallel()
	cmd = exec.Command("codebreaker", "strategy", "bot", "--pegs", "2", "--colors", "2", "--timeout", timeout, "--", "sh", "-c", script)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Signal(syscall.SIGTERM), cmd.Process.Signal(syscall.SIGCONT) })
	lines := bufio.NewReader(stderr)
	first, _ = lines.ReadString('\n')
	return cmd, strings.TrimSpace(first), lines
}

// awaitState waits until ps gives a process a state that starts with one of some letters. X is for one that has gone.
func awaitState(t *testing.T, pid, states string) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		out, _ := exec.Command("ps", "-o", "stat=", "-p", pid).Output()
		state := strings.TrimSpace(string(out)) + "X"
		if strings.Contains(states, state[:1]) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("the bot's state is %q, want one of %s", state[:1], states)
		}
	}
}

func TestCtrlZSuspendsABotAndItsClock(t *testing.T) {
	// The bot holds back its first guess until it has been resumed, and then tries each code in turn.
	cmd, pid, rest := startBot(t, "2s", `trap resumed=1 CONT; read move; echo $$ >&2
		until [ "$resumed" ]; do sleep 0.1 & wait; done; echo AA
		while read move; do case $move in *'"BA"'*) echo BB;; *'"code":"AB"'*) echo BA;; *'"AA"'*) echo AB;; *) echo AA;; esac; done`)
	_ = cmd.Process.Signal(syscall.SIGTSTP)
	awaitState(t, pid, "T")
	time.Sleep(2500 * time.Millisecond)
	_ = cmd.Process.Signal(syscall.SIGCONT)
	complaint, _ := io.ReadAll(rest)
	if err := cmd.Wait(); err != nil {
		t.Errorf("%v: %s", err, complaint)
	}
}

func TestCtrlBackslashEndsABot(t *testing.T) {
	cmd, pid, rest := startBot(t, "1m", `echo $$ >&2; exec sleep 60`)
	_ = cmd.Process.Signal(syscall.SIGQUIT)
	awaitState(t, pid, "XZ")
	complaint, _ := io.ReadAll(rest)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(complaint), "stopped before the end") {
		t.Errorf("%v: %s", err, complaint)
	}
}
