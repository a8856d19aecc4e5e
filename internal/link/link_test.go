package link

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
)

func try(l Link, name string, hinted bool, guesses ...game.Code) Try {
	g := l.Game
	for _, guess := range guesses {
		g.Clues = append(g.Clues[:len(g.Clues):len(g.Clues)], game.Clue{Guess: guess, Feedback: g.Rules.Feedback(g.Secret, guess)})
	}
	g.GaveUp = !g.Over()
	return Try{g.State, name, hinted}
}

func puzzle(given ...game.Code) Link {
	rules := game.Small()
	rules.MaxGuesses = len(given) + 1
	return Link{Game: game.New(rules, "ABC", given...), Level: 1}
}

// samples are pinned by TestReleasedTokensStillOpen.
func samples() []Link {
	sent := Link{Game: game.New(game.Classic(), "FACE")}
	sent.Tries = []Try{try(sent, "", false, "AABB", "CCDE", "FACE")}
	reply := sent
	reply.Reply, reply.Tries = true, []Try{sent.Tries[0], try(sent, "Zoë 李", true, "ABCD")}
	hard := game.Rainbow()
	hard.Hard = true
	pupil := puzzle("AAA", "ADD", "DBD", "DDC")
	pupil.Class, pupil.Reply, pupil.ID, pupil.Tries = true, true, 77, []Try{try(pupil, "Sam", false, "ABC")}
	return []Link{
		sent, reply, pupil,
		{Game: game.New(hard, "ROYV"), ID: IDs - 1},
		{Game: game.New(game.Bulls(), "0913"), ID: 5, Class: true},
		{Game: game.New(game.Super(), "HHABG")},
	}
}

func TestReleasedTokensStillOpen(t *testing.T) {
	tokens := []string{
		"CB10sa71nmcs9zoq1iy4g080mv3u",
		"CB11b47z8cp8c3tgbll4bhu8s7d49dmhzoyx7cxs0t94dvf",
		"CB10z2wfct72jc6lut7iecawy4og1vacdct",
		"CB10pi983h1qwe2lhd1259g4f",
		"CB10mgy6tydhxs314o8zbc",
		"CB10l9km9cfxoy1k23qbe",
	}
	for i, want := range samples() {
		if got, err := Parse(tokens[i]); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s opens as %+v, %v; want %+v", tokens[i], got, err, want)
		}
	}
}

func randomLink(random *rand.Rand) Link {
	rules, err := game.Options{
		Preset: presets[random.IntN(len(presets))], Pegs: new(2 + random.IntN(7)), Colors: new(2 + random.IntN(9)), MaxGuesses: new(1 + random.IntN(30)),
		Repeats: new(random.IntN(2) == 0), Positions: new(random.IntN(2) == 0), Hard: new(random.IntN(4) == 0),
	}.Rules()
	if err != nil {
		return randomLink(random)
	}
	code := func() game.Code { return rules.CodeAt(random.IntN(rules.Codes())) }
	l := Link{Game: game.New(rules, code()), ID: random.IntN(IDs), Class: random.IntN(2) == 0}
	for range random.IntN(3) {
		g := l.Game
		for range random.IntN(40) {
			g, _ = g.Guess(string(code()))
		}
		g.GaveUp = !g.Over()
		names := []string{"", "Al", "<b>=1+1</b>", strings.Repeat("😀", 40)}
		l.Tries, l.Reply = append(l.Tries, Try{g.State, names[random.IntN(len(names))], random.IntN(2) == 0}), random.IntN(2) == 0
	}
	return l
}

func TestAnyLinkComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		want := randomLink(random)
		if got, err := Parse(want.Token()); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%+v came back as %+v, %v", want, got, err)
		}
	}
}

func TestTheLongestClassicReplyHasAtMost80Characters(t *testing.T) {
	l := Link{Game: game.New(game.Classic(), "FFFF"), ID: IDs - 1, Reply: true}
	lost := try(l, "", true, "FFFE", "FFEF", "FEFF", "EFFF", "FFEE", "FEFE", "EFFE", "FEEF", "EFEF", "EEFF")
	l.Tries = []Try{lost, lost}
	if token := l.Token(); len(token) > 80 {
		t.Errorf("%s has %d characters", token, len(token))
	}
}

