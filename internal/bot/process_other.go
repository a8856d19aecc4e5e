//go:build !unix

package bot

import (
	"os"
	"os/exec"
)

// useOwnProcessGroup does nothing here: the bot's children share its console, so Ctrl-C reaches them itself.
func useOwnProcessGroup(*exec.Cmd) {}

func forwardJobControl(*os.Process) (stop func()) { return func() {} }

func killProcessGroup(leader *os.Process) {
	_ = leader.Kill() // it fails only if the bot has ended
}
