package web_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/link"
	"codebreaker.example/codebreaker.git/internal/web"
)

func faceLink() link.Link {
	return link.Link{Game: game.New(game.Classic(), "FACE"), Class: true, ID: 7}
}

// replyTo is the address that a pupil hands in. A name that ends in "?" took a hint.
func replyTo(class link.Link, name string, guesses ...game.Code) string {
	g := class.Game
	for _, guess := range guesses {
		g = must(g.Guess(string(guess)))
	}
	g.GaveUp = !g.Over()
	class.Reply, class.Tries = true, []link.Try{{State: g.State, Name: name, Hinted: strings.HasSuffix(name, "?")}}
	return "https://example.org/game/?/with/" + class.Token()
}

func (v *visitor) paste(address, text string) page {
	return v.post(address, url.Values{"replies": {text}}.Encode())
}

func (p page) csv() string {
	return string(must(base64.StdEncoding.DecodeString(p.all(`href="data:text/csv;base64,([^"]*)"`)[0])))
}

func (p page) pupils() string { return strings.Join(p.all(`class="text name"><bdi>([^<]*)`), " ") }

func TestATeacherGetsOneLinkForABoardOrAPuzzle(t *testing.T) {
	teacher := newSite(t).visitor()
	teacher.get("/teachers").want(http.StatusOK, "Ages", "With links", "With a server", "With paper", `href="/round"`)
	for choice, want := range map[string]string{"small": "3 4 0", "super": "5 8 0", "1": "3 4 1", "3": "4 6 3"} {
		wall := teacher.post("/teachers", "game="+choice).want(http.StatusOK, `class="qr"`)
		address := wall.all(`id="link">([^<]*)`)[0]
		class := must(link.Parse(address))
		equal(t, "the game of "+choice, fmt.Sprint(class.Rules.Pegs, class.Rules.Colors, class.Level), want)
		equal(t, "whether it asks for names", class.Class, true)
		teacher.get(wall.address).want(http.StatusOK, address)
		teacher.get(wall.address[:len(wall.address)-2]).want(http.StatusUnprocessableEntity, "cut short")
	}
	for _, choice := range []string{"", "0", "-1", "6", "huge"} {
		teacher.post("/teachers", "game="+choice).want(http.StatusUnprocessableEntity)
	}
	equal(t, "the teacher's key", teacher.key(), "")
}

func TestAPasteGivesWhatARoundGives(t *testing.T) {
	s := newSite(t)
	maker := s.visitor()
	round := maker.startRound()
	var replies []string
	for name, guesses := range map[string][]game.Code{
		"Zoë": {"BBDD", "BDBA", "FACE"}, "=1+1": {"BBDD", "DDAB", "FACE"}, "Sam 2": {"AABC"}, "Kit?": {"FACE"},
	} {
		replies = append(replies, replyTo(faceLink(), name, guesses...))
		pupil, board := s.joinAs(round, name)
		if name == "Kit?" {
			pupil.post(board, "hint=1")
		}
		for _, guess := range guesses {
			pupil.post(board, "code="+string(guess))
		}
		pupil.post(board, "give-up=")
	}
	maker.post(round+"/close", "")
	pasted := maker.paste("/teachers", strings.Join(replies, " ")).want(http.StatusOK, "Read 4 replies.", `class="reasoning"`)
	equal(t, "the CSV", pasted.csv(), maker.get(round+"/results.csv").html)
	for address, part := range map[string]string{
		"": `(?s)(<ol class="bars".*?1 won in 1 guess)`, "/projector": `(?s)(<ol class="bars".*?1 won in 1 guess)`,
		"/lesson": `(?s)(id="habit".*class="reasoning".*?</section>)`,
	} {
		equal(t, "the part of "+address, pasted.all(part)[0], maker.get(round + address).all(part)[0])
	}
}

