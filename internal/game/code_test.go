package game_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func TestCodesAreCountedInOrder(t *testing.T) {
	for name, count := range map[string]int{"classic": 1296, "rainbow": 2401, "super": 32768, "bulls": 5040} {
		rules, _ := game.Preset(name)
		if rules.Codes() != count {
			t.Fatalf("%s has %d codes, want %d", name, rules.Codes(), count)
		}
		last := ""
		for i := range count {
			code, err := rules.ParseCode(string(rules.CodeAt(i)))
			rank := strings.Map(func(symbol rune) rune { return 'a' + rune(strings.IndexRune(rules.Alphabet, symbol)) }, string(code))
			if err != nil || rank <= last {
				t.Fatalf("%s: code %d is %s (%v), which is not after the one before", name, i, code, err)
			}
			last = rank
		}
	}
}

// These values are promised for ever. They were worked out from docs/rules.md, apart from this package.
func TestSeedsNeverChange(t *testing.T) {
	largest := game.Classic()
	largest.Pegs, largest.Colors = 8, 10
	for seed, want := range map[string]string{
		"hello":    "DDAC OIIO HECHE 7621 HDAFGDEB",
		"":         "BCCE OIOI EDAFF 3182 AFHFHJED",
		"class 4B": "EDDD OGYR ECBEC 6247 EGGBGCFG",
		"Grüße ☃":  "CAFC ROOO HBFFA 8160 CFEEIFCG",
	} {
		var got []string
		for _, rules := range append(game.Presets(), largest) {
			got = append(got, string(rules.SeededCode(seed)))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("seed %q gives %s, want %s", seed, got, want)
		}
	}
}

func TestSecretsAreUniform(t *testing.T) {
	const each, chiSquaredLimit = 50, 1460.0 // for 1295 degrees of freedom, exceeded one time in a thousand
	rules, random, drawn := game.Classic(), rand.NewChaCha8([32]byte{}), map[game.Code]int{}
	for range each * rules.Codes() {
		code, err := rules.RandomCode(random)
		if err != nil {
			t.Fatal(err)
		}
		drawn[code]++
	}
	chiSquared := 0.0
	for _, n := range drawn {
		chiSquared += float64((n-each)*(n-each)) / each
	}
	if len(drawn) != rules.Codes() || chiSquared > chiSquaredLimit {
		t.Errorf("%d different codes, with a chi-squared of %.0f", len(drawn), chiSquared)
	}
	if _, err := rules.RandomCode(strings.NewReader("")); err == nil {
		t.Error("a secret was drawn with no randomness")
	}
}
