package tui

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestTypedAndPastedCodesAreReadAsTheRulesReadThem(t *testing.T) {
	data, err := os.ReadFile("../../game/testdata/typed_codes.json")
	if err != nil {
		t.Fatal(err)
	}
	var table []struct{ Rules, Typed, Code string }
	if err := json.Unmarshal(data, &table); err != nil || len(table) == 0 {
		t.Fatalf("the table has %d rows: %v", len(table), err)
	}
	for _, row := range table {
		rules, err := game.Preset(row.Rules)
		if err != nil {
			t.Fatal(err)
		}
		for way, inputs := range map[string][]string{"typed": strings.Split(row.Typed, ""), "pasted": {row.Typed}} {
			d := newDraft(rules)
			for _, input := range inputs {
				_ = d.write(input) // only what Enter plays matters
			}
			shown := string(d.pegs)
			if played, _ := rules.ParseCode(d.submit()); string(played) != row.Code || played != "" && shown != row.Code {
				t.Errorf("%q %s on %s shows %s and plays %q, want %q", row.Typed, way, row.Rules, shown, played, row.Code)
			}
		}
	}
}
