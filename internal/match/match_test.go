package match_test

import (
	"encoding/base64"
	"errors"
	"reflect"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/match"
	"codebreaker.example/codebreaker.git/internal/play"
	"codebreaker.example/codebreaker.git/internal/words"
)

// annAndBen is a match in which Ann breaks classic codes, and Ben easy ones.
func annAndBen(t *testing.T, turns int) match.Match {
	t.Helper()
	m, err := match.New([2]match.Side{{Name: " Ann ", Rules: game.Classic()}, {Name: "Ben", Rules: match.Easy(game.Classic())}}, turns)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// after makes moves: a code, ">" to continue or "!" to give up. The match is saved and read back after each.
func after(t *testing.T, m match.Match, moves string) match.Match {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		var err error
		switch {
		case move == ">":
			m, err = m.Continue()
		case move == "!":
			m, err = m.GiveUp()
		case m.Phase() == match.Setting:
			m, err = m.Set(move)
		default:
			m, err = m.Guess(move)
		}
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
		if back, err := match.Decode(m.Encode()); err != nil || !reflect.DeepEqual(back, m) {
			t.Fatalf("after %s, %+v came back as %+v, %v", move, m, back, err)
		}
	}
	return m
}

func TestAMatchIsScoredAsTheBoardGameIs(t *testing.T) {
	for _, c := range []struct {
		moves                   string
		phase                   match.Phase
		secret                  game.Code
		score, headline, detail string
	}{
		{"", match.Setting, "", "Ann 0, Ben 0", "Ann, set a code", "Look away, Ben!"},
		{"cab", match.HandOver, "", "Ann 0, Ben 0", "Hand over to Ben", "Ben has 10 guesses"},
		{"cab > AAA", match.Breaking, "", "Ann 0, Ben 0", "Ben, break the code", "gives Ann a point"},
		{"cab > AAA CAB", match.TurnOver, "CAB", "Ann 2, Ben 0", "Ben cracked it in 2!", "Ann scores 2, a point for each guess."},
		{"cab > !", match.TurnOver, "CAB", "Ann 11, Ben 0", "Ben gave up.", "The code was C A B. Ann scores 11."},
		{"cab > AAA AAB AAC AAD ABA ABB ABC ABD ACA CAB", match.TurnOver, "CAB", "Ann 10, Ben 0", "Ben cracked it in 10!", "Ann scores 10"},
		{"cab > AAA AAB AAC AAD ABA ABB ABC ABD ACA ACB", match.TurnOver, "CAB", "Ann 11, Ben 0", "Ben ran out of guesses.", "Ann scores 11"},
		{"cab > AAA CAB >", match.Setting, "", "Ann 2, Ben 0", "Ben, set a code", "Look away, Ann!"},
		{"cab > AAA CAB > FACE > FACE", match.Over, "FACE", "Ann 2, Ben 1", "Ann wins, 2 to 1!", "Ann cracked it in 1!"},
		{"cab > CAB > FACE > FACE", match.Over, "FACE", "Ann 1, Ben 1", "A draw, 1 each!", "Ann cracked it in 1!"},
		{"cab > CAB > FACE > !", match.Over, "FACE", "Ann 1, Ben 11", "Ben wins, 11 to 1!", "Ann gave up"},
	} {
		m := after(t, annAndBen(t, 2), c.moves)
		got := []any{m.Phase(), m.Game().Secret, words.MatchScore(m), words.MatchHeadline(m)}
		if want := []any{c.phase, c.secret, c.score, c.headline}; !reflect.DeepEqual(got, want) || !strings.Contains(words.MatchDetail(m), c.detail) {
			t.Errorf("after %q: got %v and %q, want %v and %q", c.moves, got, words.MatchDetail(m), want, c.detail)
		}
	}
}

