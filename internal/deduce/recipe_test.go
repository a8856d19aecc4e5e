package deduce_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/solver"
)

var (
	recipeOut  = regexp.MustCompile(`There is no ([^.]*)\.`)
	recipeFill = regexp.MustCompile(`Fill up [^.]*\.`)
	markedPeg  = regexp.MustCompile(`{(\w)}`)
)

func pegsNamed(sentence string) (pegs string) {
	for _, match := range markedPeg.FindAllStringSubmatch(sentence, -1) {
		pegs += match[1]
	}
	return pegs
}

// checkRecipe reads a recipe from its words, as a player does, and tries it against every code that fits.
func checkRecipe(t *testing.T, rules game.Rules, clues []game.Clue, guess game.Code, text string) {
	t.Helper()
	codes, fill := fitting(rules, clues...), recipeFill.FindString(text)
	out, fillColors := pegsNamed(recipeOut.FindString(text)), pegsNamed(fill)
	for _, color := range rules.Symbols() {
		guessed := strings.ContainsRune(string(guess), color)
		if !guessed && strings.Contains(fill, "lacks") {
			fillColors += string(color)
		}
		offered := strings.ContainsRune(fillColors, color) || guessed && !strings.ContainsRune(out, color)
		possible := slices.ContainsFunc(codes, func(code game.Code) bool { return strings.ContainsRune(string(code), color) })
		if offered && !possible || possible && strings.ContainsRune(out, color) {
			t.Fatalf("%s %v: %q is wrong about %c", rules.Title(), clues, text, color)
		}
	}
	follows := func(code game.Code) bool {
		filled := string(code)
		for _, peg := range guess { // what is kept or moved
			filled = strings.Replace(filled, string(peg), "", 1)
		}
		repeats := strings.ContainsAny(filled, string(guess))
		return repeats == strings.Contains(fill, "repeat") && strings.Trim(filled, fillColors+string(guess)) == "" &&
			strings.ContainsAny(filled, fillColors) == (fillColors != "")
	}
	if !slices.ContainsFunc(codes, follows) {
		t.Fatalf("%s %v: %q builds no code that fits", rules.Title(), clues, text)
	}
}

func TestARecipeBuildsACodeThatFitsAndOffersNoColorThatIsOut(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	wordings := map[string]int{}
	for _, rules := range []game.Rules{game.Classic(), game.Rainbow(), game.Bulls(), game.Small()} {
		start, _ := solver.Start(rules)
		for range 120 {
			secret, now := rules.CodeAt(random.IntN(rules.Codes())), start
			for clues := []game.Clue(nil); len(clues) < 4; {
				guess := now.Codes()[random.IntN(now.Count())]
				if random.IntN(4) == 0 {
					guess = rules.CodeAt(random.IntN(rules.Codes()))
				}
				clues = append(clues, game.Clue{Guess: guess, Feedback: rules.Feedback(secret, guess)})
				if now = start.After(clues...); now.Count() == 1 {
					break
				}
				hint := secondHint(t, start, rules, clues)
				if text := string(hint.Text); strings.Contains(text, "To fit") {
					checkText(t, rules, hint.Text)
					checkRecipe(t, rules, clues, clues[hint.Rows[0]].Guess, text)
					for _, wording := range []string{"lacks", "with {", "repeating"} {
						wordings[wording] += strings.Count(text, wording)
					}
				}
			}
		}
	}
	for wording, n := range wordings {
		if n == 0 {
			t.Errorf("no recipe said %q", wording)
		}
	}
}
