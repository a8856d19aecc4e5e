package game_test

import (
	"encoding/json"
	"os"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

// The front ends that read a code key by key are tested against the same table. An empty code is a refusal.
func TestParseCodeAgreesWithTheTableOfTypedCodes(t *testing.T) {
	table, err := os.ReadFile("testdata/typed_codes.json")
	if err != nil {
		t.Fatal(err)
	}
	var tests []struct{ Rules, Typed, Code string }
	if err := json.Unmarshal(table, &tests); err != nil {
		t.Fatal(err)
	}
	for _, test := range tests {
		rules, err := game.Options{Preset: test.Rules}.Rules()
		if err != nil {
			t.Fatal(err)
		}
		if code, err := rules.ParseCode(test.Typed); string(code) != test.Code {
			t.Errorf("%s reads %q as %q (%v), want %q", test.Rules, test.Typed, code, err, test.Code)
		}
	}
}
