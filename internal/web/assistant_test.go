package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"codebreaker.example/codebreaker.git/internal/words"
)

func TestTheAssistantKeepsItsRowsInItsAddress(t *testing.T) {
	v := newSite(t).visitor()
	p := v.get("/assistant?code=aabb&exact=0&near=3").want(http.StatusOK, "16 codes fit")
	equal(t, "the rows", v.get(p.address+"&code=ACAD&exact=0&near=2").want(http.StatusOK).guesses(), "AABB ACAD")
	v.get("/assistant?rules=rainbow&code=ROYG&place=1&near=1").want(http.StatusOK, "red (exact), orange")

	refused := v.get(p.address+"&code=ABC&exact=1&near=2").want(http.StatusUnprocessableEntity, "3 pegs", `value="ABC"`, `id="near-2" checked`)
	equal(t, "the rows after a refusal", refused.guesses(), "AABB")
	v.get("/assistant?"+strings.Repeat("clue=AABB=0,3&", 31)).want(http.StatusUnprocessableEntity, "up to 30")
}

func TestEveryCorrectionThatTheAssistantOffersWorks(t *testing.T) {
	v := newSite(t).visitor()
	p := v.get("/assistant?clue=AABB=0,0&clue=CCDD=1,0&clue=ABCD=2,1").want(http.StatusOK, `id="conflict"`)
	equal(t, "the rows under suspicion", strings.Join(p.all(`suspect" data-guess="(\w+)"`), " "), "AABB ABCD")
	corrections := p.all(`class="row correction" href="([^"]+)"`)
	if len(corrections) == 0 {
		t.Fatal("no correction is offered")
	}
	for _, correction := range corrections {
		equal(t, "the rows", v.get(correction).want(http.StatusOK, `id="candidates"`).guesses(), "AABB CCDD ABCD")
	}
}

// clues are the rows in a page's address.
func (p page) clues() string { return strings.Join(must(url.Parse(p.address)).Query()["clue"], " ") }

func TestTheAssistantReadsAnswersAsPeopleWriteThem(t *testing.T) {
	v := newSite(t).visitor()
	for form, want := range map[string]string{
		"code=acdf&answer=2 white 1 black":                        "ACDF=1,2",
		"code=1122&answer=2W1B":                                   "AABB=1,2",
		"code=red blue green yellow&answer=●○○·":                  "ABDC=1,2",
		"code=abcd&exact=4":                                       "ABCD=4,0",
		"rules=bulls&code=1234&answer=-2 %2B1":                    "1234=1,2",
		"symbols=rgbywk&code=rgkw&answer=BWW":                     "RGKW=1,2",
		"rules=rainbow&code=royg&answer=___g,1":                   "ROYG=___G,1",
		"rules=rainbow&code=royg&place=2&answer=1":                "ROYG=_O__,1",
		"rules=rainbow&code=royg&place=1&place=2&place=3&place=4": "ROYG=ROYG,0",
	} {
		equal(t, form, v.get("/assistant?"+strings.ReplaceAll(form, " ", "+")).want(http.StatusOK).clues(), want)
	}
	v.get("/assistant?code=abcd&exact=4&near=2").want(http.StatusUnprocessableEntity, `id="near-2" checked`)
	v.get("/assistant?code=acdf&answer=2B").want(http.StatusUnprocessableEntity, `value="2B"`)
	v.get("/assistant?rules=rainbow&code=royg&answer=12").want(http.StatusUnprocessableEntity, "R___,1")
}

