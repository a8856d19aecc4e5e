package main

import (
	"os/exec"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/cli"
)

func TestHelpFitsTheUsualWindow(t *testing.T) {
	help := func(args ...string) []string {
		out, err := exec.Command("codebreaker", append(args, "--help")...).Output()
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(string(out), "\n") // the last is where the shell's prompt goes
		for _, line := range lines {
			if len([]rune(line)) > 80 {
				t.Errorf("the help of %q has a line that is too long:\n%s", args, line)
			}
		}
		return lines
	}
	overview := help()
	if len(overview) > 24 {
		t.Errorf("the overview takes %d lines", len(overview))
	}
	for _, cmd := range cli.Command().Commands() {
		help(cmd.Name())
		if !strings.Contains(strings.Join(overview, "\n"), cmd.Short) {
			t.Errorf("%s is in no group of the overview", cmd.Name())
		}
	}
}
