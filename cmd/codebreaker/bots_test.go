package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/testenv"
)

// TestTheManualsBot runs the Python bot of docs/bots.md, and expects the report that the page shows.
func TestTheManualsBot(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		testenv.Missing(t, "python3 is not installed")
	}
	page, err := os.ReadFile("../../docs/bots.md")
	if err != nil {
		t.Fatal(err)
	}
	block := func(language string) string {
		_, rest, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "```"+language+"\n")
		text, _, _ := strings.Cut(rest, "```")
		return text
	}
	program, report := block("python"), block("text")
	if lines := strings.Count(program, "\n"); lines != 10 || report == "" {
		t.Fatalf("the page has a bot of %d lines, and the report %q", lines, report)
	}
	out, err := exec.Command("codebreaker", "strategy", "bot", "--timeout", "1m", "--", "python3", "-c", program).CombinedOutput()
	if err != nil || !strings.HasSuffix(string(out), report) {
		t.Errorf("got %v:\n%s\nwant it to end:\n%s", err, out, report)
	}
}
