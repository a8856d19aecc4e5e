// Package testenv says which tests run in CI alone, and what a test does when its program is missing.
package testenv

import (
	"os"
	"testing"
)

// CI reports whether CI=true. Call it from a test, since the test cache does not see a variable that is read earlier.
func CI() bool { return os.Getenv("CI") == "true" }

// SkipUnlessCI leaves a long test to CI.
func SkipUnlessCI(tb testing.TB) {
	tb.Helper()
	if !CI() {
		tb.Skip("it is long, and runs where CI=true")
	}
}

// Missing ends a test for want of a program: as a failure in CI, and otherwise as a skip.
func Missing(tb testing.TB, reason string) {
	tb.Helper()
	if CI() {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}
