package web_test

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/course"
	"codebreaker.example/codebreaker.git/internal/game"
	"codebreaker.example/codebreaker.git/internal/play"
)

// A learner works out answers from what a page shows, by the rules alone.
type learner struct {
	page
	rules game.Rules
	clues []game.Clue
	codes []game.Code // those that fit
}

func readBoard(p page) learner {
	l := learner{page: p, rules: game.Classic()}
	if strings.Contains(p.html, "pegs-3") {
		l.rules = game.Small()
	}
	guesses, nears := p.all(`data-guess="(\w+)"`), p.all(`<b>(\d)</b> near`)
	for i, exact := range p.all(`<b>(\d)</b> exact`) {
		l.clues = append(l.clues, must(l.rules.ParseRow(guesses[i]+"="+exact+","+nears[i])))
	}
	if l.codes = l.drawn(`class="row fitting"`); l.codes != nil {
		return l
	}
	const stride = 367 // a prime, so that the first code to fit has mixed colours
	for i := range l.rules.Codes() {
		if code := l.rules.CodeAt((i + 1) * stride % l.rules.Codes()); l.rules.FirstBroken(code, l.clues) < 0 {
			l.codes = append(l.codes, code)
		}
	}
	return l
}

// drawn reads the pegs of each row that has an attribute.
func (l learner) drawn(attribute string) (codes []game.Code) {
	for _, row := range l.all(`(?s)` + attribute + `(.*?)</div>`) {
		codes = append(codes, game.Code(strings.Join(page{html: row}.all(`class="peg [^>]*>(\w)<`), "")))
	}
	return codes
}

func (l learner) says(phrase string) bool { return strings.Contains(l.text(), phrase) }

// groups counts the answers that a guess can get.
func (l learner) groups(guess game.Code) int {
	answers := map[game.Feedback]bool{}
	for _, code := range l.codes {
		answers[l.rules.Feedback(code, guess)] = true
	}
	return len(answers)
}

// answer gives the fields that answer the page's question.
func (l learner) answer() url.Values {
	choices := l.all(`option" name="choice" value="(\w+)"`)
	choose := func(good func(game.Code) bool) url.Values {
		return url.Values{"choice": {choices[slices.IndexFunc(choices, func(c string) bool { return good(game.Code(c)) })]}}
	}
	switch {
	case l.says("The guess") && strings.Contains(l.html, `name="exact"`):
		answer := l.rules.Feedback(l.drawn(`id="code"`)[0], game.Code(l.guesses()))
		return url.Values{"exact": {strconv.Itoa(answer.Exact)}, "near": {strconv.Itoa(answer.Near)}}
	case l.says("cross it out"):
		used := fmt.Sprint(l.codes)
		return url.Values{"choice": slices.DeleteFunc(strings.Split("ABCDEF", ""), func(c string) bool { return strings.Contains(used, c) })}
	case l.says("pegs are in the code?"):
		color := page{html: l.text()}.all(`How many (\w) pegs`)[0]
		return url.Values{"choice": {strconv.Itoa(strings.Count(string(l.codes[0]), color))}}
	case l.says("Could this be the code?"):
		return url.Values{"choice": {strconv.Itoa(1 + l.rules.FirstBroken(l.drawn(`id="code"`)[0], l.clues))}}
	case l.says("Make a test"):
		for i := 0; ; i++ {
			if test := l.rules.CodeAt(i); l.groups(test) == len(l.codes) {
				return url.Values{"code": {string(test)}}
			}
		}
	case choices == nil:
		return url.Values{"code": {string(l.codes[0])}}
	case l.says("Your guess"): // a row is being built
		return choose(func(row game.Code) bool {
			return slices.ContainsFunc(l.codes, func(code game.Code) bool {
				return l.rules.Feedback(row, code).Exact == len(strings.ReplaceAll(string(row), "_", ""))
			})
		})
	case l.says("Two codes") || l.says("your last guess") || l.says("not much alike"):
		return choose(func(guess game.Code) bool { return slices.Contains(l.codes, guess) })
	default:
		return url.Values{"choice": {slices.MaxFunc(choices, func(a, b string) int {
			return cmp.Compare(l.groups(game.Code(a)), l.groups(game.Code(b)))
		})}}
	}
}

// next presses the button that leads on from a scene.
func (v *visitor) next(p page) page {
	fields := url.Values{}
	for _, name := range []string{"exercise", "seed"} {
		fields[name] = p.all(`name="` + name + `" value="(\d+)"`)
	}
	return v.get(p.all(`action="(/learn/[^"]+)"`)[0] + "?" + fields.Encode()).want(http.StatusOK)
}

// takeLesson answers every exercise, and gives the lesson's last page.
func (v *visitor) takeLesson(address string) page {
	v.t.Helper()
	p := v.get(address).want(http.StatusOK, "Example")
	for !strings.Contains(p.html, "medal") {
		if strings.Contains(p.html, `id="next"`) {
			p = v.next(p)
		} else if p = v.post(p.address, readBoard(p).answer().Encode()).want(http.StatusOK); strings.Contains(p.html, "Not quite") {
			v.t.Fatalf("%s: %s", p.address, p.text())
		}
	}
	return p
}

// playFitting wins a game with guesses that fit, and gives its last page.
func (v *visitor) playFitting(p page) page {
	for !strings.Contains(p.html, `id="outcome"`) {
		p = v.post(p.address, readBoard(p).answer().Encode()).want(http.StatusOK)
	}
	return p
}

