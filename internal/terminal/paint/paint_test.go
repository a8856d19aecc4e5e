package paint_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/terminal/paint"
)

func TestNoTwoPegsOfABoardShareAColour(t *testing.T) {
	boxed, err := game.Options{Symbols: new("RGBYWKXZ")}.Rules()
	if err != nil {
		t.Fatal(err)
	}
	for _, profile := range []colorprofile.Profile{colorprofile.ANSI, colorprofile.ANSI256, colorprofile.TrueColor} {
		for _, rules := range append(game.Presets(), boxed) {
			taken := map[color.Color]rune{}
			for _, symbol := range rules.Alphabet {
				peg, letter := paint.Painter{Profile: profile}.Hue(rules, byte(symbol))
				if other, ok := taken[peg]; ok || peg == letter {
					t.Errorf("%v, %s: %c is %v on %v, and %q has that peg", profile, rules.Preset, symbol, letter, peg, other)
				}
				taken[peg] = symbol
			}
		}
	}
}

func TestColourDoesNotMoveATablesColumns(t *testing.T) {
	const want = "Result   Score\nwon        100\ngave up      0\n"
	for _, p := range []paint.Painter{{}, {Profile: colorprofile.TrueColor}} {
		table := p.Table([]string{"Result", ">Score"}, [][]string{{p.Good("won"), "100"}, {p.Bad("gave up"), "0"}})
		if ansi.Strip(table) != want || p.Colorful() == (table == want) {
			t.Errorf("%+v drew %q", p, table)
		}
	}
}

func TestAChartIsToScaleWithinTheWidth(t *testing.T) {
	bars := paint.Bars([]int{0, 1, 100, 50, 0})
	bars[2].Note = "< you"
	want := strings.Join([]string{"  1 0", "  2 # 1", "  3 ########## 100  < you", "  4 ##### 50", ""}, "\n")
	if chart := (paint.Painter{Width: 25}).Chart(bars); chart != want {
		t.Errorf("got\n%swant\n%s", chart, want)
	}
}