func TestAnyCutOrChangeIsRefused(t *testing.T) {
	token := samples()[1].Token()
	for i := range token {
		if _, err := Parse("https://example.org/with/" + token[:i]); !errors.Is(err, ErrCut) {
			t.Errorf("cut at %d: %v", i, err)
		}
		for c := byte(' '); c <= '~'; c++ {
			if _, err := Parse(token[:i] + string(c) + token[i+1:]); err == nil && c != token[i] {
				t.Errorf("%c at %d was accepted", c, i)
			}
		}
	}
}

func TestNonsenseWithARightChecksumIsRefused(t *testing.T) {
	classic, hard := Link{Game: game.New(game.Classic(), "ABCD")}, Link{Game: game.New(game.Classic(), "ABCD")}
	hard.Rules.Hard = true
	with := func(l Link, tries ...Try) Link { l.Tries = tries; return l }
	won := try(classic, "", false, "ABCD")
	for name, l := range map[string]Link{
		"a repeated guess":        with(classic, try(classic, "", false, "AAAA", "AAAA")),
		"a guess after the win":   with(classic, try(classic, "", false, "ABCD", "AAAA")),
		"a broken clue when hard": with(hard, try(hard, "", false, "EEEE", "EEEF")),
		"three tries":             with(classic, won, won, won),
		"an escape in a name":     with(classic, try(classic, "a\x1b[2J", false)),
		"a long name":             with(classic, try(classic, strings.Repeat("a", 41), false)),
		"a repeat in bulls":       {Game: game.New(game.Bulls(), "1123")},
		"clues with no level":     {Game: game.New(game.Classic(), "ABCD", "AAAA")},
		"a reply with no try":     {Game: classic.Game, Reply: true},
		"a puzzle of two answers": puzzle("AAA"),
		"a puzzle that is solved": puzzle("ABC"),
	} {
		if _, err := Parse(l.Token()); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestALinkSurvivesChatsAndMail(t *testing.T) {
	token := samples()[1].Token()
	address := "https://example.org/game/?/with/" + token
	for _, text := range []string{
		" " + token + "\n", "(" + address + ").", "<" + address + "/>", address + "=&fbclid=IwCB1abcdef", address + "?utm_source=x#top",
		"I took 5. " + address + "Sent from my phone", "https://example.net/?url=" + url.QueryEscape(address) + "&data=1",
		address[:60] + "\r\n> " + address[60:], address[:60] + "=\n" + address[60:], address[:60] + "\u200b" + address[60:],
	} {
		if got, err := Parse(text); err != nil || got.Token() != token {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestFindAllNamesWhatItCannotRead(t *testing.T) {
	token := samples()[2].Token()
	text := "Class CB1, with/without\n" + token + token + "\nSam,\"https://example.org/with/" + token[:20] + "\"\n\n" +
		token[:15] + "zz" + token[17:] + "\nhttps://example.org/?/with/" + token
	var got []any
	for _, found := range FindAll(text) {
		got = append(got, found.Line, found.Err)
	}
	if want := []any{2, nil, 2, nil, 3, ErrCut, 5, ErrDamaged, 6, nil}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAReplyAnswersOnlyItsLink(t *testing.T) {
	sent, reply := samples()[0], samples()[1]
	other := sent
	other.ID++
	if !reply.Answers(sent) || sent.Answers(sent) || reply.Answers(other) || reply.Answers(samples()[3]) {
		t.Error("a reply is matched with the wrong link")
	}
}

// FuzzParse seals what it is given, to get past the checksum.
func FuzzParse(f *testing.F) {
	for _, l := range samples() {
		token := l.Token()
		f.Add(token[headWidth : len(token)-sumWidth])
	}
	f.Fuzz(func(t *testing.T, number string) {
		FindAll(number)
		l, err := Parse(seal(number))
		if err != nil {
			return
		}
		for _, try := range l.Tries {
			if !try.Over() || len(try.Clues) > l.Rules.MaxGuesses {
				t.Errorf("accepted %+v", try)
			}
		}
	})
}
