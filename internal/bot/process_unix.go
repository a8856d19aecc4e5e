//go:build unix

package bot

import (
	"os"
	"os/exec"
	"syscall"
)

// useOwnProcessGroup lets a bot be killed with all its children, as it must be when a script or "go run" starts it.
func useOwnProcessGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killProcessGroup(leader *os.Process) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL) // it fails only if they have all ended
}