func TestTheCourseCanBeTakenWithoutScript(t *testing.T) {
	v := newSite(t).visitor()
	address := v.get(play.LearnPath).all(`id="start" href="([^"]+)"`)[0]
	for number := 1; number < len(course.Lessons()); number++ {
		end := v.takeLesson(address).want(http.StatusOK, fmt.Sprintf("Lesson %d done", number))
		equal(t, "the check is on", must(v.account(v.key()).Check(t.Context())), number >= 2)
		address = end.all(`id="next-lesson" href="([^"]+)"`)[0]
	}
	v.get(play.LearnPath).want(http.StatusOK, "Start lesson 8")
	p := v.get(address).want(http.StatusOK, "Turn it off and play")
	for range 5 { // a win that is too quick does not count
		if strings.Contains(p.html, "medal") {
			break
		}
		v.playFitting(v.post(address, "check=off"))
		p = v.get(address)
	}
	p.want(http.StatusOK, "Course complete")
	equal(t, "the check is on", must(v.account(v.key()).Check(t.Context())), false)
	equal(t, "lessons marked done", len(v.get(play.LearnPath).all(`class="card (finished)"`)), len(course.Lessons()))
}

func TestAWrongAnswerShowsWhyAndGivesAnother(t *testing.T) {
	v := newSite(t).visitor()
	asked := v.get("/learn/build?exercise=5&seed=1")
	wrong := v.post(asked.address, "code="+asked.all(`data-guess="(\w+)"`)[0]).
		want(http.StatusOK, "Not quite", "guess 1 would get 4 exact and 0 near", "suspect", "Try another")
	equal(t, "the page after a reload", v.get(wrong.address).text(), wrong.text())
	another := v.next(wrong)
	equal(t, "the same exercise", strings.Contains(another.address, "exercise=5"), true)
	equal(t, "the same clues", another.guesses() == asked.guesses(), false)

	shown := v.post(wrong.address, "choice=help")
	equal(t, "the clues that are explained", shown.guesses(), asked.guesses())
	for !strings.Contains(shown.html, `id="next"`) {
		shown = v.post(shown.address, readBoard(shown).answer().Encode()).want(http.StatusOK)
	}
	shown.want(http.StatusOK, "That is how", "Try another")
	equal(t, "the key of a visitor who has done no lesson", v.key(), "")
}

func TestALessonThatWasLeftGoesOnWhereItStood(t *testing.T) {
	v := newSite(t).visitor()
	asked := v.get("/learn/build?exercise=2&seed=1")
	next := v.next(v.post(asked.address, readBoard(asked).answer().Encode()).want(http.StatusOK, "Right!"))
	link := v.get(play.LearnPath).want(http.StatusOK, "Go on with lesson 5").all(`id="start" href="([^"]+)"`)[0]
	equal(t, "where it goes on", v.get(html.UnescapeString(link)).text(), next.text())

	last := v.get("/learn/build?exercise=5&seed=1")
	v.post(last.address, readBoard(last).answer().Encode())
	v.get(play.LearnPath).want(http.StatusOK, "Start lesson 1")
}

func TestARefusedAnswerIsKept(t *testing.T) {
	v := newSite(t).visitor()
	for _, c := range []struct{ lesson, form, message, kept string }{
		{"answers?exercise=1", "exact=2", "Choose a number for exact and one for near", `id="exact-2" checked`},
		{"colours?exercise=1", "", "at least one colour", ""},
		{"build?exercise=2", "code=abz", "Z", `value="abz"`},
		{"fit?exercise=1", "choice=7", "Choose one of the answers", ""},
	} {
		p := v.post("/learn/"+c.lesson+"&seed=1", c.form)
		equal(t, c.lesson+" is refused", p.status/100, 4)
		p.want(p.status, c.kept)
		equal(t, c.lesson+" says why", strings.Contains(p.all(`refusal" id="notice"[^>]*>(.*)`)[0], c.message), true)
	}
}

func TestAnOddAddressInTheCourseLeadsSomewhere(t *testing.T) {
	v := newSite(t).visitor()
	v.get("/learn/nothing").want(http.StatusNotFound)
	v.get("/learn/fit?exercise=-1&seed=1").want(http.StatusNotFound)
	for _, address := range []string{"fit).", "fit/", "fit?exercise=2", "fit?exercise=5&seed=1", "fit?exercise=9223372036854775807&seed=1"} {
		v.get("/learn/"+address).want(http.StatusOK, "Does it fit?", "Example")
	}
	for _, address := range []string{"fit", "fit?exercise=0&seed=1"} {
		v.post("/learn/"+address, "choice=0").want(http.StatusOK, "Example")
	}
	equal(t, "the status of too many answers", v.get("/learn/small-code?exercise=2&seed=1"+strings.Repeat("&answer=help", 51)).status/100, 4)
}

func TestTheLastLessonSaysWhyAGameDoesNotCount(t *testing.T) {
	v := newSite(t).player()
	board := v.post("/learn/games", "")
	equal(t, "the game of a second tap", v.post("/learn/games", "").address, board.address)
	v.get("/learn/games").want(http.StatusOK, "In progress", board.address)
	v.get(play.LearnPath).want(http.StatusOK, "Go on with lesson 8")
	v.post(board.address, "give-up=")
	v.get("/learn/games").want(http.StatusOK, "It does not count. It was not won.").lacks("filled")
}