func TestRepliesAreReadAsPeoplePasteThem(t *testing.T) {
	teacher := newSite(t).visitor()
	ann, ben := replyTo(faceLink(), "Ann", "FACE"), replyTo(faceLink(), "Ben", "AABC", "FACE")
	for _, text := range []string{
		"\ufeff\"Your reply\"\r\n\"" + ann + "\"\r\n\"I took 2.\n" + ben + "\"\r\n",
		"9:01\tA. Lee\t" + ann + "\t7B\n9:02\tBen\t" + ben + "\t7B",
		"Miss, here: <" + ann + ">.\n> [my game](" + ben[:45] + "\r\n> " + ben[45:] + ")",
		ann + "," + ben, ann + ben, "https://example.net/?url=" + url.QueryEscape(ann) + "&x=1 " + ben + "&fbclid=x",
	} {
		equal(t, "the names in "+text, teacher.paste("/teachers", text).want(http.StatusOK, "Read 2 replies.").pupils(), "Ann Ben")
	}
}

func TestAPasteNamesWhatItLeavesOut(t *testing.T) {
	teacher, class, other := newSite(t).visitor(), faceLink(), faceLink()
	other.ID++
	ann := replyTo(class, "Ann", "FACE")
	text := strings.Join([]string{
		replyTo(other, "Dee", "FACE"), ann, ann, "Cat " + ann[:len(ann)-3], "Eve " + class.Token(), replyTo(class, "Ann", "AABB", "FACE"),
	}, "\n")
	got := teacher.paste("/teachers", text).want(http.StatusOK, "Read 2 replies, and left out 4.",
		"Line 1 (Dee) is left out: for another game", "Line 3 (Ann) is left out: repeated", "Line 4 (Cat", "cut short", "Line 5 (Eve", "not a reply")
	equal(t, "two pupils of one name", got.pupils(), "Ann Ann")
	equal(t, "the replies to the other link", teacher.paste("/teachers?class="+other.Token(), text).pupils(), "Dee")
	teacher.paste("/teachers", "Cat "+ann[:50]).want(http.StatusUnprocessableEntity, "no reply to read", "cut short", ann[:50]+"</textarea>")
}

func TestAPuzzlesRepliesShowTheCommonestWrongAnswer(t *testing.T) {
	teacher := newSite(t).visitor()
	wall := teacher.post("/teachers", "game=2")
	class := must(link.Parse(wall.address))
	wrong := misses(class.Game, 2)
	text := replyTo(class, "Ann", game.Code(wrong[0])) + replyTo(class, "Ben", class.Secret) + replyTo(class, "Cat") +
		replyTo(class, "Dee", game.Code(wrong[1])) + replyTo(class, "Eve", game.Code(wrong[1]))
	got := teacher.paste(wall.address, text).want(http.StatusOK, "seen in 3 of 4", wrong[1]+" could not be the code", `class="reasoning"`)
	if want := "1,Ann,lost,false,1,\r\n2,Ben,won,false,1,\r\n3,Cat,gave_up,false,0,\r\n"; !strings.Contains(got.csv(), want) {
		t.Errorf("the CSV is %q", got.csv())
	}
}

func TestAPasteTakes300RepliesInAMebibyteAndNoMore(t *testing.T) {
	teacher := newSite(t).visitor()
	var replies strings.Builder
	for i := range 300 {
		fmt.Fprintln(&replies, replyTo(faceLink(), fmt.Sprint("Pupil ", i), "AABC", "FACE"))
	}
	text := replies.String() + strings.Repeat(",", web.MaxPaste-replies.Len())
	equal(t, "lines of CSV", strings.Count(teacher.paste("/teachers", text).want(http.StatusOK, "Read 300 replies.").csv(), "\n"), 301)
	teacher.paste("/teachers", text+",").want(http.StatusUnprocessableEntity, "limit of 1 MiB", text+",</textarea>")
	teacher.paste("/teachers", strings.Repeat(replies.String(), 4)).want(http.StatusUnprocessableEntity, "1200 links")
}
