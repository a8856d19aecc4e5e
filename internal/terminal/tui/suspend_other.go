//go:build !unix

// This file tells whether Ctrl-Z can suspend the program.

package tui

// canSuspend reports that this system has no job control.
func canSuspend() bool { return false }
