package api_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"codebreaker.example/codebreaker.git/internal/store/storetest"
)

// The description is a promise to bots, so any change to it has to be seen and committed.
func TestTheDescriptionIsAsCommitted(t *testing.T) {
	const file = "../../docs/openapi.json"
	served := []byte(newBot(t, storetest.SQLite(t)).call(200, "GET /openapi.json", "").body)
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(file, served, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	committed, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if changes := diff.Diff("committed", committed, "served", served); changes != nil {
		t.Errorf("the API has changed. If it has only gained, run this again with UPDATE=1.\n%s", changes)
	}
}

func TestTheBotInTheManualWins(t *testing.T) {
	manual, err := os.ReadFile("../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	_, source, _ := strings.Cut(string(manual), "```go\n")
	source, _, _ = strings.Cut(source, "```")
	file := filepath.Join(t.TempDir(), "bot.go")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), "go", "run", file, newBot(t, storetest.SQLite(t)).site).CombinedOutput()
	if err != nil || !strings.HasPrefix(string(out), "won in ") {
		t.Errorf("the bot said %s (%v)", out, err)
	}
}
