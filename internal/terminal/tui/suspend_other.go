//go:build !unix

package tui

// canSuspend reports that this system has no job control.
func canSuspend() bool { return false }