func TestAnyRowOfTheAssistantCanBeChanged(t *testing.T) {
	v := newSite(t).visitor()
	const slip = "/assistant?clue=AABC=0,1&clue=BDDE=2,0&clue=CDEF=1,0&clue=BBEE=1,1"
	v.get(slip+"&edit=2").want(http.StatusOK, `value="BDDE"`, `id="exact-2" checked`, `id="near-0" checked`)
	changed := v.get(slip+"&edit=2&code=BDDE&exact=3&near=0").want(http.StatusOK, "1 code fits", `data-fill="BDDB"`)
	equal(t, "the rows", changed.clues(), "AABC=0,1 BDDE=3,0 CDEF=1,0 BBEE=1,1")

	won := v.get(slip+"&edit=2&code=BDDE&exact=4&near=0").want(http.StatusOK, "Cracked in 2!")
	equal(t, "the rows after a win", won.clues(), "AABC=0,1 BDDE=4,0")
	v.get(slip+"&edit=1&code=AABC&exact=4&near=1").want(http.StatusOK, "Cracked in 1!")
	v.get(slip + "&edit=1&code=AABC&exact=4&near=2").want(http.StatusUnprocessableEntity)
	v.get(slip+"&edit=9").want(http.StatusOK, `id="conflict"`)
}

func TestALockPuzzleIsOneChoiceAndGetsAWorkedSolution(t *testing.T) {
	v := newSite(t).visitor()
	lock := v.get("/assistant").all(`href="([^"]+)">Lock puzzle`)[0]
	p := v.get(lock+"&clue=682=1,0&clue=614=0,1&clue=206=0,2&clue=738=0,0&clue=780=0,1").
		want(http.StatusOK, words.SolutionTitle, `class="reasoning"`, `data-fill="042"`)
	equal(t, "the chosen tabs, which lead nowhere", strings.Join(p.all(`<a aria-current="true">([^<]+)`), ", "), "Help with a board, Lock puzzle")
}

func TestTheAssistantExplainsItselfBriefly(t *testing.T) {
	v := newSite(t).visitor()
	v.get("/assistant?rules=bulls&pegs=3").want(http.StatusOK, "Right digit, right place. “Well placed”", "“Wrongly placed”").lacks(`id="see-why"`)
	for _, rows := range []string{
		"clue=AABB=1,0&clue=ACDD=0,1&clue=CEBF=1,2",
		"mode=think&rules=super&clue=ABCDE=1,2&clue=AFGBH=1,2&clue=CBFHD=1,1&clue=DAGCF=0,3",
	} {
		v.get("/assistant?"+rows).want(http.StatusOK, `href="#advice"`, `id="advice"`, words.SolutionTitle, "It is time for another guess.")
	}
}

func TestTheAssistantKeepsItsRowsWhenTheBoardIsCorrected(t *testing.T) {
	v := newSite(t).visitor()
	tab := func(p page, name string) page { return v.get(p.all(`href="([^"]+)">` + name)[0]) }
	const rows = "AABB=1,0 ACDD=0,1"
	start := v.get("/assistant?clue=AABB=1,0&clue=ACDD=0,1")
	equal(t, "the rows in the form for a custom board", strings.Join(start.all(`name="clue" value="([^"]+)"`)[2:], " "), rows)
	equal(t, "the rows with more colours", v.get(start.address+"&colors=8").want(http.StatusOK).guesses(), "AABB ACDD")

	// A board that cannot take the rows, or is itself refused, passes them on.
	bulls := tab(start, "Bulls").want(http.StatusUnprocessableEntity, "Guess 1: ", "Your rows are kept", `id="restart"`)
	equal(t, "the rows, by way of bulls", tab(bulls, "Classic").want(http.StatusOK).clues(), rows)
	refused := v.get(start.address+"&symbols=AAB&code=ABCD&exact=1&near=0").want(http.StatusUnprocessableEntity, "twice")
	equal(t, "the rows, by way of a refused board", tab(refused, "Classic").want(http.StatusOK).clues(), rows)
}

func TestOutsideSymbolsAreForTheAssistantAlone(t *testing.T) {
	v := newSite(t).visitor()
	p := v.get("/assistant?rules=bulls&colors=10&symbols=123456789").want(http.StatusOK, "3,024 codes fit")
	equal(t, "the palette", strings.Join(p.all(`data-symbol="(.)"`), ""), "123456789")
	v.get("/assistant?symbols=AAB").want(http.StatusUnprocessableEntity, "twice", `value="AAB"`)
	v.post("/games", "symbols=123456").want(http.StatusUnprocessableEntity, "symbols of a preset")
}
