//go:build unix

// This file tells whether Ctrl-Z can suspend the program.

package tui

import "golang.org/x/sys/unix"

// canSuspend reports whether a shell with job control started the program: one gives it a process group of its own.
// In the session's own group the stop signal is discarded, and Bubble Tea would wait for ever to be continued.
func canSuspend() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && session != group
}