func TestTheOtherPlayerStartsARematch(t *testing.T) {
	m := after(t, annAndBen(t, 2), "cab > CAB > FACE > !").Rematch()
	if m.Maker().Name != "Ben" || m.Game().Rules != game.Classic() || m.Score() != [2]int{} {
		t.Errorf("got %+v", m)
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	set := func(m match.Match) (match.Match, error) { return m.Set("FACE") }
	guess := func(m match.Match) (match.Match, error) { return m.Guess("AAA") }
	for _, c := range []struct {
		moves  string
		move   func(match.Match) (match.Match, error)
		reason game.Reason
	}{
		{"", set, game.InvalidCode}, // it is for Ben's board
		{"", guess, match.WrongPhase},
		{"", match.Match.Continue, match.WrongPhase},
		{"cab", set, match.WrongPhase},
		{"cab", match.Match.GiveUp, match.WrongPhase},
		{"cab > AAA", guess, game.DuplicateGuess},
		{"cab > AAA", match.Match.Continue, match.WrongPhase},
		{"cab > CAB > FACE > !", match.Match.Continue, match.WrongPhase},
	} {
		before := after(t, annAndBen(t, 2), c.moves)
		if m, err := c.move(before); !errors.Is(err, c.reason) || !reflect.DeepEqual(m, before) {
			t.Errorf("after %q: got %+v and %v, want no change and %s", c.moves, m, err, c.reason)
		}
	}
}

func TestASetupIsChecked(t *testing.T) {
	for _, c := range []struct {
		first, second string
		turns         int
		want          string
	}{
		{"", "", 2, "Player 1 has 0, Player 2 has 0"},
		{"Zoë\x1b", "李", 10, "Zoë 0, 李 0"},
		{"Sam", "sam", 2, "different names"},
		{strings.Repeat("é", play.MaxName+1), "", 2, "up to 40 characters"},
		{"", "", 3, "even number"},
		{"", "", 0, "even number"},
		{"", "", 12, "from 2 to 10"},
	} {
		m, err := match.New([2]match.Side{{Name: c.first}, {Name: c.second}}, c.turns)
		got := words.MatchScore(m)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestEveryBoardOnOfferCanBeNamedAndSaved(t *testing.T) {
	hard := game.Super()
	hard.Hard = true
	for _, usual := range append(game.Presets(), hard, match.Easy(game.Bulls())) {
		for _, board := range match.Boards(usual) {
			if got, err := match.ParseBoard(usual, strings.ToUpper(match.BoardName(board))); got != board {
				t.Errorf("%s was read as %+v, %v", match.BoardName(board), got, err)
			}
			m, _ := match.New([2]match.Side{{Rules: usual}, {Rules: board}}, 2)
			after(t, m, string(board.CodeAt(0)))
		}
	}
	if _, err := match.ParseBoard(game.Classic(), "tiny"); err == nil || !strings.Contains(err.Error(), "classic, easy, rainbow") {
		t.Errorf("an unknown board gave %v", err)
	}
}

// firstFormat must stay readable in every release.
const firstFormat = `{"players":[` +
	`{"name":"Ann","rules":"classic","pegs":4,"colors":6,"max_guesses":10,"repeats":true,"positions":false,"hard":false},` +
	`{"name":"Ben","rules":"classic","pegs":3,"colors":4,"max_guesses":10,"repeats":true,"positions":true,"hard":false}],` +
	`"turns":4,"earlier":[2],"secret":"FACE","handed_over":true,"guesses":["AABB"],"gave_up":true}`

func TestASavedMatchOpensUnlessItIsDamaged(t *testing.T) {
	m, err := match.Decode([]byte(firstFormat))
	if want := after(t, annAndBen(t, 4), "cab > AAA CAB > FACE > AABB !"); err != nil || !reflect.DeepEqual(m, want) {
		t.Errorf("got %+v and %v, want %+v", m, err, want)
	}
	for part, damage := range map[string]string{
		`true}`: ``, `"pegs":4`: `"pegs":40`, `"turns":4`: `"turns":5`, `[2]`: `[2,2,2,2]`, `"earlier":[2]`: `"earlier":[-2]`,
		`FACE`: `FAZE`, `"AABB"`: `"FACE","AABB"`, `"handed_over":true`: `"handed_over":false`,
	} {
		if m, err := match.Decode([]byte(strings.Replace(firstFormat, part, damage, 1))); err == nil {
			t.Errorf("with %s for %s, it opened as %+v", damage, part, m)
		}
	}
}

func TestTheLargestMatchFitsInACookie(t *testing.T) {
	rules := game.Classic()
	rules.Pegs, rules.Colors, rules.MaxGuesses = game.MaxPegs, game.MaxColors, game.MaxGuesses
	m, _ := match.New([2]match.Side{
		{Name: strings.Repeat("<", play.MaxName), Rules: rules}, {Name: strings.Repeat(">", play.MaxName), Rules: rules},
	}, match.MaxTurns)
	m = after(t, m, strings.Repeat("JJJJJJJJ > ! > ", match.MaxTurns-1)+"JJJJJJJJ >")
	for i := range game.MaxGuesses {
		m = after(t, m, string(rules.CodeAt(i)))
	}
	if size := base64.RawURLEncoding.EncodedLen(len(m.Encode())); m.Phase() != match.Over || size > 4000 {
		t.Errorf("in the phase %s it takes %d bytes", m.Phase(), size)
	}
}
