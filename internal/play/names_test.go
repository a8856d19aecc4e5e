package play_test

import (
	"errors"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/play"
)

func TestANameIsTidiedInAnyScript(t *testing.T) {
	longest := strings.Repeat("李", play.MaxName)
	for typed, want := range map[string]string{
		"  Ann \t Lee\r\n": "Ann Lee", "Zoe\u0308": "Zoë", "علی\u200cرضا": "علی\u200cرضا", longest: longest,
		"\x1b[2JAnn\x00": "[2JAnn", "\u202eAnn": "Ann", "\u200b\u2800 \u3164\u200d": "",
	} {
		if got, err := play.ParseName(typed); got != want || err != nil {
			t.Errorf("%q gave %q and %v, want %q", typed, got, err, want)
		}
	}
	if _, err := play.ParseName(longest + "x"); !errors.Is(err, play.InvalidRequest) {
		t.Errorf("a name past the limit gave %v", err)
	}
}
