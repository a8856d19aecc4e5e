//go:build unix

package bot

import (
	"os"
	"os/exec"
	"os/signal"
	"sync/atomic"
	"syscall"
)

// useOwnProcessGroup lets a bot be killed with all its children, as it must be when a script or "go run" starts it.
func useOwnProcessGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// forwardJobControl suspends and resumes a bot's group along with this program, since the terminal signals only its own group.
// Go never restores the default action of SIGTSTP, so this program must go on suspending itself after stop is called.
func forwardJobControl(leader *os.Process) (stop func()) {
	var stopped atomic.Bool
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		for sig := range signals {
			if !stopped.Load() {
				_ = syscall.Kill(-leader.Pid, sig.(syscall.Signal)) // it fails only if they have all ended
			}
			if sig == syscall.SIGTSTP {
				_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
			}
		}
	}()
	return func() { stopped.Store(true) }
}

func killProcessGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // it fails only if they have all ended
}
